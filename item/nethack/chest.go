package nethack

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// This file has the contents of a supply chest.

func (h *hoard) fillChest() {
	const chances = 18
	scrolls := [...]rules.Effect{
		rules.EffectEnchantWeapon, rules.EffectEnchantArmor, rules.EffectConfuseMonster, rules.EffectScareMonster,
	}
	switch i := rng.Lookup(h.Dice, chances, func(face int) int { return min(face, len(scrolls)+1) }); {
	case i < len(scrolls):
		h.add(h.scroll(scrolls[i]))
	case i == len(scrolls):
		h.addBookOf(h.Rules.Loot.Hoards.SupplyChest)
	}
}

func (h *hoard) topUpChest(depth int) {
	if rng.OneIn(h.Dice, 3) {
		return
	}
	const scroll, book, other = 0, 1, 2
	switch rng.Pick(h.Dice, []int{scroll: 1, book: 3, other: 6}) {
	case scroll:
		h.keep(loot.New(h.Scene, item.Type{Class: item.Scroll}))
	case book:
		h.keepBook(easiestBook(h.Scene, act.If(depth <= 2, 4, 3)))
	}
}

// easiestBook returns the first of the lowest level among n random books.
func easiestBook(s *item.Scene, n int) (easiest spellbook.Book, err error) {
	level := func(b spellbook.Book) int { return s.Rules.Books.Find(b.Kind).Level }
	for i := range n {
		book, err := RandomNoNovel(s)
		if err != nil {
			return book, err
		}
		if i == 0 || level(book) < level(easiest) {
			easiest = book
		}
	}
	return easiest, nil
}
