package act

import (
	"slices"

	"github.com/inkwick/inkwick/item"
)

// The lists here are copies that last until the action ends. They have no item that was
// nil or gone when they were made, and none twice, but any event may make one go.

// List returns the items that fill appends or returns.
func (a Act) List(fill func(dst []item.Item) []item.Item) []item.Item {
	return distinct(slices.DeleteFunc(progress(a.Scene).Items.Fill(fill), Absent))
}

// Pack returns the hero's pack.
func (a Act) Pack() []item.Item {
	if a.Scene.Pack == nil {
		return nil
	}
	return a.List(a.Scene.Pack)
}

// Pile returns the items on a square.
func (a Act) Pile(at item.Point) []item.Item {
	if a.Floor == nil {
		return nil
	}
	return a.List(func(dst []item.Item) []item.Item { return a.Floor(dst, at) })
}

// Select returns the items that keep accepts, or all if it is nil.
func (a Act) Select(items []item.Item, keep func(item.Item) bool) []item.Item {
	return progress(a.Scene).Items.Fill(func(kept []item.Item) []item.Item {
		for _, it := range items {
			if !Absent(it) && (keep == nil || keep(it)) {
				kept = append(kept, it)
			}
		}
		return distinct(kept)
	})
}

// Copy returns a copy of a monster, with a list of its own as its pack.
func (a Act) Copy(m *item.Monster) *item.Monster {
	double := &progress(a.Scene).Monsters.Fill(func(dst []item.Monster) []item.Monster { return append(dst, *m) })[0]
	double.Pack = a.Select(m.Pack, nil)
	return double
}

// Monsters returns the monsters of the level.
func (a Act) Monsters() []item.Monster {
	if a.Scene.Monsters == nil {
		return nil
	}
	monsters := a.listMonsters()
	for i := range monsters {
		if m := &monsters[i]; len(m.Pack) > 0 {
			m.Pack = a.Select(m.Pack, nil)
		}
	}
	return monsters
}

// MonsterOn returns a copy of the living monster that the game has on a square now, or nil.
func (a Act) MonsterOn(p item.Point) *item.Monster {
	if a.Scene.Monsters == nil {
		return nil
	}
	state := progress(a.Scene)
	lent := state.Mark()
	monsters := a.listMonsters()
	for i := range monsters {
		if monsters[i].At == p && !a.isDead(creatureOf(&monsters[i])) {
			found := monsters[i]
			state.Release(lent)
			return a.Copy(&found)
		}
	}
	state.Release(lent)
	return nil
}

// distinct drops each item that the list has had already.
func distinct(items []item.Item) []item.Item {
	const short = 64 // up to which a search is cheaper than a map, and allocates nothing
	if len(items) > short {
		listed := make(map[*item.State]bool, len(items))
		return slices.DeleteFunc(items, func(it item.Item) bool {
			again := listed[it.Common()]
			listed[it.Common()] = true
			return again
		})
	}
	listed := make([]*item.State, 0, short)
	return slices.DeleteFunc(items, func(it item.Item) bool {
		again := slices.Contains(listed, it.Common())
		listed = append(listed, it.Common())
		return again
	})
}

// Absent reports whether an item of a list is nil or gone.
func Absent(it item.Item) bool { return IsNil(it) || it.Common().Gone }

// InSlot returns the first item in any of the slots, trying them in order, or nil.
func InSlot(pack []item.Item, slots ...item.Slot) item.Item {
	for _, slot := range slots {
		for _, it := range pack {
			if state := it.Common(); state.Slot == slot && !state.Gone {
				return it
			}
		}
	}
	return nil
}

// MonsterAt returns the first monster on a square, or nil.
func MonsterAt(monsters []item.Monster, at item.Point) *item.Monster {
	for i := range monsters {
		if monsters[i].At == at {
			return &monsters[i]
		}
	}
	return nil
}
