package item

import (
	"maps"
	"slices"

	"github.com/inkwick/inkwick/item/rules"
)

// Memory is what the library remembers for the hero. It is plain data, to be saved
// with the game. The zero value knows nothing.
type Memory struct {
	// Spells are in the order of the casting menu.
	Spells []Spell `json:"spells,omitempty"`

	// Discoveries are the identified kinds, in the order of discovery.
	Discoveries []Type `json:"discoveries,omitempty"`

	// Names are the player's own names for kinds.
	Names map[Type]string `json:"names,omitempty"`

	// Labels are the kinds of scroll whose label the hero has seen.
	Labels rules.Set[Kind] `json:"labels,omitempty"`

	// Wards are the signs that the hero has learnt to draw.
	Wards rules.Set[Ward] `json:"wards,omitempty"`

	Study Study `json:"study,omitzero"`

	// LastTicket is the latest that was issued; see [Study].
	LastTicket Ticket `json:"lastTicket,omitempty"`
}

// A Spell is one that the hero has learned.
type Spell struct {
	Kind Kind `json:"kind"`

	// Turns is the memory left. At 0 the spell is forgotten but stays in the list.
	Turns int `json:"turns"`
}

// Forever is the [Spell.Turns] of a spell that a god has granted for good.
const Forever = -1

// A Ward is a sign that is drawn on the ground, such as "pentagram".
type Ward string

// A Study is the hero's bookmark. Starting a study writes a fresh ticket into both
// the memory and the book, so it survives saves and tells identical books apart. It
// outlives an interruption for any length of time.
type Study struct {
	// Ticket is 0 if there is no bookmark.
	Ticket Ticket `json:"ticket,omitempty"`

	// Steps is how many the study had when it began, and Left is how many remain. Backing out of
	// another book can leave more than that.
	Steps int `json:"steps,omitempty"`
	Left  int `json:"left,omitempty"`

	// Extra is the steps by which a long study exceeds a plain one.
	Extra int `json:"extra,omitempty"`

	// Cover means that the hero is studying the book's ward and not its contents.
	Cover bool `json:"cover,omitempty"`
}

// A Ticket ties a [Study] to its book.
type Ticket int64

// Knows reports whether a kind has been identified.
func (m *Memory) Knows(t Type) bool { return m != nil && slices.Contains(m.Discoveries, t) }

// Discover marks kinds as identified, without an event.
func (m *Memory) Discover(types ...Type) {
	for _, t := range types {
		if !m.Knows(t) {
			m.Discoveries = append(m.Discoveries, t)
		}
	}
}

// Forget makes a kind unidentified and unnamed again, without an event.
func (m *Memory) Forget(t Type) {
	m.Discoveries = slices.DeleteFunc(m.Discoveries, func(known Type) bool { return known == t })
	delete(m.Names, t)
}

// Call gives a kind the player's name for it. An empty name removes the old one.
func (m *Memory) Call(t Type, name string) {
	switch {
	case name == "":
		delete(m.Names, t)
	case m.Names == nil:
		m.Names = map[Type]string{t: name}
	default:
		m.Names[t] = name
	}
}

// Spell returns the hero's spell of that kind, or nil. The pointer is into Spells.
func (m *Memory) Spell(kind Kind) *Spell {
	for i := range m.Spells {
		if m.Spells[i].Kind == kind {
			return &m.Spells[i]
		}
	}
	return nil
}

// Clone returns a copy that shares nothing with m.
func (m *Memory) Clone() *Memory {
	c := *m
	c.Spells, c.Discoveries, c.Names = slices.Clone(m.Spells), slices.Clone(m.Discoveries), maps.Clone(m.Names)
	c.Labels, c.Wards = slices.Clone(m.Labels), slices.Clone(m.Wards)
	return &c
}
