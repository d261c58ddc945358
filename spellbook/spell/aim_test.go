package spell_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func TestAScrollsEffectIsAimedFirst(t *testing.T) {
	for _, effect := range []string{"fire", "stinking-cloud"} {
		for _, c := range []struct {
			target *item.Point
			works  bool
		}{{nil, false}, {&item.Point{X: 9}, false}, {&item.Point{Y: 1}, false}, {&item.Point{X: 3}, true}} {
			a := arena(rulesWith(`{"family": "scroll", "scroll": "`+effect+`"}`), trial.Highest{}, "@.........", "#")
			a.Rules.Fire.AimedFactor, a.Target = 5, c.target
			paper := scroll.Scroll{Kind: own, State: item.State{Beatitude: item.Blessed}}
			result := must(paper.Read(a.Scene))
			landed := c.target != nil && a.Events[len(a.Events)-1].Note().At == *c.target
			if result.Time != c.works || paper.Gone != c.works || landed != c.works || len(trial.All[item.Prompt](a.Game)) != 1 {
				t.Errorf("%s at %v gives %+v after %v", effect, c.target, result, a.IDs())
			}
		}
	}
}

func TestSeveralStepsShareOneAimUnderAnyRuleset(t *testing.T) {
	r := rulesWith(`{"family": "beam", "strike": "damage", "dice": 1, "then": [{"family": "beam", "strike": "damage", "dice": 2}]}`)
	r.Casting = rules.NetHack500().Casting
	a := arena(r, trial.Highest{}, "@a")
	if must(0, spell.Invoke(a.Scene, own)); a.Log() != "a -1 magic, a -2 magic" || len(trial.All[item.Prompt](a.Game)) != 1 {
		t.Errorf("it does %q after %v", a.Log(), a.IDs())
	}
}

func TestAnAimMustSuitBothTheFamilyAndTheTeleport(t *testing.T) {
	for _, family := range []string{"bolt", "ball"} {
		for x, want := range map[int]string{1: "", 2: "a to 2,0", 3: ""} {
			a := arena(rulesWith(`{"family": "`+family+`", "range": 9, `+map[string]string{"ball": `"radius": 2,`}[family]+
				`"strike": "teleport", "to": "chosen", "dice": 2}`), trial.Highest{}, "@a..")
			a.Aim(x, 0)
			if wantCast(t, a, want); (a.Energy == 50) != (want == "") || trial.All[*event.PickPoint](a.Game)[0].MaxMoves != 2 {
				t.Errorf("a %s at %d leaves %d energy after %v", family, x, a.Energy, a.IDs())
			}
		}
	}
}
