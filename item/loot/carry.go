package loot

import (
	"fmt"
	"iter"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
)

// This file has what enters and leaves a pack.

var errNilPack = fmt.Errorf("%w: nil pack", item.ErrInvalid)

// PickUp puts an item into the hero's pack, and returns the stack that holds it. If it joins a stack that is like
// it, the item itself is marked Gone. An item of a game's own Go type never joins one. The result is nil if the
// item crumbles; see [scroll.Scroll.PickUp].
func (p *Pack) PickUp(s *item.Scene, it item.Item) (held item.Item, err error) {
	if p == nil {
		return nil, errNilPack
	}
	err = act.Do(s, it, func(a act.Act) {
		if p.index(it) >= 0 {
			a.Report(fmt.Errorf("%w: the %s is in the pack already", item.ErrInvalid, it.Type()))
			return
		}
		alike := func(other item.Item) bool { return other.Type() == it.Type() }
		if a.Refuse(act.CheckAll(s.Rules, a.Select(*p, alike))) {
			return
		}
		if lift(a); !a.Gone() {
			held = p.stow(a, a.Select(*p, alike))
		}
	})
	return held, err
}

// lift is what happens to an item between the floor and the pack.
func lift(a act.Act) {
	if t := a.Item.Type(); isOwn(a.Rules, t) || item.GearOf(a.Item) == nil && a.Rules.Find(t) != nil {
		a.Report(name.See(a.Scene, a.Item))
	} else if !a.Is(item.Blind) {
		shared.See(a)
	}
	if fragile, ok := a.Item.(item.Liftable); ok && !a.Gone() {
		a.Report(fragile.PickUp(a.Scene))
	}
}

// stow adds the act's item to the first of the stacks that it joins, or else to the end of the pack.
func (p *Pack) stow(a act.Act, stacks []item.Item) item.Item {
	for _, stack := range stacks {
		joined, err := join(a.Scene, stack, a.Item)
		if a.Report(err); joined {
			return stack
		}
	}
	*p = append(*p, a.Item)
	return a.Item
}

func join(s *item.Scene, stack, more item.Item) (bool, error) {
	switch stack := stack.(type) {
	case *scroll.Scroll:
		if more, ok := more.(*scroll.Scroll); ok {
			return stack.Join(s, more)
		}
	case *lamp.Lamp:
		if more, ok := more.(*lamp.Lamp); ok {
			return stack.Join(s, more)
		}
	case *item.Gear:
		if more, ok := more.(*item.Gear); ok {
			return joinGear(s, stack, more), nil
		}
	}
	return false, nil
}

// Drop takes a whole stack out of the pack, so that it is not worn or wielded, and reports whether it was there. It
// sends no event, and is safe inside a loop over the pack.
func (p *Pack) Drop(it item.Item) bool {
	if p == nil || p.index(it) < 0 {
		return false
	}
	it.Common().Slot = ""
	*p = slices.DeleteFunc(slices.Clone(*p), func(held item.Item) bool { return !act.IsNil(held) && held.Common() == it.Common() })
	return true
}

// List sweeps the pack and returns it. It fits [item.Scene.Pack], so that a lost item has left the pack when the
// host hears of it. For a monster, set [item.Monster.Pack] to pack.List(nil).
func (p *Pack) List([]item.Item) []item.Item {
	if p == nil {
		return nil
	}
	p.Sweep()
	return *p
}

// Sweep removes the items that are nil or gone. It is safe inside a loop over the pack.
func (p *Pack) Sweep() {
	if p != nil && slices.ContainsFunc(*p, act.Absent) {
		*p = slices.DeleteFunc(slices.Clone(*p), act.Absent)
	}
}

// Lights returns the items of the pack that shine, each with its radius. [Floor.Light] finds the squares
// that they light.
func (p Pack) Lights(r *rules.Ruleset) iter.Seq2[item.Item, int] {
	return func(yield func(item.Item, int) bool) {
		listed := map[*item.State]bool{}
		for _, it := range p {
			if radius := radiusOf(r, it); radius > 0 && !listed[it.Common()] {
				listed[it.Common()] = true
				if !yield(it, radius) {
					return
				}
			}
		}
	}
}

// radiusOf returns how far an item shines, or 0.
func radiusOf(r *rules.Ruleset, it item.Item) int {
	if light, ok := it.(item.Shining); ok && !act.Absent(it) {
		return light.Radius(r)
	}
	return 0
}

// index returns the position of an item in the pack, or -1.
func (p Pack) index(it item.Item) int {
	if act.IsNil(it) {
		return -1
	}
	return slices.IndexFunc(p, func(held item.Item) bool { return !act.IsNil(held) && held.Common() == it.Common() })
}
