package loot_test

import (
	"errors"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// A blaster has a book's spell, a scroll, a potion and a wand, which all throw the same ball.
type blaster struct {
	*trial.Arena
	pack loot.Pack
}

func blastRules(t *testing.T) *rules.Ruleset {
	t.Helper()
	const row = `"kind": "blast", "frequency": 1, "spell": {"family": "ball", "range": 4, "strike": "damage", "dice": "(level/5)d4",
		"then": [{"strike": "damage", "dice": 10, "chance": 25}]}`
	r, err := rules.Parse([]byte(`{"base": "none", "casting": {"neverFails": true},
		"books": {"rows": [{"level": 1, "cost": 4, "cooldown": 3, ` + row + `}]}, "scrolls": {"labels": ["KA"], "rows": [{` + row + `}]},
		"classes": [{"class": "potion", "use": "consumed", "looks": ["red"], "rows": [{` + row + `}]},
			{"class": "wand", "use": "charged", "looks": ["oak"], "rows": [{"charges": 2, ` + row + `}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func newBlaster(r *rules.Ruleset, dice rng.Source) *blaster {
	b := &blaster{Arena: trial.NewArena(r, dice, "@..a..b"), pack: loot.Pack{
		&scroll.Scroll{Kind: "blast"}, &item.Gear{Class: item.Potion, Kind: "blast"}, &item.Gear{Class: item.Wand, Kind: "blast", Charges: 2},
	}}
	b.Pack, b.Memory.Spells = b.pack.List, []item.Spell{{Kind: "blast", Turns: item.Forever}}
	return b
}

var blastClasses = []item.Class{item.Book, item.Scroll, item.Potion, item.Wand}

func (b *blaster) use(class item.Class) func(*item.Scene) (item.Result, error) {
	return func(s *item.Scene) (item.Result, error) {
		for _, it := range b.pack {
			if it.Type().Class == class {
				return b.pack.Use(s, it)
			}
		}
		return spell.Cast(s, "blast")
	}
}

// spent reports whether any energy, item or charge is gone, or any kind identified.
func (b *blaster) spent() bool {
	return b.Energy != 50 || len(b.Memory.Cooldowns)+len(b.Memory.Discoveries) > 0 ||
		len(b.pack.List(nil)) != 3 || item.GearOf(b.pack[2]).Charges != 2
}

func TestAStartedEffectPausesAtItsAimBeforeAnythingIsSpent(t *testing.T) {
	r := blastRules(t)
	for _, class := range blastClasses {
		for name, c := range map[string]struct {
			aim  *item.Point
			stop bool
			want string
		}{
			"aimed":      {aim: &item.Point{X: 3}, want: "a -8 magic"},
			"backed out": {},
			"stopped":    {stop: true},
		} {
			b := newBlaster(r, trial.Highest{})
			run := item.Start(b.Scene, b.use(class))
			prompt, ok := run.Prompt().(*event.PickPoint)
			if !ok || prompt.MaxMoves != 4 || b.spent() {
				t.Fatalf("%s: it pauses at %+v, and has spent something: %t", class, run.Prompt(), b.spent())
			}
			if err := spell.InvokeBy(b.Scene, b.Fighter('a').Monster(), class.Of("blast"), item.Point{}); !errors.Is(err, item.ErrPaused) {
				t.Errorf("%s: a monster casts during the pause; error: %v", class, err)
			}
			if prompt.Point = c.aim; c.stop {
				run.Stop()
			} else if err := run.Resume(); err != nil {
				t.Fatal(err)
			}
			result, err := run.Result()
			worked := c.want != ""
			if err != nil || b.Log() != c.want || result.Time != worked || b.spent() != worked || (result.Outcome == notice.AskTarget) == worked {
				t.Errorf("%s %s: %+v with %q, spent: %t, error: %v", class, name, result, b.Log(), b.spent(), err)
			}
		}
	}
}

func TestAMonstersCastingNeverPausesAStartedTurn(t *testing.T) {
	r := blastRules(t)
	for _, class := range blastClasses {
		b := newBlaster(r, trial.Highest{})
		run := item.Start(b.Scene, func(s *item.Scene) (item.Result, error) {
			return item.Result{}, spell.InvokeBy(s, b.Fighter('a').Monster(), class.Of("blast"), item.Point{})
		})
		if _, err := run.Result(); err != nil || b.Log() != "@ -8 magic" || b.spent() {
			t.Errorf("%s: %q, spent: %t, error: %v", class, b.Log(), b.spent(), err)
		}
	}
}

func TestTheOddsOfAnAimedFormulaAreExactForEveryClass(t *testing.T) {
	r := blastRules(t)
	for _, class := range blastClasses {
		wounds, err := odds.Of(t.Context(), 100, func(dice rng.Source) int {
			b := newBlaster(r, dice)
			b.Aim(3, 0)
			if _, err := b.use(class)(b.Scene); err != nil {
				t.Error(err)
			}
			return 30 - b.Fighter('a').HP
		})
		// It is 2d4, and one time in four 10 more.
		mean, exact := odds.Mean(wounds)
		if err != nil || !exact || mean.RatString() != "15/2" || wounds.ChanceOf(5).String() != "3/16" || wounds.ChanceOf(18).String() != "1/64" {
			t.Errorf("%s: error %v, odds\n%v", class, err, wounds)
		}
	}
}
