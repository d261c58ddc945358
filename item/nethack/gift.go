package nethack

import (
	"cmp"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// Gift returns the blessed book that a god gives in answer to a prayer. The game decides when that
// happens, and lays the book at the hero's feet.
//
// If the book is of no use, the god chooses again, up to once for each of the hero's levels. A book is
// of no use if the hero remembers its spell, or is [item.Restricted] in its school. Blank paper is of
// no use if the hero has identified it and lacks the condition [item.HasMarker].
//
// If [rules.Loot.GiftKnowledge] is set, one time in four the god teaches the spell instead, unless it
// is still fresh. The host then gets "generate.taught/unknown" or another id of that family, and the book is
// nil. Otherwise that setting marks the book as seen, and identifies it one time in 100.
//
// The book is also nil, and no die is rolled, for a role that is "unbookish", for a race in
// [rules.BookVariants.UnletteredRaces], and in a game without books.
func Gift(s *item.Scene) (book *spellbook.Book, err error) {
	err = act.Alone(s, func(a act.Act) {
		if bookless(a) {
			return
		}
		chosen, err := chooseGift(a)
		if a.Refuse(err) {
			return
		}
		book = chosen
		if !s.Rules.Loot.GiftKnowledge {
			return
		}
		row := s.Rules.Books.Find(book.Kind)
		if row.Use == rules.SpellBook && rng.OneIn(s.Dice, 4) && teach(a, row) {
			book = nil
			return
		}
		book.Known.Look = true
		if row.Use == rules.BlankBook || rng.OneIn(s.Dice, 100) {
			shared.Discover(a.With(book), book.Type())
		}
	})
	return book, err
}

func bookless(a act.Act) bool {
	return len(a.Rules.Books.Rows) == 0 || a.Role().Has(variant.Unbookish) || a.Rules.Books.UnletteredRaces.Has(a.Hero.Race)
}

func chooseGift(a act.Act) (*spellbook.Book, error) {
	last := a.Rules.Loot.GiftsEndAt
	if role := a.Role(); role != nil {
		last = cmp.Or(role.GiftsEndAt, last)
	}
	book, err := RandomNoNovel(a.Scene)
	for tries := a.Hero.Level; err == nil && tries > 0 && !welcome(a, book.Kind); tries-- {
		book.Kind, err = randomKind(a.Scene, last, shared.AnyDepth)
	}
	book.Beatitude = item.Blessed
	return &book, err
}

func welcome(a act.Act, kind item.Kind) bool {
	row, spell := a.Rules.Books.Find(kind), a.Memory.Spell(kind)
	if row.Use == rules.BlankBook {
		return !a.Identified(item.Book.Of(kind)) || a.Is(item.HasMarker)
	}
	lacks := spell == nil || spell.Turns == 0 && !a.Quirk(quirk.GiftSkipsForgotten)
	return lacks && spelling.Lookup(a.Hero.Skills, shared.School(a.Scene, row)) != item.Restricted
}

// teach puts a spell into the hero's mind unless it is fresh, and reports whether it did.
func teach(a act.Act, row *rules.BookRow) bool {
	id := ids.GiftTaught
	if spell := a.Memory.Spell(row.Kind); spell != nil {
		if spell.Turns == item.Forever || spell.Turns > a.Rules.Books.RefreshBelow {
			return false
		}
		id = act.If(spell.Turns == 0, ids.GiftRestored, ids.GiftRenewed)
	}
	shared.Learn(a, row, a.Rules.Books.StartMemory)
	a.TellAbout(id, item.Book.Of(row.Kind))
	return true
}

// A Streak counts a god's latest gifts for [Sacrifice]. A positive n means n weapons in a row, and a
// negative one means that many other things. A game starts it at 0, and saves it.
type Streak int

// Sacrifice chooses a god's gift for a sacrifice, when that is not an artifact, and updates the streak.
// The hero's role must have the trait "offered-books", as in EvilHack.
// For any other role the error is [item.ErrUnsupported].
//
// Half of the gifts are of the class [item.Weapon]. There are never three weapons in a row, nor three
// other things. One in three of the other things is a blessed book, chosen as for [Gift]. The rest are
// of the class [item.Other].
//
// A "peaceful-scholar" who is [item.Weaponless] also gets a book in place of a weapon. A hero who
// can get no book from [Gift] gets none here.
func Sacrifice(s *item.Scene, streak *Streak) (find loot.Find, err error) {
	if streak == nil {
		return loot.Find{}, fmt.Errorf("%w: nil streak", item.ErrInvalid)
	}
	err = act.Alone(s, func(a act.Act) {
		if !a.Role().Has(variant.OfferedBooks) {
			a.Report(act.Unsupported(s.Rules, "books for the sacrifices of a "+string(s.Hero.Role)))
			return
		}
		var bookish bool
		if *streak <= -2 || *streak < 2 && rng.OneIn(s.Dice, 2) {
			find.Class, *streak = item.Weapon, max(*streak, 0)+1
			bookish = a.Role().Has(variant.PeacefulScholar) && a.Is(item.Weaponless)
		} else {
			find.Class, *streak = item.Other, min(*streak, 0)-1
			bookish = rng.OneIn(s.Dice, 3)
		}
		if bookish && !bookless(a) {
			if book, err := chooseGift(a); !a.Refuse(err) {
				find = loot.Find{Class: item.Book, Item: book}
			}
		}
	})
	return find, err
}
