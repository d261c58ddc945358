package identify_test

import (
	"encoding/json"
	"errors"
	"math"
	"runtime"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func TestHugeStacksGiveExactOdds(t *testing.T) {
	r := rules.NetHack500()
	r.Scrolls.Find(scroll.Light).Frequency = r.Scrolls.Find(scroll.Identify).Frequency / 2
	zelgo := labeled("ZELGO MER")
	tracker := newTracker(t, r, oneOf(kirje, scroll.Identify, scroll.Light), oneOf(zelgo, scroll.Identify, scroll.Light),
		identify.Found{Thing: stack(kirje, 1, 200)}, identify.Found{Thing: stack(zelgo, 2, 100)})
	odds := oddsOf(t, tracker, kirje)
	if ratio := math.Log2(odds.Kinds.Of(scroll.Identify) / odds.Kinds.Of(scroll.Light)); odds.Method != identify.Exact || !near(ratio, 100) {
		t.Errorf("the odds are 2^%v to 1, by the %s method", ratio, odds.Method)
	}
}

// ordinaryLevel gives a hero the gear and the neighbors that most readers have.
func (g *game) ordinaryLevel() {
	pack := []item.Item{
		&item.Gear{Class: item.Armor, State: item.State{Slot: item.Suit}, Traits: item.Traits{item.Flammable}},
		&item.Gear{Class: item.Weapon, State: item.State{Slot: item.Wielded}},
	}
	var monsters []item.Monster
	if rng.OneIn(g.Dice, 3) {
		monsters = []item.Monster{{At: item.Point{X: 1}, Is: item.Conditions{item.Seen, item.InView}}}
	}
	g.Pack, g.Monsters = func([]item.Item) []item.Item { return pack }, func([]item.Monster) []item.Monster { return monsters }
}

// findAndRead finds random scrolls, and reads the first four.
func (g *game) findAndRead(finds int) {
	for n := range finds {
		if found := g.findRandom(item.Scroll); n < 4 {
			g.ordinaryLevel()
			g.read(found.(*scroll.Scroll))
			g.Memory = &item.Memory{} // so that it is the reading that tells, and not the discovery
		}
	}
}

// A tally compares how often the likeliest kinds should be right with how often they are.
type tally struct{ promised, kept, variance float64 }

// add counts the likeliest kind of each label that has been found.
func (c *tally) add(g *game) {
	for _, row := range g.Rules.Scrolls.Rows {
		if row.Look != "" {
			continue
		}
		odds := oddsOf(g.tb, g.tracker, labeled(g.Look(item.Scroll.Of(row.Kind))))
		if best := odds.Kinds[0]; odds.Spare == 0 {
			c.promised, c.variance = c.promised+best.Chance, c.variance+best.Chance*(1-best.Chance)
			if best.Kind == row.Kind {
				c.kept++
			}
		}
	}
}

// With calibrated odds, the likeliest kinds are right about as often as their chances add up to.
func TestTheOddsAreCalibratedWithAnyNumberOfFinds(t *testing.T) {
	trial.Slow(t)
	r, dice := rules.NetHack500(), rng.New(12)
	for _, c := range []struct{ finds, games int }{{10, 60}, {100, 20}, {1000, 12}, {10000, 4}} {
		var calls tally
		for range c.games {
			g := newGame(t, &item.Scene{Rules: r, Dice: dice, Memory: &item.Memory{}, Hero: item.Hero{Level: 3, Int: 14, Cha: 12}})
			g.findAndRead(c.finds)
			calls.add(g)
			odds := oddsOf(t, g.tracker, labeled(g.Look(item.Scroll.Of(scroll.Identify))))
			if c.finds >= 1000 && odds.Kinds.Of(scroll.Identify) < 0.999 {
				t.Errorf("after %d finds, identify's label may be %v", c.finds, odds.Kinds)
			}
		}
		t.Logf("%d finds: %.1f promised, %.0f kept", c.finds, calls.promised, calls.kept)
		if math.Abs(calls.promised-calls.kept) > 4*math.Sqrt(calls.variance) {
			t.Errorf("after %d finds, %.1f right calls were promised and %.0f made", c.finds, calls.promised, calls.kept)
		}
	}
}

func TestEvidenceAboutOneLabelCostsTheSameEachTime(t *testing.T) {
	tracker, ref := newTracker(t, rules.NetHack500()), item.Ref(0)
	add := func() {
		ref++
		thing := stack(kirje, ref, 1)
		ok(t, errors.Join(tracker.Add(identify.Found{Thing: thing}), tracker.Add(identify.Asked{Thing: thing, Price: 100, Tariff: listPrice}),
			tracker.Add(identify.Offered{Thing: thing, Keeper: ref, Amount: 50})))
	}
	bytesOf := func(n int) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for range n {
			add()
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if early, late := bytesOf(1000), bytesOf(1000); late > early*3/2 {
		t.Errorf("the first thousand take %d bytes, and the second %d", early, late)
	}
}

func TestHugeDiceAreNoObstacle(t *testing.T) {
	r := rules.NetHack500()
	r.Books.BlindTurns.Sides, r.Lamps.NewFuel.Sides, r.Scrolls.Find(scroll.Light).Ink = 1_000_000, 1_000_000, 4000
	hero, book := item.Hero{Level: 1, Int: 10, Wis: 10}, identify.Thing{Class: item.Book, Look: r.Books.Covers[0].Look}
	tracker := newTracker(t, r, identify.Opened{Thing: book, Hero: hero, Told: told(notice.BookBackfireBlind)})
	outlook, err := tracker.Outlook(book, hero)
	_, safety := identify.Protections(r, 7)
	draft, writing := identify.Writing(r, hero, nil, item.Scroll.Of(scroll.Light), 3000)
	if ok(t, errors.Join(err, safety, writing)); chanceOfHarm(outlook.Risks, identify.Blindness) == 0 || !near(draft.Success, 1001.0/2000/15) {
		t.Errorf("%+v, %+v", outlook, draft)
	}
}

func TestAGiftOfNoBookIsNoFind(t *testing.T) {
	origin, err := identify.OriginOf(rules.NetHack500(), func(s *item.Scene) ([]item.Item, error) {
		s.Hero.Level = 0
		book, err := nethack.Gift(s)
		return []item.Item{book}, err
	})
	if err != nil || origin[item.Book.Of("light")] == 0 {
		t.Errorf("%v, %v", origin, err)
	}
}

func TestASaveWithAnUnknownKeyIsRefused(t *testing.T) {
	save := identify.Save{Format: 1, Evidence: []json.RawMessage{[]byte(`{"found": {"thing": {"class": "scroll", "look": "KIRJE", "cnt": 9}}}`)}}
	if _, err := save.Restore(rules.NetHack500()); !errors.Is(err, item.ErrInvalid) {
		t.Error(err)
	}
}
