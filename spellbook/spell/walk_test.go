package spell_test

import (
	"cmp"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

var east = item.Point{X: 1}

func open(item.Point) spell.Square { return spell.Floor }

// corridor returns a map with walls at x = -3 and x = 3.
func corridor(p item.Point) spell.Square {
	if p.X <= -3 || p.X >= 3 {
		return spell.Wall
	}
	return spell.Floor
}

func walk(t *testing.T, g *trial.Game, kind item.Kind, zap event.Zap, square func(item.Point) spell.Square) {
	t.Helper()
	zap.About = item.Book.Of(kind)
	if err := spell.Walk(g.Scene, &zap, square); err != nil {
		t.Fatal(err)
	}
}

func TestAWalkEndsOnAnyMap(t *testing.T) {
	kinds := []spell.Square{spell.Floor, spell.Floor, spell.Passage, spell.Doorway, spell.Door, spell.Wall, spell.Rock, spell.Undiggable}
	rapid.Check(t, func(t *rapid.T) {
		dice := itemtest.Dice(t)
		w := play.New(dice, itemtest.Ruleset().Draw(t, "rules"))
		aimed := slices.DeleteFunc(slices.Clone(w.Scene.Rules.Books.Rows), func(row rules.BookRow) bool { return row.Spell.Strike == "" })
		zap := event.Zap{Direction: cmp.Or(sample.Direction(dice), east), Range: rapid.IntRange(0, 1000).Draw(t, "range")}
		zap.About = item.Book.Of(sample.One(dice, aimed...).Kind)
		tiles := rapid.SliceOfN(rapid.SampledFrom(kinds), 1, 60).Draw(t, "tiles")
		entered := 0
		w.Scene.Host = item.HostFunc(func(e item.Event) {
			if e.Note().ID == ids.SpellPath {
				if entered++; entered > max(zap.Range, 100) {
					t.Fatalf("it has entered %d squares", entered)
				}
			}
		})
		// The tiles repeat for ever, in every direction.
		if err := spell.Walk(w.Scene, &zap, func(p item.Point) spell.Square { return tiles[uint(p.X+7*p.Y)%uint(len(tiles))] }); err != nil {
			t.Fatal(err)
		}
	})
}

func TestADeadMonsterIsGoneForTheRestOfTheCasting(t *testing.T) {
	for _, kind := range []item.Kind{spellbook.MagicMissile, spellbook.Fireball} {
		for seed := range uint64(20) {
			g := wizard(rules.NetHack500(), rng.New(seed))
			g.Hero.Skills[rules.Attack], g.Hero.Is = item.Expert, item.Conditions{item.Reflecting}
			g.Level = []item.Monster{{Ref: 1, At: item.Point{X: 2}, AC: 20}}
			dead := false
			g.Reply = func(e item.Event) {
				if dead && e.Note().Who.Monster {
					t.Fatalf("%s: the dead monster gets %s", kind, e.Note().ID)
				}
				switch e := e.(type) {
				case *event.PickDirection:
					e.Direction = &east
				case *event.PickPoint:
					e.Point = &g.Level[0].At
				case *event.Zap:
					walk(t, g, kind, *e, corridor)
				case *event.Explode:
					must(0, fire.Explode(g.Scene, e))
				case *event.Damage:
					e.Killed, dead = e.Who.Monster, dead || e.Who.Monster
				}
			}
			if must(spell.Cast(g.Scene, kind)); !dead {
				t.Fatalf("%s never hurts the monster: %v", kind, g.IDs())
			}
		}
	}
}

func TestABurstStopsShortOfAWall(t *testing.T) {
	for r, want := range map[*rules.Ruleset]item.Point{rules.NetHack500(): {X: 2, Y: 1}, rules.NetHack343(): {X: 6, Y: 3}} {
		g := wizard(r, rng.New(1))
		g.Hero.Skills[rules.Attack] = item.Skilled
		var line []item.Point
		g.Reply = func(e item.Event) {
			switch e := e.(type) {
			case *event.PickPoint:
				e.Point = &item.Point{X: 6, Y: 3}
			case *event.Fits:
				if e.ID == notice.QueryClear {
					line, e.OK = append(line, e.At), e.At.X != 3
				}
			}
		}
		must(0, spell.Invoke(g.Scene, spellbook.ConeOfCold))
		if first := trial.All[*event.Explode](g)[0]; first.At != want || first.Type != event.ColdDamage {
			t.Errorf("%s: it explodes as %+v, want at %v", r.Name, first, want)
		}
		if want := []item.Point{{X: 1}, {X: 2, Y: 1}, {X: 3, Y: 1}}; line != nil && !slices.Equal(line, want) {
			t.Errorf("the line is %v, want %v", line, want)
		}
	}
}

func TestSpellsAimedUpAndDown(t *testing.T) {
	for _, c := range []struct {
		kind  item.Kind
		slope event.Slope
		draws []int
		want  []notice.ID
	}{
		{spellbook.ForceBolt, event.Up, []int{0}, nil},
		{spellbook.ForceBolt, event.Up, []int{1, 5}, []notice.ID{ids.SpellRockFalls, notice.Damage}},
		{spellbook.Dig, event.Up, []int{5}, []notice.ID{ids.SpellRockFalls, notice.Damage}},
		{spellbook.Dig, event.Down, nil, []notice.ID{ids.SpellDigHole}},
		{spellbook.Polymorph, event.Down, nil, []notice.ID{ids.SpellPile}},
		{spellbook.Healing, event.Down, nil, nil},
	} {
		g := trial.New(t, rules.NetHack500(), c.draws...)
		g.Piles = map[item.Point][]item.Item{{}: {&item.Gear{Class: item.Gem}}}
		walk(t, g, c.kind, event.Zap{Slope: c.slope}, open)
		g.Expect(t, c.want...)
	}
}

func TestAPileThatIsAffectedShortensABeam(t *testing.T) {
	for affected, want := range map[bool]int{false: 4, true: 3} {
		g := trial.New(t, rules.NetHack500())
		g.Piles = map[item.Point][]item.Item{east: {&item.Gear{Class: item.Gem}}}
		g.Reply = func(e item.Event) {
			if e, ok := e.(*event.Belongings); ok {
				e.Affected = affected && e.Where == item.Floor && e.At == east && e.Strike == rules.StrikeCancel
			}
		}
		walk(t, g, spellbook.Cancellation, event.Zap{Direction: east, Range: 4}, open)
		if got := len(trial.All[*event.Trail](g)); got != want {
			t.Errorf("it enters %d squares, want %d", got, want)
		}
	}
}

func TestASwallowedHeroStrikesOnlyTheEngulfer(t *testing.T) {
	g := trial.New(t, rules.NetHack500())
	g.Hero.Is, g.Level = item.Conditions{item.Swallowed}, []item.Monster{{Ref: 1, At: east}, {Ref: 2}}
	walk(t, g, spellbook.FingerOfDeath, event.Zap{Direction: east, Range: 9}, open)
	if g.Expect(t, ids.SpellKills); trial.Only[*event.Kill](t, g).Who.Ref != 2 {
		t.Error("the wrong monster dies")
	}
}

func TestADesignersRayRollsItsOwnDice(t *testing.T) {
	r := must(rules.Parse([]byte(`{"books": {"rows": {"add": [{"kind": "ember", "look": "warm", "school": "attack", "level": 1,
		"spell": {"family": "Ray", "strike": "fire", "dice": "3 D 6"}}]}}}`)))
	// The draws are the roll to hit, 3d6, 3d3 for the monster's weakness, the chance to reach its pack, and its saving throw.
	g := trial.New(t, r, 10, 5, 5, 5, 0, 0, 0, 1, 50)
	outcome := must(spell.Hit(g.Scene, "ember", &item.Monster{AC: 10, Is: item.Conditions{item.ColdResistant}}))
	if e := trial.Only[*event.Damage](t, g); outcome != notice.SpellHits || e.HP != 21 || e.Type != event.FireDamage || e.About.Kind != "ember" {
		t.Errorf("it gives %s and %+v", outcome, e)
	}
}

func TestAnUnknownKindOfSquareIsReported(t *testing.T) {
	zap := event.Zap{Notice: item.Notice{About: item.Book.Of(spellbook.Knock)}, Direction: east, Range: 5}
	err := spell.Walk(item.NewScene(rng.New(1)), &zap, func(item.Point) spell.Square { return "lava" })
	if !errors.Is(err, item.ErrAnswer) {
		t.Errorf("the error is %v", err)
	}
}

func TestADesignersNumbersAreTheOnesThatArrive(t *testing.T) {
	for name, c := range map[string]struct {
		row  rules.BookRow
		want notice.ID
	}{
		"a status with a duration": {rules.BookRow{Spell: rules.Spell{Dice: "10", Family: rules.FamilyStatus, Conditions: []rules.Condition{"lucky"}}}, ids.Status},
		"a custom spell with dice": {rules.BookRow{Spell: rules.Spell{Dice: "10"}}, notice.SpellCustom},
		"slowing with dice":        {rules.BookRow{Spell: rules.Spell{Family: rules.FamilyBeam, Strike: rules.StrikeSlow, Dice: "10"}}, ids.StatusSlowed},
		"damage without an Int":    {rules.BookRow{Spell: rules.Spell{Family: rules.FamilyBeam, Strike: rules.StrikeMissile, Dice: "10"}}, notice.Damage},
	} {
		g := wizard(rules.Blank(), rng.New(1))
		c.row.Kind, g.Hero.Int = "own", 0
		g.Rules.Books.Rows = []rules.BookRow{c.row}
		if c.row.Spell.Strike == "" {
			must(0, spell.Invoke(g.Scene, "own"))
		} else {
			must(spell.Hit(g.Scene, "own", &item.Monster{}))
		}
		if !slices.ContainsFunc(g.Events, func(e item.Event) bool { return e.Note().ID == c.want && e.Note().N == 10 }) {
			t.Errorf("%s sends no %s of 10 among %v", name, c.want, g.IDs())
		}
	}
}
