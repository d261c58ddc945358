package rules

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/quirk"
)

// ErrInvalidRuleset is wrapped by every error from [Ruleset.Validate] and [Parse].
var ErrInvalidRuleset = errors.New("invalid ruleset")

// The limits keep every sum and product in the rules within 32 bits.
const (
	maxRows   = 1000
	maxFigure = 1_000_000
	maxName   = 200
)

// Validate reports everything in the ruleset that makes no sense. Call it once after you change a
// ruleset, because actions trust the one that they are given.
//
// The error has a line for each fault, up to 100. A line names the row or setting as JSON spells it:
//
//	invalid ruleset: books.rows["dig"].level: 0 is not from 1 to 7
//	invalid ruleset: lamps.radius: 5000 is not from 1 to 100
//
// These are faults:
//
//   - A value is none of its type's constants, or a trait or quirk is unknown.
//   - Two kinds, looks, roles or the like differ at most in letter case and spacing.
//   - There are some covers or labels, but fewer than the kinds that need one.
//   - A class has kinds, but none of them has a frequency.
//   - A book that can be studied is not of level 1 to 7.
//   - Some spells have a school, and another has none.
//   - The ruleset has roles, and a school of the game's own is not named by both a book and a role.
//     That catches a misspelt school.
//   - There is a magic lamp, but no oil lamp for it to turn into.
//   - A table names a kind that the ruleset lacks. That error is also an [ErrUnknownKind].
//   - A starting kit has a random item that no kind can fill.
//   - A number is negative or above a million. Numbers that the rules multiply have lower limits, which
//     the error states.
//   - A list has over 1000 rows, or a name over 200 bytes. Validate then does not go on to compare rows
//     with each other.
func (r *Ruleset) Validate() error {
	if r == nil {
		return faultf("it is nil").err()
	}
	// The later checks compare rows with each other, and count on the limits.
	values := checkValues(reflect.ValueOf(r).Elem())
	if errors.Is(values.err(), errTooLong) {
		return values.err()
	}
	sense := every(
		r.checkBooks().in("books"), r.checkCasting().in("casting"), r.checkScrolls().in("scrolls"), r.Lamps.check().in("lamps"),
		r.checkClasses(),
		within("aimedFactor", r.Fire.AimedFactor, 0, 100).in("fire"), r.Writing.check().in("writing"),
		r.eachReference(r.checkReference), r.checkSupply(), r.Loot.check().in("loot"), r.Prices.check().in("prices"),
		distinct("roles", r.Roles), each("roles", r.Roles, r.checkRole),
	)
	// A value that its type does not allow fails the later checks too, and is reported once.
	return values.and(sense.beside(values)).err()
}

// checkValues holds every value to what its type allows.
func checkValues(v reflect.Value) (all *fault) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if f := checkValues(v.Field(i)); f != nil {
				all = all.and(f.in(keyOf(v.Type().Field(i))))
			}
		}
	case reflect.Slice:
		if v.Len() > maxRows {
			return tooMany(v.Len())
		}
		for i := range v.Len() {
			if f := checkValues(v.Index(i)); f != nil {
				all = all.and(f.at(nameOf(v.Index(i)), i))
			}
		}
	case reflect.Map:
		for _, q := range slices.Sorted(maps.Keys(v.Interface().(quirk.Set))) {
			if !vocabulary()[v.Type().Key()].Has(string(q)) {
				all = all.and(faultf("unknown quirk %.60q", q))
			}
		}
	case reflect.Int:
		if v.Type() == reflect.TypeFor[Handicap]() {
			return within("", int(v.Int()), -1000, 1000)
		}
		return within("", int(v.Int()), 0, maxFigure)
	case reflect.String:
		return checkText(v.String(), vocabulary()[v.Type()])
	}
	return all
}

// errTooLong marks a list or name that is past its limit.
var errTooLong = errors.New("too long")

func tooMany(rows int) *fault {
	return faultf("%d rows are %w a list: the most is %d", rows, errTooLong, maxRows)
}

func checkText(text string, choices Set[string]) *fault {
	switch {
	case len(text) > maxName:
		return faultf("a name of %d bytes is %w: the most is %d", len(text), errTooLong, maxName)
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
		f := every(need(name != "", "", "it has no name"), need(!taken[name], "", "it is a duplicate"))
		taken[name] = true
		return f
	})
}

func checkTraits(traits, known Traits) (all *fault) {
	for _, trait := range traits {
		if !known.Has(trait) {
			all = all.and(faultf("%q is none of %q", trait, known))
		}
	}
	return all.in("traits")
}
