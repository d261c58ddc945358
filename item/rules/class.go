package rules

import (
	"slices"
	"unicode/utf8"
)

// A ClassRow is a class of the game's own, such as potions or wands. Its items are item.Gear; see docs/classes.md.
type ClassRow struct {
	// Class is the noun for its items, in lower case. It may be anything but book, scroll, lamp or marker.
	Class Class `json:"class"`

	// Use says what using an item spends. Without one, the item is the game's to wear or wield.
	Use Usage `json:"use,omitempty"`

	// Symbol is the one character that stands for the class on the map.
	Symbol string `json:"symbol,omitempty"`

	// Looks, such as "murky", are shuffled among the kinds that have no fixed Look. With none, they need no
	// identifying.
	Looks []Look `json:"looks,omitempty"`

	// Beatitudes is the odds that a new item is blessed or cursed. Without any, none is.
	Beatitudes Beatitudes `json:"beatitudes,omitzero"`

	Rows []GearRow `json:"rows"`
}

// A Usage says what using an item of a game's own class spends.
type Usage string

// The usages.
const (
	Consumed Usage = "consumed" // one item of the stack, as for a potion
	Charged  Usage = "charged"  // one of the item's charges, as for a wand
)

// A GearRow is one kind of a game's own class.
type GearRow struct {
	Row

	// Charges is what a new item has, if its class is charged.
	Charges Dice `json:"charges,omitempty"`

	// Spell is what using the item does. If it is empty, the host gets an event.Special.
	Spell Spell `json:"spell,omitzero"`
}

// Class returns the row of one of the game's own classes, or nil.
func (r *Ruleset) Class(class Class) *ClassRow {
	if r == nil {
		return nil
	}
	for i := range r.Classes {
		if r.Classes[i].Class == class {
			return &r.Classes[i]
		}
	}
	return nil
}

// Find returns the row of a kind, or nil. c may be nil.
func (c *ClassRow) Find(kind Kind) *GearRow {
	if c == nil {
		return nil
	}
	for i := range c.Rows {
		if c.Rows[i].Kind == kind {
			return &c.Rows[i]
		}
	}
	return nil
}

// AllClasses returns the classes that can have rows: [Book], [Scroll], [Lamp], [Marker], "potion" for
// the potion of oil, and then the game's own.
func (r *Ruleset) AllClasses() []Class {
	classes := []Class{Book, Scroll, Lamp, Marker, potionClass}
	for i := 0; r != nil && i < len(r.Classes); i++ {
		if class := r.Classes[i].Class; !slices.Contains(classes, class) {
			classes = append(classes, class)
		}
	}
	return classes
}

// Symbol returns the map character of a class, which may be the game's own.
func (r *Ruleset) Symbol(class Class) rune {
	if own := r.Class(class); own != nil && own.Symbol != "" {
		symbol, _ := utf8.DecodeRuneInString(own.Symbol)
		return symbol
	}
	return class.Symbol()
}

// Looks returns a new list of the looks that are shuffled in a class.
func (r *Ruleset) Looks(class Class) (looks []Look) {
	switch own := r.Class(class); {
	case r == nil:
	case class == Scroll:
		return append(looks, r.Scrolls.Labels...)
	case class == Book:
		looks = slices.Grow(looks, len(r.Books.Covers))
		for i := range r.Books.Covers {
			looks = append(looks, r.Books.Covers[i].Look)
		}
	case own != nil:
		return append(looks, own.Looks...)
	}
	return looks
}

func (c *ClassRow) unshare() {
	unshare(&c.Looks)
	c.Rows = cloneEach(c.Rows, func(row *GearRow) { row.unshare(); row.Spell.unshare() })
}
