package itemtest

import (
	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Ruleset generates a fresh copy of one of the built-in games. It shrinks to NetHack 5.0.0.
func Ruleset() *rapid.Generator[*rules.Ruleset] {
	return rapid.Map(rapid.SampledFrom(sample.Games()), (*rules.Ruleset).Clone)
}

// HouseRules generates a valid ruleset that no real game has. It starts from a built-in one, and sets
// some settings and quirks as other games have them. Now and then it sets a number to an extreme, or
// adds classes and effects of its own, most of which need [item.Scene.Square]. It shrinks to the fewest changes.
func HouseRules() *rapid.Generator[*rules.Ruleset] {
	return rapid.Custom(func(t *rapid.T) *rules.Ruleset {
		for {
			if r := sample.Mix(Dice(t)); r.Validate() == nil {
				return r
			}
		}
	})
}

// Hero generates a valid hero with any conditions and skills. The hero has one of the ruleset's roles, if
// it has any, and stands at (10, 10).
func Hero(r *rules.Ruleset) *rapid.Generator[item.Hero] {
	return rolled(r, func(dice rng.Source) item.Hero { return sample.Hero(dice, r) })
}

// Item generates a valid item of one of the classes, or of any class if none is given. The item may be in
// any state, but is never gone. It is a *spellbook.Book, *scroll.Scroll, *lamp.Lamp, *marker.Marker or
// *[item.Gear], which may be of a game's own class. A kind's frequency in the dungeon has no bearing on how often it comes up.
//
// A class that the ruleset lacks is left out. If it lacks them all, the item is gear of class [item.Other].
func Item(r *rules.Ruleset, classes ...item.Class) *rapid.Generator[item.Item] {
	return rolled(r, func(dice rng.Source) item.Item { return sample.Item(dice, r, classes...) })
}

// Pack generates up to 52 items, each as [Item] does. Their Refs count from 1. No two are in a slot that
// holds only one item.
func Pack(r *rules.Ruleset, classes ...item.Class) *rapid.Generator[[]item.Item] {
	return rapid.Map(rapid.SliceOfN(Item(r, classes...), 0, 52), func(items []item.Item) []item.Item {
		return sample.Arrange(items, 0)
	})
}

// Monsters generates up to 12 monsters with their packs. Each has a square of its own within 6 moves of a
// [Hero], and most are next to the hero. The monsters' Refs are 100, 200 and so on. The items of the first
// monster have the Refs 101, 102 and so on.
func Monsters(r *rules.Ruleset) *rapid.Generator[[]item.Monster] {
	monster := rapid.Custom(func(t *rapid.T) item.Monster {
		m := sample.Monster(Dice(t))
		m.Pack = rapid.SliceOfN(Item(r), 0, 4).Draw(t, "pack")
		return m
	})
	return rapid.Map(rapid.SliceOfN(monster, 0, 12), sample.Muster)
}

func rolled[T any](r *rules.Ruleset, roll func(rng.Source) T) *rapid.Generator[T] {
	return rapid.Custom(func(t *rapid.T) T {
		if r == nil {
			t.Fatal(r.Validate())
		}
		return roll(Dice(t))
	})
}
