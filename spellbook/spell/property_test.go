package spell_test

import (
	"fmt"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

const side = 8

// anyMap draws a map with walls, doors and holes, on which the hero and the monsters a, b and c stand.
func anyMap(t *rapid.T) []string {
	squares := rapid.SliceOfN(rapid.SampledFrom([]byte("......##+ ")), side*side, side*side).Draw(t, "squares")
	for i, at := range rapid.SliceOfNDistinct(rapid.IntRange(0, side*side-1), 4, 4, rapid.ID).Draw(t, "creatures") {
		squares[at] = "@abc"[i]
	}
	var rows []string
	for row := range slices.Chunk(squares, side) {
		rows = append(rows, string(row))
	}
	return rows
}

func anyAim(t *rapid.T) item.Point {
	coordinate := rapid.OneOf(rapid.IntRange(0, side-1), rapid.IntRange(0, side-1), rapid.SampledFrom([]int{-1, math.MinInt, math.MaxInt}))
	return item.Point{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")}
}

func anyFamily(t *rapid.T) string {
	return fmt.Sprintf(rapid.SampledFrom([]string{
		`"family": "bolt", "range": %d`, `"family": "bolt", "range": %d, "pierces": true`,
		`"family": "ball", "radius": %d`, `"family": "ball", "range": 6, "radius": %d, "hitsCaster": true`,
	}).Draw(t, "family"), rapid.IntRange(0, 9).Draw(t, "size"))
}

func anyStrike(t *rapid.T) string {
	return rapid.SampledFrom([]string{
		`"strike": "damage", "dice": "level/2+d20"`, `"strike": "heal", "dice": "maxhp-hp"`, `"strike": "push", "dice": "d7-4"`,
		`"strike": "afflict", "conditions": ["odd"], "dice": "d3", "chance": 60`, `"strike": "teleport", "to": "near", "dice": 2`,
		`"strike": "teleport", "to": "swap"`, `"strike": "terrain", "change": "ice"`, `"strike": "summon", "dice": "d2"`,
	}).Draw(t, "strike")
}

// connected returns the open squares that can be reached from one, by steps that may be diagonal.
func connected(a *trial.Arena, from item.Point) map[item.Point]bool {
	found := map[item.Point]bool{from: true}
	for queue := []item.Point{from}; len(queue) > 0; queue = queue[1:] {
		for p := range item.Circle(queue[0], 1) {
			if !found[p] && a.Square(p) == spell.Floor {
				found[p], queue = true, append(queue, p)
			}
		}
	}
	return found
}

func TestNoBoltOrBallPassesAWallOrNamesASquareThatIsNotOpen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rulesWith(fmt.Sprintf(`{%s, %s, "then": [{"strike": "terrain", "change": "ice"}]}`, anyFamily(t), anyStrike(t)))
		a := arena(r, rng.New(rapid.Uint64().Draw(t, "seed")), anyMap(t)...)
		aim, reachable := anyAim(t), connected(a, a.Fighter('@').At)
		a.Target = &aim
		must(spell.Cast(a.Scene, own))
		for _, p := range a.Trails() {
			if !reachable[p] {
				t.Fatalf("a trail names %v", p)
			}
		}
		for _, e := range trial.All[*event.Trail](a.Game) {
			if e.Direction.Moves(item.Point{}) > 1 {
				t.Fatalf("a bolt leaps to %v", e.At)
			}
		}
		for _, e := range a.Events {
			if n := e.Note(); a.Square(n.At) != spell.Floor {
				t.Fatalf("%s names %v", n.ID, n.At)
			}
		}
		for i, f := range a.Fighters {
			if slices.ContainsFunc(a.Fighters[:i], func(other *trial.Fighter) bool { return other.At == f.At }) {
				t.Fatalf("two creatures are on %v", f.At)
			}
		}
	})
}

func TestALineIsClearBothWaysOrNeither(t *testing.T) {
	r := rulesWith(`{"family": "ball", "range": 9, "strike": "heal", "dice": 1}`)
	rapid.Check(t, func(t *rapid.T) {
		a := arena(r, rng.New(1), anyMap(t)...)
		a.Target = &a.Fighter('a').At
		must(0, spell.Invoke(a.Scene, own))
		must(0, spell.InvokeBy(a.Scene, a.Fighter('a').Monster(), item.Book.Of(own), a.Fighter('@').At))
		if got := a.Log(); got != "" && got != "a +1, @ +1" {
			t.Fatalf("only one way is clear: %s", got)
		}
	})
}

func TestBackingOutChangesNothingAndRollsNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		aimed := rapid.SampledFrom([]string{
			`"family": "bolt", "range": "d9", "strike": "push", "dice": 1`, `"family": "ball", "range": 2, "radius": "d2", "strike": "heal", "dice": 1`,
			`"family": "self", "strike": "teleport", "to": "chosen", "dice": 2`, `"family": "ray", "strike": "fire", "dice": "d6"`, `"family": "jump"`,
		}).Draw(t, "aimed")
		r := rulesWith(`{"oneOf": [{"family": "self", "strike": "heal", "dice": "d6"}, {` + aimed + `}]}`)
		r.Casting.NeverFails, r.Books.Rows[0].Cooldown = false, 5
		dice := rng.New(1)
		a := arena(r, dice, anyMap(t)...)
		if aim := anyAim(t); rapid.Bool().Draw(t, "answers") {
			a.Target = &aim
		} else {
			a.Target = nil
		}
		paper, memory := scroll.Scroll{Kind: own}, a.Memory.Clone()
		use := rapid.SampledFrom([]func(*item.Scene) (item.Result, error){
			paper.Read, func(s *item.Scene) (item.Result, error) { return spell.Cast(s, own) },
		}).Draw(t, "use")
		if result := must(use(a.Scene)); result.Time {
			if a.Target == nil {
				t.Fatalf("declining gives %+v", result)
			}
			return
		}
		if *dice != *rng.New(1) || a.Log() != "" || a.Energy != 50 || paper != (scroll.Scroll{Kind: own}) || !reflect.DeepEqual(a.Memory, memory) {
			t.Fatalf("it does %q after %v, and leaves %+v", a.Log(), a.IDs(), paper)
		}
	})
}

// The monster z casts from the hero's place, and the hero stands in that of a. Listed first among the
// monsters, z and a each come first among equals, as the hero does.
func TestAMonstersCastingMirrorsTheHeros(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		family := strings.Replace(anyFamily(t), `, "hitsCaster": true`, "", 1)
		r := rulesWith(fmt.Sprintf(`{%s, %s, "then": [{%s}]}`, family, anyStrike(t), anyStrike(t)))
		rows, seed, aim := anyMap(t), rapid.Uint64().Draw(t, "seed"), anyAim(t)
		byHero, byMonster := arena(r, rng.New(seed), rows...), arena(r, rng.New(seed), rows...)
		first := byHero.Fighter('a')
		byHero.Fighters = append([]*trial.Fighter{first}, slices.DeleteFunc(byHero.Fighters, func(f *trial.Fighter) bool { return f == first })...)
		caster, victim := byMonster.Fighter('@'), byMonster.Fighter('a')
		caster.Letter, victim.Letter, byHero.Target = 'z', '@', &aim

		must(0, spell.Invoke(byHero.Scene, own))
		must(0, spell.InvokeBy(byMonster.Scene, caster.Monster(), item.Book.Of(own), aim))
		want := strings.NewReplacer(", @ ", ", z ", ", a ", ", @ ").Replace(", " + byHero.Log())
		if got := ", " + byMonster.Log(); got != want || !slices.Equal(byHero.Trails(), byMonster.Trails()) {
			t.Fatalf("the monster does %q, want %q", got, want)
		}
	})
}

func TestOddsGiveASpellsExactDamage(t *testing.T) {
	r := rulesWith(`{"family": "bolt", "range": 3, "strike": "damage", "dice": "(level/5)d4", "then": [{"strike": "damage", "dice": 10, "chance": 25}]}`)
	wounds := must(odds.Of(t.Context(), 1000, func(dice rng.Source) int {
		a := arena(r, dice, "@a")
		must(0, spell.Invoke(a.Scene, own))
		return 30 - a.Fighter('a').HP
	}))
	for wound := 2; wound <= 8; wound++ {
		ways := int64(4 - max(wound-5, 5-wound))
		plain, boosted := wounds.ChanceOf(wound), wounds.ChanceOf(wound+10)
		if !wounds.Exact() || plain.Low.Cmp(big.NewRat(3*ways, 64)) != 0 || boosted.Low.Cmp(big.NewRat(ways, 64)) != 0 {
			t.Errorf("%d has the chance %v, and %d has %v", wound, plain, wound+10, boosted)
		}
	}
}
