package item

import (
	"maps"
	"slices"

	"github.com/inkwick/inkwick/item/rules"
)

// Memory holds what the hero has learned, and the library keeps it up to date. Its methods send no events. It is
// plain data, which a game must save. The zero value knows nothing.
type Memory struct {
	Spells      []Spell         `json:"spells,omitempty"`      // in the order of the casting menu
	Cooldowns   map[Kind]int    `json:"cooldowns,omitempty"`   // the turns until a spell can be cast again
	Discoveries []Type          `json:"discoveries,omitempty"` // the identified kinds, earliest first
	Names       map[Type]string `json:"names,omitempty"`       // the player's names for kinds; see Call
	Labels      rules.Set[Kind] `json:"labels,omitempty"`      // the scrolls whose label the hero has seen
	Wards       rules.Set[Ward] `json:"wards,omitempty"`       // those that the hero can draw

	Study Study `json:"study,omitzero"`

	LastTicket Ticket `json:"lastTicket,omitempty"`
}

// A Spell is one that the hero has learned. Its Kind is that of its book.
type Spell struct {
	Kind Kind `json:"kind"`

	// Turns is the time until the hero forgets the spell, or Forever. At 0 it is forgotten, but stays in the list.
	Turns int `json:"turns"`
}

// Forever is a number of turns that never runs out, for a [Spell] or in [Timers].
const Forever = -1

// A Ward is a protective sign in dNetHack, such as "pentagram".
type Ward string

// A Study is the hero's bookmark in the last book studied. It survives any interruption.
type Study struct {
	Ticket Ticket `json:"ticket,omitempty"` // 0 if there is no study to go on with

	// Steps is the length of the study when it began, and Left is what remains. Left can be more, if the hero has
	// since opened another book and backed out.
	Steps int `json:"steps,omitempty"`
	Left  int `json:"left,omitempty"`

	Extra int  `json:"extra,omitempty"` // steps added by nethack.ReadFor
	Cover bool `json:"cover,omitempty"` // the hero studies the cover's Ward, and not the spell
}

// A Ticket is a number that a [Study] shares with its book. It tells identical books apart, even after a save or a
// trade between heroes.
type Ticket int64

// Knows reports whether a type is among the Discoveries. See also [Scene.Identified].
func (m *Memory) Knows(t Type) bool { return m != nil && slices.Contains(m.Discoveries, t) }

// Discover marks types as identified.
func (m *Memory) Discover(types ...Type) {
	for _, t := range types {
		if !m.Knows(t) {
			m.Discoveries = append(m.Discoveries, t)
		}
	}
}

// Forget makes a type unidentified again, and removes the player's name for it.
func (m *Memory) Forget(t Type) {
	m.Discoveries = slices.DeleteFunc(m.Discoveries, func(known Type) bool { return known == t })
	delete(m.Names, t)
}

// Call stores the player's name for a type, as in "a scroll called boom". An empty name removes it.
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

// Spell returns a pointer into Spells, or nil if the hero has never learned the spell.
func (m *Memory) Spell(kind Kind) *Spell {
	for i := range m.Spells {
		if m.Spells[i].Kind == kind {
			return &m.Spells[i]
		}
	}
	return nil
}

// Clone returns a deep copy of m.
func (m *Memory) Clone() *Memory {
	c := *m
	c.Spells, c.Discoveries, c.Names = slices.Clone(m.Spells), slices.Clone(m.Discoveries), maps.Clone(m.Names)
	c.Labels, c.Wards = slices.Clone(m.Labels), slices.Clone(m.Wards)
	c.Cooldowns = maps.Clone(m.Cooldowns)
	return &c
}
