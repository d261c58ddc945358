package fire_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/engine/blaze"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

var games = trial.Rulesets()

func explode(t rapid.TB, g *trial.Game, b blaze.Blast) {
	t.Helper()
	if err := b.Explode(g.Scene); err != nil {
		t.Fatal(err)
	}
}

func scrolls(count int) *scroll.Scroll {
	return &scroll.Scroll{Kind: scroll.Light, State: item.State{Count: count}}
}

func TestWhoTakesDoubleInAGrapple(t *testing.T) {
	for _, c := range []struct {
		rules         *rules.Ruleset
		grip          item.Condition
		monster, hero int
	}{
		{rules.NetHack367(), item.Holding, 10, 5},
		{rules.NetHack367(), item.Held, 5, 10},
		{rules.NetHack360(), item.Holding, 10, 5},
		{rules.NetHack360(), item.Held, 10, 5},
	} {
		g := trial.New(t, c.rules, 50, 1)
		g.Level = []item.Monster{{At: item.Point{X: 1}, Is: item.Conditions{c.grip}}}
		explode(t, g, blaze.Blast{Strength: 5})
		if wounds := trial.All[*event.Damage](g); len(wounds) != 2 || wounds[0].HP != c.monster || wounds[1].HP != c.hero {
			t.Errorf("%s, %s: wounds are %+v, want %d and %d", c.rules.Name, c.grip, wounds, c.monster, c.hero)
		}
	}
}

func TestIn360AnEngulferContainsTheBlastAndTakesDouble(t *testing.T) {
	g := trial.New(t, rules.NetHack360(), 0, 1)
	g.Hero.Is.Add(item.Swallowed)
	g.Level = []item.Monster{{Noun: "worm", MagicResistance: 50}, {Noun: "newt", At: item.Point{X: 1}}}
	explode(t, g, blaze.Blast{Strength: 5, ByHero: true})
	g.ExpectTranscript(t, "fire.blast; fire.caught(worm) Mood=awake; fire.resists(worm); damage(worm) HP=6 Type=fire ByHero=true; "+
		"fire.anger(worm) Mood=hostile; damage HP=5 Type=fire; abuse Stat=str By=-1; fire.noise RangeSquared=13")
}

func TestTheHostMayDeleteFromItsOwnListsDuringABlast(t *testing.T) {
	// Every scroll burns: two on the floor, a monster's two, and the hero's three.
	g := trial.New(t, rules.NetHack367(), 50, 0, 50, 0, 0, 0, 50, 50, 1, 0, 0, 0)
	west := item.Point{X: -1}
	g.Carried = []item.Item{scrolls(1), scrolls(1), scrolls(1)}
	g.Piles = map[item.Point][]item.Item{west: {scrolls(1), scrolls(1)}}
	g.Level = []item.Monster{{Ref: 1, At: west, Pack: []item.Item{scrolls(1), scrolls(1)}}, {Ref: 2, At: item.Point{X: 1}}}
	gone := func(it item.Item) bool { return it.Common().Gone }
	g.Reply = func(e item.Event) {
		g.Carried, g.Piles[west] = slices.DeleteFunc(g.Carried, gone), slices.DeleteFunc(g.Piles[west], gone)
		for i := range g.Level {
			g.Level[i].Pack = slices.DeleteFunc(g.Level[i].Pack, gone)
		}
		if wound, ok := e.(*event.Damage); ok && e.Note().Who.Monster {
			wound.Killed = true
			g.Level = slices.DeleteFunc(g.Level, func(m item.Monster) bool { return m.Ref == wound.Who.Ref })
		}
	}
	explode(t, g, blaze.Blast{Strength: 5})
	if lost := len(trial.All[*event.Lose](g)); lost != 7 || len(g.Carried)+len(g.Piles[west])+len(g.Level) > 0 {
		t.Errorf("%d of 7 scrolls burnt, leaving %v, %v and %v", lost, g.Carried, g.Piles, g.Level)
	}
}

func TestADeadHerosPackBurnsOnWithoutTroublingTheHero(t *testing.T) {
	g := trial.New(t, rules.NetHack367(), 1, 0, 3, 0)
	g.Carried = []item.Item{scrolls(1), &item.Gear{Class: item.Potion}}
	g.Reply = trial.On(func(e *event.Damage) { e.Killed = true })
	explode(t, g, blaze.Blast{Strength: 5})
	g.ExpectTranscript(t, "fire.destroys/burns Count=1; damage HP=1 Type=fire Killed=true; fire.destroys/boils Count=1; fire.noise RangeSquared=50",
		notice.FireBlast, ids.FireTerrain)
}

func TestImpossibleFiresAreRefused(t *testing.T) {
	g, at := trial.New(t, rules.NetHack500()), item.Point{X: 1}
	carried := func(m *item.Monster, strength int) error {
		g.Level = []item.Monster{*m}
		defer func() { g.Level = nil }()
		return fire.HitPack(g.Scene, &event.Belongings{Notice: item.Notice{Who: m.Who()}, Strike: rules.StrikeFire, Strength: strength})
	}
	for _, strength := range []int{-1, fire.MaxStrength + 1} {
		text := fmt.Sprint("strength ", strength)
		g.ExpectError(t, blaze.Blast{Strength: strength}.Explode(g.Scene), item.ErrInvalid, text)
		g.ExpectError(t, fire.HitPack(g.Scene, &event.Belongings{Strike: rules.StrikeFire, Strength: strength}), item.ErrInvalid, text)
		g.ExpectError(t, carried(&item.Monster{}, strength), item.ErrInvalid, text)
	}
	g.ExpectError(t, blaze.Blast{}.Explode(nil), item.ErrInvalid, "nil scene")

	broken := []item.Item{scrolls(1), &scroll.Scroll{Kind: "frost"}}
	g.ExpectError(t, carried(&item.Monster{Pack: broken}, 5), item.ErrUnknownKind, "frost")
	g.ExpectError(t, blaze.Blast{Monster: &item.Monster{At: at, Pack: broken}}.Explode(g.Scene), item.ErrUnknownKind, "frost")
	g.Piles = map[item.Point][]item.Item{at: broken}
	g.ExpectError(t, fire.BurnFloor(g.Scene, at), item.ErrUnknownKind, "frost")
	g.ExpectError(t, blaze.Blast{}.Explode(g.Scene), item.ErrUnknownKind, "frost")
	g.Carried = broken
	g.ExpectError(t, fire.HitPack(g.Scene, &event.Belongings{Strike: rules.StrikeFire, Strength: 5}), item.ErrUnknownKind, "frost")
}

// anyGame draws rules, a hero and a pack.
func anyGame(t *rapid.T) *trial.Game {
	r := rapid.SampledFrom(games).Draw(t, "rules")
	g := trial.Watch(&item.Scene{Rules: r, Dice: rng.New(rapid.Uint64().Draw(t, "seed")), Memory: &item.Memory{}})
	g.Hero, g.Carried = itemtest.Hero(r).Draw(t, "hero"), itemtest.Pack(r).Draw(t, "pack")
	return g
}

func TestABlastReachesNothingBeyondItsNineSquares(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		g.Level = itemtest.Monsters(g.Rules).Draw(t, "monsters")
		center := g.Hero.At.Add(item.Point{X: rapid.IntRange(-3, 3).Draw(t, "dx"), Y: rapid.IntRange(-3, 3).Draw(t, "dy")})
		explode(t, g, blaze.Blast{At: center, Strength: rapid.IntRange(0, 120).Draw(t, "strength"), ByHero: rapid.Bool().Draw(t, "by hero")})
		for _, e := range g.Events {
			// The hero learns what oil is wherever it catches fire.
			if n := e.Note(); n.At.Moves(center) > 1 && n.ID != ids.Discover && n.ID != ids.Exercise {
				t.Fatalf("%s at %v, from a blast at %v", n.ID, n.At, center)
			}
		}
	})
}

func TestOnlyAnExplosionThatTheHeroCausedAngersAMonster(t *testing.T) {
	for _, blameless := range []bool{false, true} {
		g, at := trial.New(t, rules.NetHack500()), item.Point{X: 5}
		g.Dice, g.Level = rng.New(1), []item.Monster{{At: at, Is: item.Conditions{item.Peaceful}}}
		err := fire.Explode(g.Scene, &event.Explode{Notice: item.Notice{At: at}, Type: event.FireDamage, Damage: 6, Blameless: blameless})
		if wounds := trial.All[*event.Damage](g); err != nil || len(wounds) != 1 || wounds[0].ByHero == blameless || g.Sent(ids.FireAnger) == blameless {
			t.Errorf("blameless %t: %v, error %v", blameless, g.IDs(), err)
		}
	}
}

func TestTheTypeOfAnExplosionMayHaveAnyLetterCase(t *testing.T) {
	r := rules.Blank()
	r.Resistances = []rules.Resistance{{DamageType: "holy", Condition: item.Undead, Percent: 200}}
	for damage, want := range map[event.DamageType]int{"Fire": 0, "Holy": 10} {
		g := trial.New(t, r)
		g.Dice, g.Hero.Is = rng.New(1), item.Conditions{item.FireResistant, item.Undead}
		if err := fire.Explode(g.Scene, &event.Explode{Type: damage, Damage: 5}); err != nil {
			t.Fatal(err)
		}
		got := 0
		for _, e := range trial.All[*event.Damage](g) {
			got += e.HP
		}
		if got != want {
			t.Errorf("%s does %d damage, want %d", damage, got, want)
		}
	}
}
