package item

import (
	"maps"
	"slices"

	"github.com/inkwick/inkwick/item/rules"
)

// Memory holds what the hero has learned, and the library keeps it up to date. It is plain data, which a game must
// save. The zero value knows nothing.
type Memory struct {
	// Spells are in the order of the casting menu.
	Spells []Spell `json:"spells,omitempty"`

	// Cooldowns has the turns that must pass before a spell can be cast again.
	Cooldowns map[Kind]int `json:"cooldowns,omitempty"`

	// Discoveries are the identified kinds, earliest first.
	Discoveries []Type `json:"discoveries,omitempty"`

	// Names are the player's own names for kinds; see Call.
	Names map[Type]string `json:"names,omitempty"`

	// Labels are the kinds of scroll whose label the hero has seen.
	Labels rules.Set[Kind] `json:"labels,omitempty"`

	// Wards are the signs that the hero can draw.
	Wards rules.Set[Ward] `json:"wards,omitempty"`

	Study Study `json:"study,omitzero"`

	// LastTicket is the latest that this hero was given.
	LastTicket Ticket `json:"lastTicket,omitempty"`
}

// A Spell is a spell that the hero has learned. Its Kind is that of the book that teaches it.
type Spell struct {
	Kind Kind `json:"kind"`

	// Turns is the time until the hero forgets the spell, or Forever. At 0 it is forgotten, but stays in the list.
	Turns int `json:"turns"`
}

// Forever is a number of turns that never runs out, for a [Spell] or in [Timers].
const Forever = -1

// A Ward is a protective sign, such as "pentagram". Only the rules of dNetHack have them.
type Ward string

// A Study is the hero's bookmark in the spellbook that was last studied. It lasts through any interruption.
type Study struct {
	// Ticket is 0 if there is no study to go on with.
	Ticket Ticket `json:"ticket,omitempty"`

	// Steps is the length of the study when it began, and Left is what remains. Left can be more, if the hero has
	// since opened another book and backed out.
	Steps int `json:"steps,omitempty"`
	Left  int `json:"left,omitempty"`

	// Extra is the steps added by nethack.ReadFor.
	Extra int `json:"extra,omitempty"`

	// Cover reports that the hero is studying the Ward on the cover, and not the spell.
	Cover bool `json:"cover,omitempty"`
}

// A Ticket is a number that a [Study] shares with its book. It tells identical books apart, even after a save or a
// trade between heroes.
type Ticket int64

// Knows reports whether a type is among the Discoveries. See also [Scene.Identified].
func (m *Memory) Knows(t Type) bool { return m != nil && slices.Contains(m.Discoveries, t) }

// Discover marks types of item as identified. It sends no event.
func (m *Memory) Discover(types ...Type) {
	for _, t := range types {
		if !m.Knows(t) {
			m.Discoveries = append(m.Discoveries, t)
		}
	}
}

// Forget makes a type of item unidentified again, and removes the player's name for it. It sends no
// event.
func (m *Memory) Forget(t Type) {
	m.Discoveries = slices.DeleteFunc(m.Discoveries, func(known Type) bool { return known == t })
	delete(m.Names, t)
}

// Call stores the player's name for a type of item, as in "a scroll called boom". An empty name
// removes the old one.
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
