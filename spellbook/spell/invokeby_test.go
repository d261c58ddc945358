package spell_test

import (
	"errors"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func TestAMonsterCastsAtTheHero(t *testing.T) {
	for data, want := range map[string]string{
		`{"family": "beam", "strike": "force", "dice": 4}`:                                      "b -4 magic, @ -4 magic",
		`{"family": "beam", "strike": "slow"}`:                                                  "b slowed -1, @ slowed -1",
		`{"family": "ray", "range": 8, "strike": "missile", "dice": 4}`:                         "b -4 magic, @ -4 magic, @ -4 magic, b -4 magic, a -4 magic",
		`{"family": "ray", "strike": "fireball", "dice": 4}`:                                    "scorch 1,0, scorch 2,0, b -4 fire, scorch 3,0, @ -4 fire",
		`{"family": "chain", "strike": "shock", "dice": 4}`:                                     "b -4 shock, @ -4 shock",
		`{"family": "status", "conditions": ["hasted"], "dice": 4}`:                             "a hasted 4",
		`{"family": "ball", "range": 3, "strike": "teleport", "to": "swap"}`:                    "@ to 4,0",
		`{"family": "ball", "range": 2, "strike": "damage", "dice": 4}`:                         "",
		`{"family": "ball", "radius": 9, "strike": "damage", "dice": 4, "refusedBy": ["seen"]}`: "",
		`{}`: " 0 on a",
	} {
		for _, mapless := range []bool{false, true} {
			r := rulesWith(data)
			a := arena(r, trial.Highest{}, "#@b.a#")
			if family := r.Books.Rows[0].Spell.Family; mapless && (family == rules.FamilyBeam || family == rules.FamilyChain) {
				handBack(a)
			}
			must(0, spell.InvokeBy(a.Scene, a.Fighter('a').Monster(), item.Scroll.Of(own), a.Fighter('@').At))
			if a.Log() != want || a.Energy != 50 || (want == "") != (len(a.Events) == 0) {
				t.Errorf("%s gives %q after %v, want %q", data, a.Log(), a.IDs(), want)
			}
			for _, e := range a.Events {
				_, asks := e.(item.Prompt)
				if wound, _ := e.(*event.Damage); asks || wound != nil && wound.ByHero || e.Note().Caster == nil || e.Note().Caster.Ref != 'a' {
					t.Errorf("%s sends %+v", data, e)
				}
			}
		}
	}
}

func TestACasterWithoutARefIsFollowedThroughItsOwnSwap(t *testing.T) {
	g := trial.Watch(item.NewScene(trial.Highest{}))
	g.Rules = rulesWith(`{"family": "ball", "radius": 2, "hitsCaster": true, "strike": "teleport", "to": "swap", "then": [{"strike": "heal", "dice": 1}]}`)
	g.Level = []item.Monster{{At: item.Point{X: 1}}, {At: item.Point{X: 9}}}
	g.Square = func(item.Point) spell.Square { return spell.Floor }
	g.Reply = trial.On(func(*event.Teleport) { g.Hero.At, g.Level[0].At = g.Level[0].At, g.Hero.At })
	must(0, spell.InvokeBy(g.Scene, &g.Level[0], item.Book.Of(own), item.Point{}))
	if healed := trial.All[*event.Heal](g); len(healed) != 2 || healed[0].At == healed[1].At {
		t.Errorf("the events are %v", g.IDs())
	}
}

func TestAMonstersBeamTakesTheNearestDirection(t *testing.T) {
	for aim, want := range map[item.Point]string{{X: 9, Y: 3}: "b +1", {X: 9, Y: 4}: "c +1", {X: 1, Y: 9}: "@ +1", {}: "a +1"} {
		a := arena(rulesWith(`{"family": "beam", "strike": "heal", "dice": 1}`), trial.Highest{}, "ab", "@c")
		if must(0, spell.InvokeBy(a.Scene, a.Fighter('a').Monster(), item.Book.Of(own), aim)); a.Log() != want {
			t.Errorf("aimed at %v, it gives %q, want %q", aim, a.Log(), want)
		}
	}
}

func TestAMonsterCannotCastWhatOnlyTheHeroCan(t *testing.T) {
	a := arena(rules.NetHack500(), trial.Highest{}, "@a")
	caster := a.Fighter('a').Monster()
	for of, want := range map[item.Type]error{
		item.Book.Of("detect monsters"): item.ErrUnsupported, item.Scroll.Of("fire"): item.ErrUnsupported,
		item.Book.Of("novel"): item.ErrUnknownKind, item.Book.Of("nonsense"): item.ErrUnknownKind,
	} {
		if err := spell.InvokeBy(a.Scene, caster, of, item.Point{}); !errors.Is(err, want) || len(a.Events) > 0 {
			t.Errorf("%v gives %v, want %v", of, err, want)
		}
	}
	if err := spell.InvokeBy(a.Scene, nil, item.Book.Of("sleep"), item.Point{}); !errors.Is(err, item.ErrInvalid) {
		t.Errorf("a nil monster gives %v", err)
	}
}
