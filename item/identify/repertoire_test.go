package identify

import (
	"flag"
	"math"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

var mixes = flag.Int("mixes", 4, "how many mixes of house rules the table of swaying conditions is held against")

// everyCondition reads them from their declarations, so that a new one is tried too.
func everyCondition(t *testing.T) (all item.Conditions) {
	t.Helper()
	source, err := os.ReadFile("../condition.go")
	for _, match := range regexp.MustCompile(`Condition = "(.+?)"`).FindAllSubmatch(source, -1) {
		all.Add(item.Condition(match[1]))
	}
	if !all.Has(item.Blind) {
		t.Fatalf("the conditions are %v: %v", all, err)
	}
	return all
}

func equalChances(a, b []path[words]) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(p path[words]) bool {
		return math.Abs(p.chance-chanceOf(b, func(w words) bool { return w == p.outcome })) > 1e-9
	})
}

func TestNoOtherConditionSwaysWhatAScrollTells(t *testing.T) {
	all, dice, tried := everyCondition(t), rng.New(1), map[rules.Effect]bool{}
	expectUnswayed := func(r *rules.Ruleset, row rules.ScrollRow, is item.Conditions) {
		listed := slices.DeleteFunc(slices.Clone(is), func(c item.Condition) bool { return !sways[row.Effect].Has(c) })
		got, err1 := recite(r, row.Kind, listed)
		want, err2 := recite(r, row.Kind, is)
		if err1 != nil || err2 != nil || !slices.EqualFunc(got, want, equalChances) {
			t.Fatalf("%s: %s tells %v (%v) to a hero who is %v, but %v (%v) to one who is %v", r.Name, row.Kind, got, err1, listed, want, err2, is)
		}
	}
	for _, r := range sample.Games() {
		for _, row := range r.Scrolls.Rows {
			// Each choice of the listed conditions is tried with all the others at once.
			for bits := 0; !tried[row.Effect] && bits < 1<<len(sways[row.Effect]); bits++ {
				is := all
				is.Remove(chosen(sways[row.Effect], bits)...)
				expectUnswayed(r, row, is)
			}
			tried[row.Effect] = true
		}
	}
	for range *mixes {
		r := sample.Mix(dice)
		for _, row := range r.Scrolls.Rows {
			expectUnswayed(r, row, sample.Some(dice, 2, all...))
		}
	}
}

func TestTheRepertoireHasTheExactOddsOfAReading(t *testing.T) {
	for _, c := range []struct {
		rules *rules.Ruleset
		thing Thing
		is    item.Conditions
	}{
		{rules.NetHack500(), Thing{}, item.Conditions{item.Deaf, item.Swallowed, item.Confused}},
		{rules.DNetHack(), Thing{Beatitude: item.Blessed, HasBeatitude: true}, item.Conditions{item.Blind}},
	} {
		l, err := loreOf(c.rules)
		if err != nil {
			t.Fatal(err)
		}
		kinds, err := l.repertoire.tellings(c.thing, c.is)
		if err != nil {
			t.Fatal(err)
		}
		for k, row := range c.rules.Scrolls.Rows {
			want, _, err := walk(c.rules, literate(c.is), wide, func(s *item.Scene) (words, error) {
				read, err := c.thing.scroll(s, row.Kind)
				if err != nil {
					return words{}, err
				}
				world := newSurroundings(c.is)
				world.surround(s)
				return (&listener{answer: world.answer}).overhear(s, read.Read)
			})
			if err != nil || !equalChances(kinds[k], want) {
				t.Errorf("%s: %s tells %v, want %v: %v", c.rules.Name, row.Kind, kinds[k], want, err)
			}
		}
	}
}
