package spell_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func pricedRules(row string) *rules.Ruleset {
	return must(rules.Parse([]byte(`{"base": "none", "casting": {"neverFails": true}, "books": {"lastingSpells": true, "rows": [
		{"kind": "own", "frequency": 1, "level": 3, ` + row + `, "spell": {"family": "self", "strike": "heal", "dice": 1}}]}}`)))
}

func TestACostReplacesTheEnergyByLevel(t *testing.T) {
	for row, want := range map[string]int{`"cost": 4`: 4, `"cost": 0`: 0, `"delay": 1`: 15} {
		a := arena(pricedRules(row), rng.New(1), "@")
		if wantCast(t, a, "@ +1"); a.Energy != 50-want || must(spell.Menu(a.Scene))[0].Cost != want {
			t.Errorf("%s leaves %d of 50 energy, want a cost of %d", row, a.Energy, want)
		}
	}
}

func TestACooldownRefusesForFreeAndLastsThroughASave(t *testing.T) {
	a := arena(pricedRules(`"cooldown": 3`), rng.New(1), "@")
	wantCast(t, a, "@ +1")
	for wait := 3; wait > 0; wait-- {
		must(must(loot.NewSave(a.Scene, nil)).Restore(a.Scene))
		row, result := must(spell.Menu(a.Scene))[0], must(spell.Cast(a.Scene, own))
		if row.Cooldown != 3 || row.Wait != wait || result != (item.Result{Outcome: notice.SpellRefusedCooldown}) || a.Energy != 35 {
			t.Fatalf("with %d turns to wait, the menu has %+v, and casting gives %+v", wait, row, result)
		}
		must(0, loot.Tick(a.Scene, 1))
	}
	wantCast(t, a, "@ +1, @ +1")
}

func TestRefusedByIsFreeAndBlockedByIsNot(t *testing.T) {
	for field, spent := range map[string]bool{"refusedBy": false, "blockedBy": true} {
		a := arena(rulesWith(`{"family": "self", "strike": "heal", "dice": 1, "`+field+`": ["berserk"]}`), rng.New(1), "@")
		a.Fighter('@').Timers.Add("berserk", 5)
		paper := scroll.Scroll{Kind: own}
		cast, read := must(spell.Cast(a.Scene, own)), must(paper.Read(a.Scene))
		if a.Log() != "" || cast.Time != spent || read.Time != spent || paper.Gone != spent || (a.Energy < 50) != spent {
			t.Errorf("%s gives %+v and %+v, and does %q", field, cast, read, a.Log())
		}
	}
}

func TestAHeroWhoIsShortOfEnergyIsNotAskedToAim(t *testing.T) {
	a := arena(rulesWith(`{"family": "bolt", "range": 3, "strike": "heal", "dice": 1}`), rng.New(1), "@a")
	a.Energy = 4
	if result := must(spell.Cast(a.Scene, own)); result.Time || len(trial.All[item.Prompt](a.Game)) > 0 {
		t.Errorf("got %+v after %v", result, a.IDs())
	}
}

func TestAPromptDoesNotNameAScrollThatIsNotIdentified(t *testing.T) {
	a := arena(rulesWith(`{"family": "bolt", "range": 3, "strike": "heal", "dice": 1}`), rng.New(1), "@a")
	must((&scroll.Scroll{Kind: own}).Read(a.Scene))
	if about := trial.All[*event.PickPoint](a.Game)[0].About; about != (item.Type{}) {
		t.Errorf("the prompt is about %v", about)
	}
}

func TestEnergyThatTheHostGivesDuringACastingIsKept(t *testing.T) {
	r := rulesWith(`{"family": "chain", "strike": "shock", "dice": 1}`)
	r.Casting.ChainCostsEnergy = true
	a := arena(r, rng.New(1), "@a")
	a.Then = func(e item.Event) {
		if _, ok := e.(*event.Damage); ok {
			a.Energy += 5 // just what the spell has cost
		}
	}
	if wantCast(t, a, "a -1 shock"); a.Energy != 49 {
		t.Errorf("the hero has %d energy, want 49", a.Energy)
	}
}

func TestAChainCostsNoEnergyForThoseThatItHeals(t *testing.T) {
	r := rulesWith(`{"family": "chain", "strike": "heal", "dice": 1}`)
	r.Casting.ChainCostsEnergy = true
	a := arena(r, rng.New(1), "@ab")
	if wantCast(t, a, "a +1, b +1"); a.Energy != 45 {
		t.Errorf("the hero has %d energy, want 45", a.Energy)
	}
}
