// Package spelling has the library's own words, such as its conditions and schools, and finds the one
// that a misspelt word was meant to be.
package spelling

import (
	"slices"
	"strings"
	"unicode/utf8"
)

//go:generate go test -run WordsAreListed -update

// A Sort is a sort of word to which a game may add words of its own.
type Sort string

// The sorts.
const (
	Change     Sort = "change"
	Class      Sort = "class"
	Condition  Sort = "condition"
	DamageType Sort = "damage type"
	Feature    Sort = "feature"
	GearTrait  Sort = "trait"
	Material   Sort = "material"
	Race       Sort = "race"
	Region     Sort = "region"
	Role       Sort = "role"
	School     Sort = "school"
	Shop       Sort = "shop"
	Stat       Sort = "stat"
)

// Races and materials have no constants. These are the ones that the built-in games have rules for.
var (
	races = []string{
		"human", "elf", "dwarf", "gnome", "orc", "aasimar", "centaur", "draugr", "drow", "giant", "hobbit", "illithid",
		"kobold", "nymph", "ogre", "tortle", "vampire",
	}
	materials = []string{
		"paper", "leather", "copper", "iron", "bronze", "steel", "silver", "mithril", "gold", "platinum", "metal", "lead",
		"glass", "plastic", "wood", "bone", "stone",
	}
)

// Words returns the library's words of the sort, which are in lower case. The caller must not change the list.
func (s Sort) Words() []string {
	switch s {
	case Race:
		return races
	case Material:
		return materials
	}
	return declared[s]
}

// NearMiss returns the library's word for which a word is probably a misspelling, or "". That takes a
// word of five letters or more that is one edit from the library's.
func (s Sort) NearMiss(word string) string {
	if word = Fold(word); utf8.RuneCountInString(word) < 5 || slices.Contains(s.Words(), word) {
		return ""
	}
	return nearest(word, s.Words(), 1)
}

// Suggest returns the known word to propose in place of an unknown one, or "" if none is close. It
// allows one edit in a word of four to six letters, and two in a longer one.
func Suggest(word string, known []string) string {
	word = Fold(word)
	return nearest(word, known, min(2, (utf8.RuneCountInString(word)-1)/3))
}

// Fold makes words equal that differ only in letter case and spacing.
func Fold(word string) string {
	previous, capitals := byte(' '), false
	for _, c := range []byte(word) {
		if c < ' ' || c > '~' || c == ' ' && previous == ' ' {
			return strings.ToLower(strings.Join(strings.Fields(word), " "))
		}
		previous, capitals = c, capitals || 'A' <= c && c <= 'Z'
	}
	if capitals {
		word = strings.ToLower(word)
	}
	return strings.TrimSuffix(word, " ")
}

// Same reports whether two words differ at most in letter case.
func Same[W ~string](a, b W) bool { return len(a) == len(b) && strings.EqualFold(string(a), string(b)) }

// Lookup returns what a map has for a word in any letter case.
func Lookup[W ~string, V any](m map[W]V, word W) V { return m[Key(m, word)] }

// Key returns a word as a map spells it, or unchanged if the map lacks it. The word's own spelling wins, and then
// the first in order.
func Key[W ~string, V any](m map[W]V, word W) W {
	if _, found := m[word]; found {
		return word
	}
	best := word
	for key := range m {
		if Same(key, word) && (best == word || key < best) {
			best = key
		}
	}
	return best
}

// nearest returns the first of the known words that are fewest edits away, if that is at most limit.
func nearest(word string, known []string, limit int) (near string) {
	typed := []rune(word)
	for _, candidate := range known {
		if gap := utf8.RuneCountInString(candidate) - len(typed); max(gap, -gap) > limit {
			continue
		}
		if n := edits(typed, []rune(Fold(candidate))); n <= limit {
			near, limit = candidate, n-1
		}
	}
	return near
}

// edits counts the steps that turn a into b. A step inserts, deletes or replaces a letter, or swaps two neighbors.
func edits(a, b []rune) int {
	older, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, above, row = above, row, older
		row[0] = i + 1
		for j := range b {
			switch row[j+1] = 1 + min(above[j], above[j+1], row[j]); {
			case a[i] == b[j]:
				row[j+1] = above[j]
			case i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j]:
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
