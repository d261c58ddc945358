package spell_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// Each case is played on the blank base, and then with one of NetHack's adjustments. Every die shows its lowest
// face, unless high is set. The hero has an Int of 9, and the monsters resist cold.
func TestTheBlankBaseHasAnAdjustmentOnlyIfItAsks(t *testing.T) {
	const fire = `{"family": "beam", "range": 6, "strike": "fire", "dice": 10}`
	for _, c := range []struct {
		with            rules.Adjustments
		spell, row      string
		high            bool
		blank, adjusted string
	}{
		{with: rules.Adjustments{IntBonus: true}, spell: fire, row: "@a", blank: "a -10 fire", adjusted: "a -7 fire"},
		{with: rules.Adjustments{SavingThrows: true}, spell: fire, row: "@a", blank: "a -10 fire", adjusted: "a -5 fire"},
		{
			with: rules.Adjustments{HitsCostRange: true}, spell: fire, row: "@abc",
			blank: "a -10 fire, b -10 fire, c -10 fire", adjusted: "a -10 fire, b -10 fire",
		},
		{
			with: rules.Adjustments{RollsToHit: true}, spell: `{"family": "beam", "strike": "force", "dice": 10}`, row: "@a", high: true,
			blank: "a -10 magic",
		},
		{with: rules.Adjustments{RollsToHit: true}, spell: `{"family": "ray", "range": 1, "strike": "damage", "dice": 10}`, row: "@a", blank: "a -10 magic"},
		{
			with: rules.Adjustments{OpposedElements: true}, spell: `{"family": "beam", "strike": "fire", "dice": "2d4"}`, row: "@a",
			blank: "a -2 fire", adjusted: "a -4 fire",
		},
		{
			with: rules.Adjustments{OpposedElements: true}, spell: `{"family": "ray", "strike": "fireball", "dice": 10}`, row: "@.a",
			blank: "scorch 1,0, scorch 2,0, a -10 fire", adjusted: "scorch 1,0, scorch 2,0, a -20 fire",
		},
		{
			with: rules.Adjustments{ShortSleep: true}, spell: `{"family": "beam", "strike": "sleep", "dice": 200}`, row: "@a",
			blank: "a asleep 200", adjusted: "a asleep 127",
		},
		{
			with: rules.Adjustments{StatusExtras: true}, spell: `{"family": "status", "conditions": ["levitating"], "dice": 5}`, row: "@",
			blank: "@ levitating 5", adjusted: "@ levitating 6",
		},
	} {
		for adjustments, want := range map[rules.Adjustments]string{{}: c.blank, c.with: c.adjusted} {
			a := arena(rulesWith(c.spell), trial.Lowest{}, c.row)
			if a.Rules.Casting.Adjustments = adjustments; c.high {
				a.Dice = trial.Highest{}
			}
			hero, monsters := a.ReadHero, a.Monsters
			a.ReadHero = func() item.Hero { h := hero(); h.Int = 9; return h }
			a.Monsters = func(list []item.Monster) []item.Monster {
				list = monsters(list)
				for i := range list {
					list[i].MagicResistance, list[i].Is = 50, append(list[i].Is, item.ColdResistant)
				}
				return list
			}
			wantCast(t, a, want)
		}
	}
}

func TestTheBlankBaseSendsOnlyWhatASpellSays(t *testing.T) {
	for _, strike := range []string{`"cold", "dice": 1`, `"polymorph"`} {
		a := arena(rulesWith(`{"family": "beam", "strike": `+strike+`}`), trial.Lowest{}, "@a")
		a.Fighter('@').Timers.Add(item.Stunned, 9)
		square := a.Square
		a.Square, a.Then = nil, func(e item.Event) {
			switch e := e.(type) {
			case *event.Zap:
				must(0, spell.Walk(a.Scene, e, square))
			case *event.Belongings, *event.Kill, *event.Exercise:
				t.Errorf("%s sends %s", strike, e.Note().ID)
			}
		}
		if must(spell.Cast(a.Scene, own)); len(trial.All[*event.Damage](a.Game))+len(trial.All[*event.Affect](a.Game)) != 1 {
			t.Errorf("%s gives %v", strike, a.IDs())
		}
	}
}

func TestATimedSlowLeavesNaturalSpeedAlone(t *testing.T) {
	for _, spell := range []string{
		`{"family": "beam", "strike": "slow", "dice": 3}`, `{"family": "bolt", "range": 1, "strike": "afflict", "conditions": ["slowed"], "dice": 3}`,
	} {
		a := arena(rulesWith(spell), trial.Highest{}, "@a")
		timers := item.Timers{item.Fast: item.Forever}
		a.Fighter('a').Timers = timers
		wantCast(t, a, "a slowed 3")
		if timers.Tick(3); !timers.Has(item.Fast) || timers.Has(item.Slowed) {
			t.Errorf("%s leaves %v", spell, timers)
		}
	}
}
