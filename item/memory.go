package item

import (
	"maps"
	"slices"

	"github.com/inkwick/inkwick/item/rules"
)

// Memory holds what the hero has learned: spells, kinds of item, and the progress of a study. The
// library keeps it up to date. It is plain data, which a game must save. The zero value is a hero who
// knows nothing.
type Memory struct {
	// Spells are the spells that the hero has learned, in the order of the casting menu.
	Spells []Spell `json:"spells,omitempty"`

	// Cooldowns has the turns that must pass before a spell can be cast again.
	Cooldowns map[Kind]int `json:"cooldowns,omitempty"`

	// Discoveries are the kinds of item that the hero has identified, earliest first.
	Discoveries []Type `json:"discoveries,omitempty"`

	// Names are the names that the player has given to kinds of item. See Call.
	Names map[Type]string `json:"names,omitempty"`

	// Labels are the kinds of scroll whose label the hero has seen.
	Labels rules.Set[Kind] `json:"labels,omitempty"`

	// Wards are the signs that the hero has learned to draw. Only a variant of NetHack has them.
	Wards rules.Set[Ward] `json:"wards,omitempty"`

	// Study is the hero's progress in the book that was last studied.
	Study Study `json:"study,omitzero"`

	// LastTicket is the most recent ticket that the library has handed out for this hero.
	LastTicket Ticket `json:"lastTicket,omitempty"`
}

// A Spell is a spell that the hero has learned. Its Kind is that of the book that teaches it.
type Spell struct {
	Kind Kind `json:"kind"`

	// Turns is the number of turns until the hero forgets the spell, or Forever. At 0 the spell is
	// forgotten, but it stays in the list.
	Turns int `json:"turns"`
}

// Forever is a number of turns that never runs out. In Spell.Turns it marks a spell that is never
// forgotten, such as one that a god has granted for good. In Timers it marks a condition with no
// time limit.
const Forever = -1

// A Ward is a protective sign that the hero draws on the ground, such as "pentagram". Only a variant
// of NetHack has wards.
type Ward string

// A Study records how far the hero has got in a spellbook, as a bookmark does. The hero can go on from
// there after an interruption of any length.
//
// When a study starts, the library writes a new [Ticket] into both the Study and the book. The ticket
// tells identical books apart, and still does so after the game is saved and loaded.
type Study struct {
	// Ticket is 0 if there is no study to go on with.
	Ticket Ticket `json:"ticket,omitempty"`

	// Steps is the number of steps that the study had when it began. Left is the number that remain.
	// Left can be more than Steps if the hero has since opened another book and backed out of it.
	Steps int `json:"steps,omitempty"`
	Left  int `json:"left,omitempty"`

	// Extra is the number of steps by which a long study is longer than an ordinary one.
	Extra int `json:"extra,omitempty"`

	// Cover reports that the hero is studying the ward on the book's cover, and not the spell
	// inside.
	Cover bool `json:"cover,omitempty"`
}

// A Ticket links a [Study] to its book. Different heroes get different tickets, so they can trade books.
type Ticket int64

// Knows reports whether a type is among the Discoveries. [Scene.Identified] also counts the types that
// are known from the start.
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

// Spell returns the hero's spell of the given kind, or nil if the hero has never learned it. The
// result points into Spells, so a change to it changes the memory.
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
