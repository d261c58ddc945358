package apitest_test

import (
	"slices"
	"testing"
	"time"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A measured action has the rulesets that may have it, the default first.
type measured struct {
	play.Action
	rulesets []*rules.Ruleset
}

// measuredActions returns every action, with the reading of a scroll split by its effect.
func measuredActions() (all []measured) {
	rulesets := trial.Rulesets()
	for _, a := range play.Actions {
		if a.Name != "scroll.Scroll.Read" {
			all = append(all, measured{a, rulesets})
			continue
		}
		var effects rules.Set[rules.Effect]
		for _, r := range rulesets {
			for _, row := range r.Scrolls.Rows {
				effects.Add(row.Effect)
			}
		}
		for _, effect := range effects {
			all = append(all, reading(a, effect, rulesets))
		}
	}
	return all
}

func reading(read play.Action, effect rules.Effect, rulesets []*rules.Ruleset) measured {
	find := func(r *rules.Ruleset) int {
		return slices.IndexFunc(r.Scrolls.Rows, func(row rules.ScrollRow) bool { return row.Effect == effect })
	}
	return measured{
		play.Action{Name: read.Name + ":" + string(effect), Prepare: func(w *play.World) play.Move {
			r := w.Scene.Rules
			w.Favorite = sample.OfType(w.Dice, r, item.Scroll.Of(r.Scrolls.Rows[find(r)].Kind))
			move := read.Prepare(w)
			w.Give(w.Favorite)
			return move
		}},
		slices.DeleteFunc(slices.Clone(rulesets), func(r *rules.Ruleset) bool { return find(r) < 0 }),
	}
}

// BenchmarkActions gives the mean cost of each action over up to 64 made-up situations, refusals included, under
// the first ruleset that has it.
func BenchmarkActions(b *testing.B) {
	for _, a := range measuredActions() {
		b.Run(a.Name+"/nil", func(b *testing.B) { a.benchmark(b, false) })
		b.Run(a.Name+"/host", func(b *testing.B) { a.benchmark(b, true) })
	}
}

func (a measured) benchmark(b *testing.B, hosted bool) {
	var all []*situation
	for _, r := range a.rulesets {
		if all = situations(r, a.Action, 64, hosted); len(all) > 0 {
			break
		}
	}
	if len(all) == 0 {
		b.Fatal("the action is never possible")
	}
	b.ReportAllocs()
	b.ResetTimer()

	// Stopping the benchmark's own timer for each rewinding would take far longer than the actions do.
	var spent time.Duration
	events := 0
	for left := b.N; left > 0; left -= len(all) {
		batch := all[:min(left, len(all))]
		for _, s := range batch {
			s.rewind()
		}
		start := time.Now()
		for _, s := range batch {
			if err := s.play(); err != nil {
				b.Fatal(err)
			}
			events += s.host.events
		}
		spent += time.Since(start)
	}
	b.ReportMetric(float64(spent.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(events)/float64(b.N), "events/op")
}

// makers are the actions that return something new, with the most allocations that it takes.
var makers = map[string]int{
	"loot.New": 1, "loot.Random": 1, "loot.Stock": 1, "loot.Grant": 1, "nethack.Gift": 1, "nethack.Sacrifice": 1,
	"scroll.Scroll.Write": 2, "spellbook.Book.Write": 2, // the item, and the typed text in lower case
	"nethack.From":  7, // up to four items, and a list that grows three times
	"loot.Pack.Use": 1, // the pack without what was used up
	"name.Format":   1,
	"spell.Menu":    2, // the rows, and the list of spells with one that a book lends

	// A spell's steps and formulas are read once for each use.
	"spell.Cast": 10, "spell.Invoke": 10, "spell.InvokeBy": 10, "spell.Hit": 10,
	"spell.Walk": 16, // and the list of whom it has reached
}

// setUp are the actions that a game takes once, before its first turn.
var setUp = []string{"loot.Kit", "item.Scene.Deal"}

// surplus returns how often the move allocates, beyond once for each event, each list in a prompt, and each label or ward that it
// adds to the memory.
func (s *situation) surplus(t *testing.T, runs int) int {
	t.Helper()
	allocations := testing.AllocsPerRun(runs, func() {
		s.rewind()
		if err := s.play(); err != nil {
			t.Fatal(err)
		}
	})
	growth := max(len(s.Memory.Labels)-len(s.memory.Labels), 0) + max(len(s.Memory.Wards)-len(s.memory.Wards), 0)
	return int(allocations) - s.host.events - s.host.lists - growth
}

func (a measured) checkAllocations(t *testing.T, hosted bool) {
	t.Helper()
	if slices.Contains(setUp, a.Name) {
		return
	}
	played, limit := 0, makers[a.Name]
	for i, r := range a.rulesets {
		for _, s := range situations(r, a.Action, uint64(max(32>>i, 4)), hosted) {
			// The runtime allocates now and then for itself, which a mean over many runs leaves out.
			if played++; s.surplus(t, 1) > limit && s.surplus(t, 100) > limit {
				t.Errorf("in %s, %s allocates %d times without an event, want at most %d", r.Name, a.Name, s.surplus(t, 100), limit)
				return
			}
		}
	}
	if played == 0 {
		t.Errorf("%s is never possible", a.Name)
	}
}

func TestAnActionAllocatesOnlyForItsEvents(t *testing.T) {
	trial.Slow(t)
	for _, a := range measuredActions() {
		a.checkAllocations(t, true)
	}
}

func TestWithoutAHostAnActionAllocatesOnlyWhatItMakes(t *testing.T) {
	trial.Slow(t)
	for _, a := range measuredActions() {
		a.checkAllocations(t, false)
	}
}
