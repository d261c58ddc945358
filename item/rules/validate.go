package rules

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/item/rules/quirk"
)

// ErrInvalidRuleset is the cause of every error from [Ruleset.Validate] and [Parse].
var ErrInvalidRuleset = errors.New("invalid ruleset")

// The limits keep every sum and product in the rules within 32 bits.
const (
	maxRows   = 1000
	maxFigure = 1_000_000
	maxName   = 200
)

// Validate reports the first thing in the ruleset that makes no sense, and names
// its row or switch as JSON spells it:
//
//	invalid ruleset: books.rows["dig"].level: 0 is not from 1 to 7
//
// Call it once after changing a ruleset; actions trust the one they are given. It
// refuses:
//
//   - a value that is none of its enum's constants, and an unknown trait or quirk;
//   - a school of the game's own, unless both a book and a role name it;
//   - two kinds, looks, roles or the like that differ at most in case and spacing;
//   - fewer covers or labels than there are kinds to deal them to;
//   - a catalogue without blank paper, an oil lamp, or anything to choose at random;
//   - a book that can be studied but is not of level 1 to 7;
//   - a table that names a missing kind, which is also an [ErrUnknownKind];
//   - a kit with a random item that no kind can fill;
//   - a negative figure or one above a million, a list of over 1000 rows, and a name
//     of over 200 bytes. Figures that the rules multiply have lower limits, which the
//     error states.
func (r *Ruleset) Validate() error {
	if r == nil {
		return faultf("it is nil").err()
	}
	// The later checks compare rows with each other, and count on the limits.
	if f := checkValues(reflect.ValueOf(r).Elem()); f != nil {
		return f.err()
	}
	return cmp.Or(
		r.checkBooks().in("books"), r.checkScrolls().in("scrolls"), r.Lamps.check().in("lamps"),
		within("aimedFactor", r.Fire.AimedFactor, 0, 100).in("fire"), r.Writing.check().in("writing"),
		r.eachReference(r.checkReference), r.Loot.check().in("loot"), r.Prices.check().in("prices"),
		distinct("roles", r.Roles), each("roles", r.Roles, r.checkRole),
	).err()
}

// checkValues holds every value to what its type allows.
func checkValues(v reflect.Value) *fault {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if f := checkValues(v.Field(i)); f != nil {
				return f.in(keyOf(v.Type().Field(i)))
			}
		}
	case reflect.Slice:
		if v.Len() > maxRows {
			return tooMany(v.Len())
		}
		for i := range v.Len() {
			if f := checkValues(v.Index(i)); f != nil {
				return f.at(nameOf(v.Index(i)), i)
			}
		}
	case reflect.Map:
		for _, q := range slices.Sorted(maps.Keys(v.Interface().(quirk.Set))) {
			if !vocabulary()[v.Type().Key()].Has(string(q)) {
				return faultf("unknown quirk %.60q", q)
			}
		}
	case reflect.Int:
		return within("", int(v.Int()), 0, maxFigure)
	case reflect.String:
		return checkText(v.String(), vocabulary()[v.Type()])
	}
	return nil
}

func tooMany(rows int) *fault { return faultf("%d rows are more than %d", rows, maxRows) }

func checkText(text string, choices Set[string]) *fault {
	switch {
	case len(text) > maxName:
		return faultf("a name of %d bytes is longer than %d", len(text), maxName)
	case choices != nil && !choices.Has(text):
		return faultf("%q is none of %q", text, choices)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) || text != strings.TrimSpace(text):
		return faultf("%q has unprintable characters or space at an end", text)
	}
	return nil
}

func within(field string, n, least, most int) *fault {
	if n < least || n > most {
		return faultf("%d is not from %d to %d", n, least, most).in(field)
	}
	return nil
}

// need reports a lack unless the condition holds.
func need(condition bool, field, lack string) *fault {
	if condition {
		return nil
	}
	return faultf("%s", lack).in(field)
}

// distinct reports a row without a name, or with that of an earlier one.
func distinct[R any](field string, rows []R) *fault {
	taken := map[string]bool{}
	return each(field, rows, func(row *R) *fault {
		name := fold(nameOf(reflect.ValueOf(row).Elem()))
		f := cmp.Or(need(name != "", "", "it has no name"), need(!taken[name], "", "it is a duplicate"))
		taken[name] = true
		return f
	})
}

func checkTraits(traits, known Traits) *fault {
	for _, trait := range traits {
		if !known.Has(trait) {
			return faultf("%q is none of %q", trait, known).in("traits")
		}
	}
	return nil
}
