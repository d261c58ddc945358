package spell_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// handBack takes the arena's map away, and has its host pass the three events on.
func handBack(a *trial.Arena) {
	square := a.Square
	a.Square, a.Then = nil, func(e item.Event) {
		switch e := e.(type) {
		case *event.Zap:
			must(0, spell.Walk(a.Scene, e, square))
		case *event.Explode:
			must(0, fire.Explode(a.Scene, e))
		case *event.Belongings:
			must(0, fire.HitPack(a.Scene, e))
		}
	}
}

// In the middle of a wide room, the map changes nothing but who does the work.
func TestWithAMapTheLibraryDoesWhatTheHostWouldHandBack(t *testing.T) {
	room := slices.Repeat([]string{strings.Repeat(".", 31)}, 7)
	room[3] = "...............@.a.b..........."
	r := rules.NetHack500()
	for _, row := range r.Books.Rows {
		if family := row.Spell.Family; family != rules.FamilyBeam && family != rules.FamilyRay && family != rules.FamilyChain {
			continue
		}
		for seed := range uint64(5) {
			with, without := arena(r, rng.New(seed), room...), arena(r, rng.New(seed), room...)
			handBack(without)
			must(0, spell.Invoke(with.Scene, row.Kind))
			must(0, spell.Invoke(without.Scene, row.Kind))
			if with.Log() != without.Log() || !slices.Equal(with.Trails(), without.Trails()) {
				t.Errorf("%s does %q with a map, and %q without", row.Kind, with.Log(), without.Log())
			}
			if len(trial.All[*event.Zap](with.Game))+len(trial.All[*event.Explode](with.Game))+len(trial.All[*event.Fits](with.Game)) > 0 {
				t.Errorf("%s sends %v with a map", row.Kind, with.IDs())
			}
		}
	}
}

func TestWithAMapARayBurnsThePack(t *testing.T) {
	r := rulesWith(`{"family": "ray", "strike": "fire", "dice": 20}`)
	r.Casting.ReachesPacks = true
	a, paper := arena(r, trial.Lowest{}, "@"), &scroll.Scroll{Kind: own}
	a.Carried, a.Target = []item.Item{paper}, &item.Point{}
	if must(spell.Cast(a.Scene, own)); !paper.Gone || len(trial.All[*event.Belongings](a.Game)) > 0 {
		t.Errorf("got %v", a.IDs())
	}
}

func TestAnExplosionStopsAtWallsAndAtTheEdge(t *testing.T) {
	a := arena(rules.Blank(), trial.Highest{}, "a#..@", "+b")
	a.Fighter('b').At = item.Point{X: 1} // inside the wall
	must(0, fire.Explode(a.Scene, &event.Explode{Damage: 5, Type: event.FireDamage}))
	if want := "scorch 0,0, a -5 fire, scorch 0,1, scorch 1,1"; a.Log() != want {
		t.Errorf("got %q, want %q", a.Log(), want)
	}
}

func TestAnExplosionMayBeOfAnyType(t *testing.T) {
	for of, want := range map[event.DamageType]string{
		event.ShockDamage: "b -5 shock, @ -5 shock", event.AcidDamage: "a -5 acid, @ -5 acid", "holy": "a -5 holy, b -5 holy, @ -5 holy",
	} {
		a, paper := arena(rules.NetHack500(), trial.Lowest{}, "a#", "b@"), &scroll.Scroll{Kind: scroll.Light}
		a.Fighter('a').Timers, a.Fighter('b').Timers = item.Timers{item.ShockResistant: 1}, item.Timers{item.Resistant: 1, item.FireSlows: 1}
		a.Carried = []item.Item{paper}
		if must(0, fire.Explode(a.Scene, &event.Explode{Damage: 5, Type: of})); a.Log() != want || paper.Gone {
			t.Errorf("got %q after %v, want %q", a.Log(), a.IDs(), want)
		}
	}
}

func TestTheMapSaysWhetherADjinniHasRoom(t *testing.T) {
	for row, want := range map[string]bool{"#@a.": true, ".#@a#": false} {
		a, magic := arena(rules.NetHack500(), trial.Lowest{}, row), &lamp.Lamp{Kind: lamp.Magic, State: item.State{Slot: item.Wielded}}
		must(magic.Rub(a.Scene))
		if summoned := len(trial.All[*event.Summon](a.Game)) > 0; summoned != want || len(trial.All[*event.Fits](a.Game)) > 0 {
			t.Errorf("on %q the events are %v", row, a.IDs())
		}
	}
}

func TestNoTrailNamesASquareOffTheMap(t *testing.T) {
	for _, family := range []string{"beam", "ray"} {
		a := arena(rulesWith(`{"family": "`+family+`", "range": 4, "strike": "heal", "dice": 1}`), trial.Highest{}, ".@.")
		must(spell.Cast(a.Scene, own))
		if trails := a.Trails(); len(trails) == 0 || slices.ContainsFunc(trails, func(p item.Point) bool { return p.X > 2 }) {
			t.Errorf("a %s trails over %v", family, trails)
		}
	}
}

func TestTheMapAnswersQuestionsAboutSquares(t *testing.T) {
	for target, want := range map[item.Point]string{{X: 2, Y: 2}: "@ to 2,2", {X: 1, Y: 2}: "", {X: 3, Y: 1}: "", {X: 2, Y: 1}: ""} {
		a := arena(rulesWith(`{"family": "jump"}`), trial.Highest{}, "....", ".@#.", ".a..")
		a.Target = &target
		if wantCast(t, a, want); len(trial.All[*event.Fits](a.Game)) > 0 || (a.Energy == 50) != (want == "") {
			t.Errorf("a jump to %v leaves %d energy, after %v", target, a.Energy, a.Events)
		}
	}
}

func TestAJumpNeedsASquareThatIsSeenAndAClearWay(t *testing.T) {
	for target, want := range map[item.Point]string{{X: 2, Y: 2}: "@ to 2,2", {X: 0, Y: 1}: "", {X: 3, Y: 1}: ""} {
		a := arena(rulesWith(`{"family": "jump"}`), trial.Highest{}, "....", ".@#.", "....")
		a.Target, a.Sees = &target, func(at item.Point) bool { return at.X > 0 }
		wantCast(t, a, want)
	}
}

func TestFireOnAPileInTheDarkGoesUnnoticed(t *testing.T) {
	for _, hasMap := range []bool{true, false} {
		for _, seen := range []bool{true, false} {
			a := arena(rules.NetHack500(), rng.New(1), "@..")
			paper := &scroll.Scroll{Kind: scroll.Light, State: item.State{Count: 30}}
			a.Floor = func([]item.Item, item.Point) []item.Item { return []item.Item{paper} }
			a.Sees = func(item.Point) bool { return seen }
			if !hasMap {
				a.Square = nil
			}
			must(0, fire.BurnFloor(a.Scene, item.Point{X: 2}))
			if lost := trial.All[*event.Lose](a.Game); len(lost) != 1 || lost[0].Unnoticed == seen {
				t.Errorf("with map %t and sight %t, the events are %v", hasMap, seen, a.Events)
			}
		}
	}
}

func TestTheHeroIsToldOfWhatARayMeetsOnlyInSight(t *testing.T) {
	for row, want := range map[string]bool{"@a..#": true, "@a..+": true, "@#a.#": false, "@#a.+": false} {
		a := arena(rulesWith(`{"family": "ray", "range": 3, "strike": "heal", "dice": 1}`), trial.Highest{}, row)
		must(0, spell.InvokeBy(a.Scene, a.Fighter('a').Monster(), item.Book.Of(own), item.Point{X: 9}))
		i := slices.IndexFunc(a.Events, func(e item.Event) bool { return e.Note().ID == ids.SpellBounce || e.Note().ID == ids.SpellDoor })
		if i < 0 || a.Events[i].Note().Unnoticed == want {
			t.Errorf("on %q, want the obstacle noticed: %t; got %v", row, want, a.Events)
		}
	}
}

func TestAZapIsWalkedFromItsSquareAndForItsCreature(t *testing.T) {
	a := arena(rulesWith(`{"family": "beam", "strike": "missile", "dice": "level"}`), trial.Highest{}, "b@.a")
	zap := event.Zap{Direction: item.Point{X: -1}, Range: 5}
	zap.About, zap.Who, zap.At = item.Scroll.Of(own), a.Fighter('a').Monster().Who(), a.Fighter('a').At
	must(0, spell.Walk(a.Scene, &zap, a.Square))
	if want := "@ -10 magic, b -10 magic"; a.Log() != want || trial.All[*event.Damage](a.Game)[1].ByHero {
		t.Errorf("got %q, want %q and no blame", a.Log(), want)
	}
}

func TestAZapCarriesItsStep(t *testing.T) {
	a := arena(rulesWith(`{"family": "self", "strike": "heal", "dice": 1,
		"then": [{"family": "beam", "strike": "damage", "dice": "5+blessing", "then": [{"family": "self", "strike": "heal", "dice": 2}]}]}`),
		trial.Highest{}, "@a")
	handBack(a)
	must((&scroll.Scroll{Kind: own, State: item.State{Beatitude: item.Blessed}}).Read(a.Scene))
	if want := "@ +1, a -6 magic, @ +2"; a.Log() != want {
		t.Errorf("got %q, want %q", a.Log(), want)
	}
}

func TestAMonsterThatIsKilledAndKnockedBackDiesOnce(t *testing.T) {
	for _, ref := range []item.Ref{'a', 0} { // 0 is an id too, if only one monster has it
		g := trial.Watch(item.NewScene(trial.Highest{}))
		g.Rules, g.Level = rulesWith(`{"family": "beam", "strike": "missile", "dice": 9}`), []item.Monster{{Ref: ref, At: item.Point{X: 1}}}
		g.Square = func(item.Point) spell.Square { return spell.Floor }
		g.Reply = func(e item.Event) {
			switch e := e.(type) {
			case *event.PickDirection:
				e.Direction = &item.Point{X: 1}
			case *event.Damage:
				e.Killed = true
				g.Level[0].At.X++
			}
		}
		if must(0, spell.Invoke(g.Scene, own)); len(trial.All[*event.Damage](g)) != 1 {
			t.Errorf("with the Ref %d: %v", ref, g.IDs())
		}
	}
}

// The monsters have no Ref, so they are told apart by their squares. They have 5 hit points for each square east.
func TestMonstersWithoutARefAreFollowedWhenASpellMovesThem(t *testing.T) {
	const pull = `"strike": "push", "dice": -1`
	for _, c := range []struct {
		strikes string
		anchors bool  // the host ignores a teleport
		want    []int // the squares of those that are healed at the end
	}{
		{strikes: pull + `, "then": [`, want: []int{1, 2}},
		{strikes: pull + `, "then": [`, anchors: true, want: []int{2, 3}},
		{strikes: `"strike": "teleport", "to": "swap", "then": [`, want: []int{0, 2}},
		{strikes: `"strike": "damage", "dice": 10, "then": [{` + pull + `},`, want: []int{2}},
	} {
		g := trial.Watch(item.NewScene(trial.Highest{}))
		g.Rules = rulesWith(`{"family": "ball", "radius": 5, ` + c.strikes + `{"strike": "heal", "dice": 1}]}`)
		g.Level = []item.Monster{{At: item.Point{X: 2}, HP: 10}, {At: item.Point{X: 3}, HP: 15}}
		g.Square = func(item.Point) spell.Square { return spell.Floor }
		var healed []int
		g.Reply = func(e item.Event) {
			i := slices.IndexFunc(g.Level, func(m item.Monster) bool { return m.At == e.Note().Who.At })
			switch e := e.(type) {
			case *event.Damage:
				if e.Killed = e.HP >= g.Level[i].HP; e.Killed {
					g.Level = slices.Delete(g.Level, i, i+1)
				}
			case *event.Teleport:
				if e.To == event.Swap {
					g.Hero.At = e.Who.At
				}
				if !c.anchors {
					g.Level[i].At = e.At
				}
			case *event.Heal:
				healed = append(healed, e.At.X)
			}
		}
		if must(0, spell.Invoke(g.Scene, own)); !slices.Equal(healed, c.want) {
			t.Errorf("%+v heals on %v", c, healed)
		}
	}
}

func TestAMonsterThatTheHostRemovesGetsNoMoreEffects(t *testing.T) {
	for spell, want := range map[string]string{
		`{"family": "ball", "radius": 5, "strike": "damage", "dice": 1, "then": [{"strike": "heal", "dice": 1}]}`: "a -1 magic",
		`{"family": "ball", "radius": 2, "strike": "afflict", "conditions": ["odd", "even"]}`:                     "a odd -1",
		`{"family": "beam", "strike": "drain", "dice": 1}`:                                                        "a -1 magic",
		`{"family": "ray", "strike": "fireball", "dice": 1}`:                                                      "scorch 1,0, scorch 2,0, a -1 fire, scorch 3,0",
	} {
		a := arena(rulesWith(spell), trial.Highest{}, "@.ab")
		gone := false
		a.Then = func(e item.Event) {
			if _, bare := e.(*item.Notice); gone && !bare && e.Note().Who.Monster {
				t.Errorf("%s sends %s afterwards", spell, e.Note().ID)
			}
			switch e.(type) {
			case *event.Damage, *event.Afflict:
				gone, a.Fighter('a').Removed, a.Fighter('b').Removed = true, true, true
			}
		}
		wantCast(t, a, want)
	}
}

// crowd returns a game whose monsters are spread over a level of 100 by 50 squares, with the hero in its middle.
func crowd(r *rules.Ruleset, monsters int) *item.Scene {
	scene, center := item.NewScene(rng.New(1)), item.Point{X: 50, Y: 25}
	level := make([]item.Monster, monsters)
	for i := range level {
		level[i] = item.Monster{Ref: item.Ref(i + 1), At: item.Point{X: i * 37 % 100, Y: i / 100 * 2 % 50}, AC: 10}
	}
	for i := range 10 { // as many are within reach, whatever the size of the crowd
		level[i].At = center.Add(item.Point{X: 2 + i%5, Y: i / 5 * 2})
	}
	scene.Rules, scene.Hero.At, scene.Hero.Energy = r, center, 1000
	scene.Memory.Spells = []item.Spell{{Kind: own, Turns: item.Forever}, {Kind: "force bolt", Turns: item.Forever}}
	scene.Monsters = func([]item.Monster) []item.Monster { return level }
	scene.Square = func(item.Point) spell.Square { return spell.Floor }
	scene.Host = item.HostFunc(func(e item.Event) {
		switch e := e.(type) {
		case *event.PickPoint:
			e.Point = &item.Point{X: 54, Y: 25}
		case *event.PickDirection:
			e.Direction = &item.Point{X: 1}
		}
	})
	return scene
}

func BenchmarkCastInACrowd(b *testing.B) {
	r := must(rules.Parse([]byte(`{"casting": {"neverFails": true}, "books": {"rows": {"add": [{"kind": "own", "look": "odd",
		"school": "attack", "level": 1, "spell": {"family": "ball", "range": 8, "radius": 3, "strike": "damage", "dice": "2d12"}}]}}}`)))
	for _, c := range []struct {
		name     string
		kind     item.Kind
		monsters int
	}{{"force-bolt", "force bolt", 200}, {"ball", own, 200}, {"ball", own, 1000}} {
		b.Run(fmt.Sprint(c.name, "/", c.monsters), func(b *testing.B) {
			scene := crowd(r, c.monsters)
			for b.Loop() {
				if result, err := spell.Cast(scene, c.kind); err != nil || result.Outcome != notice.SpellWorks {
					b.Fatal(result, err)
				}
			}
		})
	}
}

func TestTheHeroIsNotToBlameForWhatAMonstersBeamDoesToAPile(t *testing.T) {
	a := trial.NewArena(rules.NetHack500(), rng.New(1), "a.#@")
	a.Floor = func(pile []item.Item, at item.Point) []item.Item {
		if at.X == 1 {
			pile = append(pile, &item.Gear{Class: item.Potion})
		}
		return pile
	}
	if err := spell.InvokeBy(a.Scene, &a.Monsters(nil)[0], item.Book.Of(spellbook.ForceBolt), item.Point{X: 1}); err != nil {
		t.Fatal(err)
	}
	if e := trial.Only[*event.Belongings](t, a.Game); !e.Blameless {
		t.Errorf("got %+v", e)
	}
}
