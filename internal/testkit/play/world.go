// Package play is a made-up world and every move that a game can make in it. The check of a
// game's host and the library's whole-game tests both draw their moves from it.
package play

import (
	"slices"

	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// A World is a scene and the lists behind it. The scene hands out the very slices, as a careless
// game would.
type World struct {
	Scene    *item.Scene
	Pack     []item.Item
	Monsters []item.Monster

	// Pile lies on the hero's square.
	Pile []item.Item

	// Dice make the world's choices. The rules roll with the scene's.
	Dice rng.Source

	// Favorite, if set, is the item of every move that it suits.
	Favorite item.Item

	lastRef  item.Ref
	adopters []func() bool
}

const packLimit = 20

// Empty returns a world with a random hero, memory and place, and nothing else. The scene has no
// host, and rolls with the same dice.
func Empty(dice rng.Source, r *rules.Ruleset) *World {
	return &World{Dice: dice, Scene: &item.Scene{
		Rules: r, Dice: dice, Hero: sample.Hero(dice, r), Memory: sample.Memory(dice, r), Place: sample.Place(dice, r),
	}}
}

// New returns an [Empty] world with a pack, a pile and some monsters in it.
func New(dice rng.Source, r *rules.Ruleset) *World {
	w := Empty(dice, r)
	for range rng.Draw(dice, 12) {
		w.Give(sample.Item(dice, r))
	}
	w.Populate()
	w.Scene.Pack = func([]item.Item) []item.Item { return w.Pack }
	w.Scene.Monsters = func([]item.Monster) []item.Monster { return w.Monsters }
	w.Scene.Floor = func(_ []item.Item, at item.Point) []item.Item {
		if at != sample.Center {
			return nil
		}
		return w.Pile
	}
	return w
}

// Populate replaces the pile and the monsters.
func (w *World) Populate() {
	w.Pile, w.Monsters = w.heap(), nil
	for range rng.Draw(w.Dice, 6) {
		w.addMonster()
	}
}

func (w *World) heap() (items []item.Item) {
	for range rng.Draw(w.Dice, 4) {
		it := sample.Item(w.Dice, w.Scene.Rules)
		it.Common().Ref, it.Common().Slot = w.nextRef(), ""
		items = append(items, it)
	}
	return items
}

// addMonster returns the new monster, or the one that was on its square.
func (w *World) addMonster() *item.Monster {
	m := sample.Monster(w.Dice)
	if i := slices.IndexFunc(w.Monsters, func(other item.Monster) bool { return other.At == m.At }); i >= 0 {
		return &w.Monsters[i]
	}
	m.Ref, m.Pack = w.nextRef(), w.heap()
	if sample.Rarely(w.Dice, 3) {
		m.Pack = append(m.Pack, &item.Gear{
			Class: item.Armor, State: item.State{Ref: w.nextRef(), Slot: item.Cloak}, Traits: item.Traits{item.Flammable},
		})
	}
	w.Monsters = append(w.Monsters, m)
	return &w.Monsters[len(w.Monsters)-1]
}

func (w *World) nextRef() item.Ref {
	w.lastRef++
	return w.lastRef
}

// Give puts an item into the pack with a new Ref, and loose if its slot is taken.
func (w *World) Give(it item.Item) {
	state := it.Common()
	state.Ref = w.nextRef()
	if state.Slot != item.Accessory && slices.ContainsFunc(w.Pack, in(state.Slot)) {
		state.Slot = ""
	}
	w.Pack = append(w.Pack, it)
}

func in(slot item.Slot) func(item.Item) bool {
	return func(it item.Item) bool { return it.Common().Slot == slot }
}

// Sweep deletes, in place, what is gone from every list, and the oldest items of a pack that is too full.
func (w *World) Sweep() {
	gone := func(it item.Item) bool { return it.Common().Gone }
	w.Pack, w.Pile = slices.DeleteFunc(w.Pack, gone), slices.DeleteFunc(w.Pile, gone)
	w.Pack = slices.Delete(w.Pack, 0, max(len(w.Pack)-packLimit, 0))
	for i := range w.Monsters {
		w.Monsters[i].Pack = slices.DeleteFunc(w.Monsters[i].Pack, gone)
	}
}

// Items returns those of every list, in a new slice.
func (w *World) Items() []item.Item {
	items := append(append(make([]item.Item, 0, 2*packLimit), w.Pack...), w.Pile...)
	for i := range w.Monsters {
		items = append(items, w.Monsters[i].Pack...)
	}
	return items
}
