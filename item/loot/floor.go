package loot

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
)

// A Floor holds the items that lie on one level, in a pile for each square. The zero value is empty and ready to
// use. It never lists or saves an item that is gone.
//
// A Floor goes through encoding/json and encoding/gob as a named field of your struct. Like a map, a copy shares
// its items, and only one goroutine at a time may use it.
type Floor struct {
	piles   map[item.Point]Pack // each from the bottom up
	squares map[*item.State]item.Point

	// asking is set while Light asks the game for its lists.
	asking bool
}

var errNilFloor = fmt.Errorf("%w: nil floor", item.ErrInvalid)

// At returns a new list of the items on a square, from the top down.
func (f *Floor) At(at item.Point) Pack { return f.List(nil, at) }

// List appends the items on a square to dst, from the top down. It fits [item.Scene.Floor].
func (f *Floor) List(dst []item.Item, at item.Point) []item.Item {
	if f == nil {
		return dst
	}
	for _, it := range slices.Backward(f.piles[at]) {
		if !it.Common().Gone {
			dst = append(dst, it)
		}
	}
	return dst
}

// All returns each square that has items, with its pile, row by row. The loop may change the floor.
func (f *Floor) All() iter.Seq2[item.Point, Pack] {
	return func(yield func(item.Point, Pack) bool) {
		if f == nil {
			return
		}
		for _, at := range slices.SortedFunc(maps.Keys(f.piles), rowByRow) {
			if pile := f.At(at); len(pile) > 0 && !yield(at, pile) {
				return
			}
		}
	}
}

// Items returns all that lies on the floor, in the order of [Floor.All].
func (f *Floor) Items() (items Pack) {
	for _, pile := range f.All() {
		items = append(items, pile...)
	}
	return items
}

func rowByRow(p, q item.Point) int { return cmp.Or(cmp.Compare(p.Y, q.Y), cmp.Compare(p.X, q.X)) }

// Put lays items on a square, so that they are not worn or wielded. An item that lies elsewhere on the floor moves
// there. Put skips any that is nil or gone.
func (f *Floor) Put(at item.Point, items ...item.Item) {
	if f == nil {
		return
	}
	if f.piles == nil {
		f.piles, f.squares = map[item.Point]Pack{}, map[*item.State]item.Point{}
	}
	for _, it := range items {
		if !act.Absent(it) {
			f.Take(it)
			it.Common().Slot = ""
			f.piles[at], f.squares[it.Common()] = append(f.piles[at], it), at
		}
	}
}

// Take removes an item from the floor, as when a monster takes it, and reports whether it was there.
func (f *Floor) Take(it item.Item) bool {
	at, there := f.find(it)
	if there {
		f.remove(at, func(lying item.Item) bool { return lying.Common() == it.Common() })
	}
	return there && !it.Common().Gone
}

func (f *Floor) find(it item.Item) (at item.Point, there bool) {
	if f != nil && !act.IsNil(it) {
		at, there = f.squares[it.Common()]
	}
	return at, there
}

// remove takes the items that leave off a square.
func (f *Floor) remove(at item.Point, leaves func(item.Item) bool) {
	pile := slices.DeleteFunc(f.piles[at], func(it item.Item) bool {
		if !leaves(it) {
			return false
		}
		delete(f.squares, it.Common())
		return true
	})
	if f.piles[at] = pile; len(pile) == 0 {
		delete(f.piles, at)
	}
}

// Drop moves a whole stack from the hero's pack to the hero's square. It sends no event.
func (f *Floor) Drop(s *item.Scene, pack *Pack, it item.Item) error {
	if f == nil {
		return errNilFloor
	}
	if err := act.Check(s, it); err != nil {
		return err
	}
	if pack == nil || pack.index(it) < 0 {
		return fmt.Errorf("%w: the %s is not in the pack", item.ErrInvalid, it.Type())
	}
	held := (*pack)[pack.index(it)] // a game's own type, if it embeds the item
	pack.Drop(held)
	f.Put(s.Hero.At, held)
	return nil
}

// PickUp is [Pack.PickUp] for an item that lies on the floor, and takes it from there.
func (f *Floor) PickUp(s *item.Scene, pack *Pack, it item.Item) (held item.Item, err error) {
	if err := act.Check(s, it); err != nil {
		return nil, err
	}
	at, there := f.find(it)
	if !there {
		return nil, fmt.Errorf("%w: the %s is not on the floor", item.ErrInvalid, it.Type())
	}
	lying := f.piles[at][f.piles[at].index(it)] // a game's own type, if it embeds the item
	if held, err = pack.PickUp(s, lying); held != nil {
		f.Take(lying)
	}
	return held, err
}
