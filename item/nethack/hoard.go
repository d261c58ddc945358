package nethack

import (
	"cmp"
	"errors"
	"slices"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// A hoard collects the items of a [Source], and the first error in making them.
type hoard struct {
	*item.Scene
	items []item.Item
	err   error
}

// keep takes a new item. A ruleset that has no kind of its class gives none, which is no error.
func (h *hoard) keep(it item.Item, err error) item.Item {
	if errors.Is(err, item.ErrUnsupported) {
		return nil
	}
	if h.err = cmp.Or(h.err, err); err != nil {
		return nil
	}
	h.items = append(h.items, it)
	return it
}

func (h *hoard) keepBook(book spellbook.Book, err error) { h.keep(&book, err) }

// add makes and returns an item, or nil if the ruleset lacks its kind.
func (h *hoard) add(t item.Type) item.Item {
	if h.Rules.Find(t) == nil {
		return nil
	}
	return h.keep(loot.New(h.Scene, t))
}

func (h *hoard) addIf(condition bool, t item.Type) {
	if condition {
		h.add(t)
	}
}

func (h *hoard) addAs(beatitude item.Beatitude, t item.Type) {
	if it := h.add(t); it != nil {
		h.anoint(it, beatitude)
	}
}

// anoint sets an item's beatitude, unless its class has none in this game.
func (h *hoard) anoint(it item.Item, beatitude item.Beatitude) {
	if h.Rules.HasBeatitudes(it.Type().Class) {
		it.Common().Beatitude = beatitude
	}
}

// addBookOf makes and returns one of the books, or nil. It rolls no die for a list of one.
func (h *hoard) addBookOf(kinds rules.Set[item.Kind]) item.Item {
	switch len(kinds) {
	case 0:
		return nil
	case 1:
		return h.add(item.Book.Of(kinds[0]))
	}
	return h.add(item.Book.Of(kinds[rng.Draw(h.Dice, len(kinds))]))
}

func (h *hoard) crown(kinds rules.Set[item.Kind]) {
	if book := h.addBookOf(kinds); book != nil {
		h.anoint(book, item.Blessed)
		book.Common().Known = item.Knowledge{Beatitude: true, Look: !h.Rules.Quirks.Has(quirk.CrowningUnseen)}
	}
}

func (h *hoard) addRemains() {
	if !rng.OneIn(h.Dice, 5) {
		return
	}
	if it := h.keep(loot.New(h.Scene, item.Type{Class: item.Scroll})); it != nil && it.Common().Beatitude == item.Blessed {
		it.Common().Beatitude = item.Uncursed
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
