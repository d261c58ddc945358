package rules

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/spelling"
)

// This file has the checks of one field. Each takes the field's key in JSON, and allocates nothing
// unless it finds a fault.

// The limits keep every sum and product in the rules within 32 bits.
const (
	maxRows   = 1000
	maxFigure = 1_000_000
	maxName   = 200
)

// need reports a lack unless the condition holds.
func need(condition bool, field, lack string) *fault {
	if condition {
		return nil
	}
	return lacking(field, lack)
}

func lacking(field, lack string) *fault { return faultf("%s", lack).in(field) }

func within(field string, n, least, most int) *fault {
	if n < least || n > most {
		return outside(field, n, least, most)
	}
	return nil
}

func outside(field string, n, least, most int) *fault {
	return faultf("%d is not from %d to %d", n, least, most).in(field)
}

// count checks a number that has no limits but the general ones.
func count(field string, n int) *fault { return within(field, n, 0, maxFigure) }

func counts(field string, list []int) *fault {
	return each(field, list, func(n *int) *fault { return count("", *n) })
}

// text checks a name that is the game's to choose.
func text[S ~string](field string, name S) *fault {
	switch s := string(name); {
	case len(s) > maxName:
		return faultf("a name of %d bytes is too long: the most is %d", len(s), maxName).in(field)
	case !printable(s) || s != strings.TrimSpace(s):
		return faultf("%q has unprintable characters or space at an end", s).in(field)
	}
	return nil
}

func printable(s string) bool {
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' {
			return utf8.ValidString(s) && !strings.ContainsFunc(s, unicode.IsControl)
		}
	}
	return true
}

func texts[S ~string](field string, names []S) *fault {
	return each(field, names, func(name *S) *fault { return text("", *name) })
}

// oneOf checks that a value is one of its type's constants.
func oneOf[T ~string](field string, value T) *fault {
	return among(field, string(value), vocabulary()[reflect.TypeFor[T]()])
}

// noneOr is oneOf for a field that may be left empty.
func noneOr[T ~string](field string, value T) *fault {
	if value == "" {
		return nil
	}
	return oneOf(field, value)
}

// eachOneOf is oneOf for a list.
func eachOneOf[T ~string](field string, values []T) *fault {
	return each(field, values, func(value *T) *fault { return oneOf("", *value) })
}

func among[T ~string](field string, value T, choices []T) *fault {
	if slices.Contains(choices, value) {
		return nil
	}
	return faultf("%.60q is none of %q%s", value, choices, didYouMean(value, choices)).in(field)
}

// didYouMean returns the end of a message about an unknown word, which is empty unless a known one is close.
func didYouMean[S ~string](word S, known []S) string {
	candidates := make([]string, len(known))
	for i, candidate := range known {
		candidates[i] = string(candidate)
	}
	if near := spelling.Suggest(string(word), candidates); near != "" {
		return fmt.Sprintf(": did you mean %q?", near)
	}
	return ""
}

// short checks the length of a list.
func short[R any](field string, rows []R) *fault {
	if len(rows) > maxRows {
		return tooMany(len(rows)).in(field)
	}
	return nil
}

func tooMany(rows int) *fault {
	return faultf("%d rows are too long a list: the most is %d", rows, maxRows)
}

// distinct reports a row without a name, or with that of an earlier one. It leaves a list that is too
// long to the check of its rows.
func distinct[R any](field string, rows []R) *fault {
	if len(rows) > maxRows {
		return nil
	}
	taken := make(map[string]bool, len(rows))
	return each(field, rows, func(row *R) *fault { return claim(taken, leadingName(reflect.ValueOf(row).Elem())) })
}

// claim adds a name to those that are taken, and reports one that is empty or was taken already.
func claim(taken map[string]bool, name string) *fault {
	name, before := fold(name), len(taken)
	taken[name] = true
	return every(need(name != "", "", "it has no name"), need(len(taken) > before, "", "it is a duplicate"))
}
