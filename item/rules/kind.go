package rules

import (
	"errors"
	"fmt"
	"strings"
)

// ErrUnknownKind is the cause of an error about a kind that is not in the
// ruleset's catalogue.
var ErrUnknownKind = errors.New("unknown kind")

// A Kind is the bare name of what an item truly is, within its class: "force
// bolt", "blank paper", "oil lamp".
type Kind string

// A Class is a broad sort of item.
type Class string

// The classes that the library owns.
const (
	Book   Class = "book"
	Scroll Class = "scroll"
	Lamp   Class = "lamp"
	Marker Class = "marker"
)

// The classes of a game's own gear.
const (
	Potion Class = "potion"
	Armor  Class = "armor"
	Weapon Class = "weapon" // also a tool that is made to be fought with
	Wand   Class = "wand"
	Ring   Class = "ring"
	Tool   Class = "tool"
	Food   Class = "food"
	Gem    Class = "gem"
	Amulet Class = "amulet"
	Gold   Class = "gold"
	Other  Class = "other"
)

// Of returns the type of a kind in this class.
func (c Class) Of(kind Kind) Type { return Type{c, kind} }

// Symbol returns the character that NetHack draws for the class, or ']' for a
// class that has none.
func (c Class) Symbol() rune {
	if symbol, ok := symbols[c]; ok {
		return symbol
	}
	return ']'
}

var symbols = map[Class]rune{
	Book: '+', Scroll: '?', Lamp: '(', Marker: '(', Potion: '!', Armor: '[', Weapon: ')',
	Wand: '/', Ring: '=', Tool: '(', Food: '%', Gem: '*', Amulet: '"', Gold: '$',
}

// A Type is a kind together with its class, which tells the book of light from
// the scroll. Its text form is "class/kind".
type Type struct {
	Class Class
	Kind  Kind
}

// String returns the text form.
func (t Type) String() string { return string(t.Class) + "/" + string(t.Kind) }

// MarshalText returns the text form.
func (t Type) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the text form.
func (t *Type) UnmarshalText(text []byte) error {
	class, kind, ok := strings.Cut(string(text), "/")
	if !ok {
		return fmt.Errorf("%w %q: want class/kind", ErrUnknownKind, text)
	}
	*t = Type{Class(class), Kind(kind)}
	return nil
}
