package loot_test

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// cave returns a level whose map has # for a wall, + for a closed door and @ for the hero.
func cave(rows ...string) (*item.Scene, *loot.Floor) {
	s, squares := torchScene(), map[item.Point]item.Square{}
	for y, row := range rows {
		for x, glyph := range row {
			at := item.Point{X: x, Y: y}
			squares[at] = map[rune]item.Square{'#': spell.Wall, '+': spell.Door, '.': spell.Floor, '@': spell.Floor}[glyph]
			if glyph == '@' {
				s.Hero.At = at
			}
		}
	}
	s.Square = func(at item.Point) item.Square { return squares[at] }
	return s, new(loot.Floor)
}

func litLamp() *lamp.Lamp { return &lamp.Lamp{Kind: lamp.Oil, Fuel: 500, Lit: true} }

// wantLight compares a picture that has S for a square that is seen, L for one that is only lit, and - for the dark.
func wantLight(t *testing.T, s *item.Scene, floor *loot.Floor, want ...string) {
	t.Helper()
	light := must(floor.Light(s))
	for y := range want {
		got := []byte(strings.Repeat("-", len(want[y])))
		for x := range got {
			if at := (item.Point{X: x, Y: y}); light.Seen(at) {
				got[x] = 'S'
			} else if light.Lit(at) {
				got[x] = 'L'
			}
		}
		if string(got) != want[y] {
			t.Errorf("row %d is %s, want %s", y, got, want[y])
		}
	}
}

func TestWallsAndDoorsStopLightAndAreLit(t *testing.T) {
	s, floor := cave(
		"########",
		"########",
		"...@.+..",
		"########",
		"........")
	s.Pack = (&loot.Pack{litLamp()}).List
	wantLight(t, s, floor, "--------", "SSSSSS--", "SSSSSS--", "SSSSSS--", "--------")
	s.Hero.Is.Add(item.Blind)
	wantLight(t, s, floor, "--------", "LLLLLL--")
}

func TestMonstersAndTheFloorGiveLight(t *testing.T) {
	s, floor := cave("@.....#....")
	floor.Put(item.Point{X: 3}, litTorch(5), &lamp.Lamp{Kind: lamp.Oil, Fuel: 5})
	s.Monsters = func([]item.Monster) []item.Monster {
		return []item.Monster{{At: item.Point{X: 7}, Pack: []item.Item{nil, litTorch(5)}}}
	}
	wantLight(t, s, floor, "--SSS-LLL--")
	s.Square = nil
	wantLight(t, s, floor, "--SSS-SSS--")
}

func TestTheGamesOwnLightStopsAtWalls(t *testing.T) {
	s, floor := cave("@.....#...")
	for radius, want := range map[int]string{-1: "----------", 0: "----------", 2: "---SSSS---", math.MaxInt: "SSSSSSS---"} {
		light, got := must(floor.Light(s)), []byte("----------")
		light.Shine(item.Point{X: 5}, radius)
		for x := range got {
			if at := (item.Point{X: x}); light.Seen(at) {
				got[x] = 'S'
			} else if light.Lit(at) {
				got[x] = 'L'
			}
		}
		if string(got) != want {
			t.Errorf("the radius %d gives %s, want %s", radius, got, want)
		}
	}
	var none loot.Lighting
	if none.Shine(item.Point{}, 1); none.Lit(item.Point{}) {
		t.Error("the zero value is lit")
	}
}

func TestTheListOfMonstersMayItselfAskForTheLight(t *testing.T) {
	s, floor := cave("@...")
	s.Monsters = func([]item.Monster) []item.Monster {
		m := item.Monster{At: item.Point{X: 3}, Pack: []item.Item{litTorch(5)}}
		if must(floor.Light(s)).Seen(m.At) {
			m.Is.Add(item.Seen)
		}
		return []item.Monster{m}
	}
	if wantLight(t, s, floor, "--SS"); !s.Monsters(nil)[0].Is.Has(item.Seen) {
		t.Error("the monster is not seen by its own light")
	}
}

func TestNoLightPassesAnUnbrokenWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const size, wall = 9, 4
		rows := rapid.SliceOfN(rapid.StringMatching(`[.#]{4}#[.#]{4}`), size, size).Draw(t, "map")
		s, floor := cave(rows...)
		from := item.Point{X: rapid.IntRange(0, wall-1).Draw(t, "x"), Y: rapid.IntRange(0, size-1).Draw(t, "y")}
		floor.Put(from, litLamp())
		light := must(floor.Light(s))
		for p := range item.Circle(from, 2*size) {
			may := p.X <= wall && p.InCircle(from, 3) && s.Square(p) != ""
			if must := may && p.Moves(from) <= 1; light.Lit(p) && !may || must && !light.Lit(p) {
				t.Fatalf("Lit(%v) is %t", p, light.Lit(p))
			}
		}
	})
}

func TestASwallowedHeroLightsAndSeesNothing(t *testing.T) {
	s, floor := cave("@.....")
	floor.Put(item.Point{X: 4}, litTorch(5))
	s.Pack, s.Hero.Is = (&loot.Pack{litLamp()}).List, item.Conditions{item.Swallowed}
	wantLight(t, s, floor, "---LLL")
}

func TestALightThatIsGoneShinesNoMore(t *testing.T) {
	s, floor := cave("@..")
	torch := litTorch(5)
	floor.Put(item.Point{}, torch)
	torch.Gone = true
	if wantLight(t, s, floor, "---"); floor.Take(torch) {
		t.Error("it can still be taken")
	}
}
