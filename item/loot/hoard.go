package loot

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

// A hoard collects the items of a [Source], and the first error in making them.
type hoard struct {
	*item.Scene
	items []item.Item
	err   error
}

func (h *hoard) keep(it item.Item, err error) item.Item {
	if h.err = cmp.Or(h.err, err); err == nil {
		h.items = append(h.items, it)
	}
	return it
}

// add makes and returns an item, or nil if the ruleset lacks its kind.
func (h *hoard) add(t item.Type) item.Item {
	if h.Rules.Find(t) == nil {
		return nil
	}
	return h.keep(New(h.Scene, t))
}

func (h *hoard) addIf(condition bool, t item.Type) {
	if condition {
		h.add(t)
	}
}

func (h *hoard) addAs(beatitude item.Beatitude, t item.Type) {
	if it := h.add(t); it != nil {
		it.Common().Beatitude = beatitude
	}
}

// addOneOf gives each type one of so many chances. The rest are the game's.
func (h *hoard) addOneOf(chances int, types ...item.Type) {
	if i := rng.Lookup(h.Dice, chances, func(face int) int { return min(face, len(types)) }); i < len(types) {
		h.add(types[i])
	}
}

func (h *hoard) addScrolls(n int, effect rules.Effect) {
	for range n {
		h.add(h.scroll(effect))
	}
}

func (h *hoard) addLitLamp() {
	if l, ok := h.add(h.lamp(rules.PowerOil)).(*lamp.Lamp); ok {
		l.Lit = l.Fuel > 0
	}
}

// The next three find a kind by what it does, since rulesets rename them. They return
// a type without a Kind if there is none.

func (h *hoard) scroll(effects ...rules.Effect) item.Type {
	for i := range h.Rules.Scrolls.Rows {
		if row := &h.Rules.Scrolls.Rows[i]; slices.Contains(effects, row.Effect) {
			return item.Scroll.Of(row.Kind)
		}
	}
	return item.Type{}
}

func (h *hoard) book(use rules.Use) item.Type {
	for i := range h.Rules.Books.Rows {
		if row := &h.Rules.Books.Rows[i]; row.Use == use {
			return item.Book.Of(row.Kind)
		}
	}
	return item.Type{}
}

func (h *hoard) lamp(power rules.Power) item.Type { return item.Lamp.Of(h.Rules.Lamps.Powered(power)) }
