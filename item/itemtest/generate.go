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

// HouseRules generates a valid ruleset that no game has: a built-in one with some switches and
// quirks set as in others, and now and then a figure at an extreme. It shrinks to the fewest
// changes.
func HouseRules() *rapid.Generator[*rules.Ruleset] {
	return rapid.Custom(func(t *rapid.T) *rules.Ruleset {
		for {
			if r := sample.Mix(Dice(t)); r.Validate() == nil {
				return r
			}
		}
	})
}

// Hero generates a valid hero of one of the ruleset's roles, with any conditions and skills.
// The hero stands at (10, 10).
func Hero(r *rules.Ruleset) *rapid.Generator[item.Hero] {
	return rolled(r, func(dice rng.Source) item.Hero { return sample.Hero(dice, r) })
}

// Item generates a valid item of one of the classes, or of any if none is given, in any state
// but gone. It is a *spellbook.Book, *scroll.Scroll, *lamp.Lamp, *marker.Marker or *[item.Gear].
// Kinds come up whatever their frequency in the dungeon.
func Item(r *rules.Ruleset, classes ...item.Class) *rapid.Generator[item.Item] {
	return rolled(r, func(dice rng.Source) item.Item { return sample.Item(dice, r, classes...) })
}

// Pack generates up to 52 items as [Item] does. Their Refs count from 1, and no two share a slot
// that holds only one.
func Pack(r *rules.Ruleset, classes ...item.Class) *rapid.Generator[[]item.Item] {
	return rapid.Map(rapid.SliceOfN(Item(r, classes...), 0, 52), func(items []item.Item) []item.Item {
		return sample.Arrange(items, 0)
	})
}

// Monsters generates up to 12 monsters with their packs. Each has a square of its own within 6
// moves of a [Hero], most of them adjacent. Their Refs are 100, 200 and so on, and those of their
// items count on from there.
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
