package rules

import (
	"errors"
	"fmt"
	"strings"
)

// ErrUnknownKind is wrapped by every error about a kind that the ruleset lacks.
var ErrUnknownKind = errors.New("unknown kind")

// A Kind names what an item really is, without its class, such as "force bolt" or "oil lamp".
type Kind string

// A Class is a broad sort of item, such as "scroll"; see package item.
type Class string

// The library has rules for these classes. A marker is a pen that writes scrolls and books.
const (
	Book   Class = "book"
	Scroll Class = "scroll"
	Lamp   Class = "lamp"
	Marker Class = "marker"
)

// The classes of the items that a game makes itself, and describes as item.Gear.
const (
	potionClass Class = "potion"
	armorClass  Class = "armor"
	weaponClass Class = "weapon" // also a tool that is made to be fought with
	wandClass   Class = "wand"
	ringClass   Class = "ring"
	toolClass   Class = "tool"
	foodClass   Class = "food"
	gemClass    Class = "gem"
	amuletClass Class = "amulet"
	goldClass   Class = "gold"
	otherClass  Class = "other"
)

// Of returns the type of a kind in this class.
func (c Class) Of(kind Kind) Type { return Type{c, kind} }

// Symbol returns NetHack's map character for the class, or ']' if it has none.
func (c Class) Symbol() rune {
	if symbol, ok := symbols[c]; ok {
		return symbol
	}
	return ']'
}

var symbols = map[Class]rune{
	Book: '+', Scroll: '?', Lamp: '(', Marker: '(', potionClass: '!', armorClass: '[', weaponClass: ')',
	wandClass: '/', ringClass: '=', toolClass: '(', foodClass: '%', gemClass: '*', amuletClass: '"', goldClass: '$',
}

// A Type is a kind together with its class, which tells the book of light from the scroll of light. As text it is
// "class/kind".
type Type struct {
	Class Class
	Kind  Kind
}

// String returns the type as "class/kind".
func (t Type) String() string { return string(t.Class) + "/" + string(t.Kind) }

// MarshalText implements encoding.TextMarshaler.
func (t Type) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Type) UnmarshalText(text []byte) error {
	class, kind, ok := strings.Cut(string(text), "/")
	if !ok {
		return fmt.Errorf("%w %q: want class/kind", ErrUnknownKind, text)
	}
	*t = Type{Class(class), Kind(kind)}
	return nil
}
