// Package quirk names the small ways in which other versions and variants differ from NetHack
// 5.0.0. A quirk may be a different order of rolls, an old bug, or a missing message. Quirks exist
// so that a ruleset can match its game roll for roll. The package is internal, because
// everything that a designer would tune is a field of the ruleset.
//
// NetHack 5.0.0 has no quirks. The comment on each quirk says what happens when a ruleset has it.
// The strings are public, as the keys of "quirks" in a ruleset's JSON, so never change one.
package quirk

import "slices"

// A Quirk is one small difference from NetHack 5.0.0.
type Quirk string

// All returns every quirk, grouped by topic.
func All() []Quirk { return slices.Concat(general, books, spells, lamps, scrolls, fire, goods) }

// A Set holds the quirks that a ruleset has. The zero value is an empty set that is ready to use.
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
