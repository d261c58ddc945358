// Package quirk names the small ways in which a game departs from NetHack
// 5.0.0: the order of dice, old bugs, a message less. They exist so that a
// ruleset can match its game die for die, and most users never touch them. What
// a designer would tune is a field of the ruleset instead.
//
// NetHack 5.0.0 has no quirks.
package quirk

import "slices"

// A Quirk is one departure from NetHack 5.0.0.
type Quirk string

// All returns every quirk, grouped by topic.
func All() []Quirk { return slices.Concat(general, books, lamps, scrolls, fire, goods) }

// A Set is the quirks of a ruleset. The zero value is empty and ready to use.
type Set map[Quirk]bool

// Has reports whether q is in the set.
func (s Set) Has(q Quirk) bool { return s[q] }

// Add puts quirks into the set.
func (s *Set) Add(quirks ...Quirk) {
	if *s == nil {
		*s = Set{}
	}
	for _, q := range quirks {
		(*s)[q] = true
	}
}

// Remove takes quirks out of the set.
func (s *Set) Remove(quirks ...Quirk) {
	for _, q := range quirks {
		delete(*s, q)
	}
}
