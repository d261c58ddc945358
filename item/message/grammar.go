package message

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/inkwick/inkwick/internal/engine/english"
)

// A grammar is what a catalogue's tag says about its numbers and sounds. The zero value is English.
type grammar struct {
	tag     language.Tag
	foreign bool
}

// grammarOf returns English for a tag that names no language, such as "pirate".
func grammarOf(tag string) grammar {
	parsed, base, known := parseTag(tag)
	return grammar{parsed, known && base.String() != "en"}
}

// A category is one of Unicode's plural categories: a set of numbers after which a noun has the same form.
type category string

// Most languages have these two. The form for other also stands in for any plural form that a term lacks.
const (
	one   category = "one"
	other category = "other"
)

var categories = [...]category{
	plural.Other: other, plural.Zero: "zero", plural.One: one, plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

func isCategory(name string) bool { return slices.Contains(categories[:], category(name)) }

// category ignores the sign of n.
func (g grammar) category(n int) category {
	n = max(n, -max(n, -math.MaxInt))
	switch {
	case g.foreign:
		return categories[plural.Cardinal.MatchPlural(g.tag, n, 0, 0, 0, 0)]
	case n == 1:
		return one
	}
	return other
}

// ofStack returns the category of the noun for a stack. A single item has the plain word in any language.
func (g grammar) ofStack(count int) category {
	if count <= 1 {
		return one
	}
	return g.category(count)
}

// counts returns 1, and the smallest larger count of each category.
func (g grammar) counts() []int {
	counts, met := []int{1}, map[category]bool{}
	for n := 2; n <= 100; n++ {
		if c := g.category(n); !met[c] {
			counts, met[c] = append(counts, n), true
		}
	}
	return counts
}

// has reports whether a line or a term in this language has a use for a category.
func (g grammar) has(c category) bool {
	return c == other || slices.ContainsFunc(append(g.counts(), 0), func(n int) bool { return g.category(n) == c })
}

// regularPlural is for a word that was given no plural. Only one in Latin script gets an ending.
func (g grammar) regularPlural(word string) string {
	at := strings.LastIndexFunc(word, unicode.IsLetter)
	last, _ := utf8.DecodeRuneInString(word[max(at, 0):])
	switch {
	case !unicode.Is(unicode.Latin, last), g.foreign && strings.ContainsRune("sxz", last):
		return word
	case g.foreign:
		return word + "s"
	}
	return english.Plural(word)
}

// list joins two words or more.
func (g grammar) list(words []string) string {
	last := len(words) - 1
	switch base, _ := g.tag.Base(); {
	case !g.foreign:
		return strings.Join(words[:last], ", ") + " and " + words[last]
	case base.String() == "zh", base.String() == "ja":
		return strings.Join(words, "、")
	}
	return strings.Join(words, ", ")
}

// vowels has the Latin, Greek and Cyrillic ones, in lower case, except those of plain ASCII.
const vowels = "àáâãäåāăąæèéêëēėęěìíîïīįıòóôõöøōőœùúûüūůűų" + "αάεέηήιίοόυύωώ" + "аэиіоуы"

// startsWithVowel goes by the sound in English, as in "a union", and elsewhere by the letter, as in "d'union".
func (g grammar) startsWithVowel(text []byte) bool {
	first, _ := utf8.DecodeRune(text)
	switch first = unicode.ToLower(first); {
	case first >= utf8.RuneSelf:
		return strings.ContainsRune(vowels, first)
	case g.foreign:
		return strings.ContainsRune("aeiou", first)
	}
	return english.TakesAn(text)
}
