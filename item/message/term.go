package message

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// A glossary is a group of terms, named by what stands before the slash in their keys.
type glossary string

// The glossaries. The first five have the kinds of a class.
const (
	books   = glossary(item.Book)
	scrolls = glossary(item.Scroll)
	lamps   = glossary(item.Lamp)
	markers = glossary(item.Marker)
	potions = glossary(item.Potion)

	looks   glossary = "look"
	wards   glossary = "ward"
	schools glossary = "school"
	options glossary = "option"
	body    glossary = "body"
	nouns   glossary = "noun"
	plurals glossary = "plural"
	states  glossary = "state"

	// These have the words of a spell's steps.
	conditions  glossary = "condition"
	damageTypes glossary = "damage-type"
	stats       glossary = "stat"
	changes     glossary = "change"

	// steps has their names, for [Catalogue.Check]. No key names it.
	steps glossary = "step"

	// descriptions has "class/kind" for a kind, and "class" for those that are not identified.
	descriptions glossary = "description"
)

var glossaries = []string{
	string(books), string(scrolls), string(lamps), string(markers), string(potions), string(looks), string(wards),
	string(schools), string(options), string(body), string(nouns), string(plurals), string(states), string(descriptions),
	string(conditions), string(damageTypes), string(stats), string(changes),
}

// A term is an English word in a glossary, in lower case.
type term struct {
	glossary glossary
	word     string
}

func (g glossary) of(word string) term { return term{g, strings.ToLower(norm.NFC.String(word))} }

func (t term) key() notice.ID { return notice.ID(string(t.glossary) + "/" + escape.Replace(t.word)) }

// A bracket that belongs to a term's word has a backslash before it in a key.
var (
	escape   = strings.NewReplacer("[", `\[`, "]", `\]`)
	unescape = strings.NewReplacer(`\[`, "[", `\]`, "]")
)

func asTerm(key notice.ID) (term, bool) {
	group, word, _ := strings.Cut(string(key), "/")
	if g := glossary(strings.TrimSpace(group)); slices.Contains(glossaries, string(g)) || g.isGamesClass() {
		return term{g, unescape.Replace(strings.TrimSpace(word))}, word != ""
	}
	return term{}, false
}

// hasPlural reports whether the term can name a stack.
func (t term) hasPlural() bool {
	return t.glossary == nouns || t.glossary.classNouns() != nil || t.glossary.isGamesClass()
}

// standIn returns the term that serves where a catalogue lacks t, or t itself. With it one term is
// enough to rename books, or a kind of light.
func (t term) standIn() term {
	switch {
	case t == term{nouns, "book"}:
		return term{nouns, "spellbook"}
	case t == term{nouns, "spellbook"}:
		return term{nouns, "book"}
	case t.glossary == lamps:
		return term{nouns, t.word}
	}
	return t
}

// find returns the entry for a term, from the first language that has one.
func (c *Catalogue) find(t term) (entry, bool) {
	for standIn := t.standIn(); c != nil; c = c.fallback {
		terms := c.own().terms
		if e, ok := terms[t]; ok {
			return e, true
		}
		if standIn != t {
			if e, ok := terms[standIn]; ok {
				return e, true
			}
		}
	}
	return entry{}, false
}

// lookUp returns the entry for a word. A word that has none stays as it is, except that a renamed
// class is also renamed within a kind, such as "magic marker".
func (c *Catalogue) lookUp(g glossary, word string) entry {
	if e, ok := c.find(g.of(word)); ok {
		return e
	}
	for _, noun := range g.classNouns() {
		if renamed, ok := c.find(term{nouns, noun}); ok {
			if text, found := replaceWord(word, noun, renamed.text); found {
				return entry{text: text}.like(renamed)
			}
		}
	}
	return entry{text: word}
}

// classNouns returns the words for the class whose kinds g has.
func (g glossary) classNouns() []string {
	switch g {
	case books:
		return bookNouns
	case scrolls:
		return scrollNouns
	case lamps:
		return lampNouns
	case markers:
		return markerNouns
	}
	return nil
}

var (
	bookNouns   = []string{"spellbook", "book"}
	scrollNouns = []string{"scroll"}
	lampNouns   = []string{"lamp", "lantern"}
	markerNouns = []string{"marker"}
)

// replaceWord replaces a whole word, and keeps its capital.
func replaceWord(text, word, replacement string) (replaced string, found bool) {
	at, found := search(text, word, 0)
	if !found {
		return text, false
	}
	start := []byte(text[:at.start] + replacement)
	if first, _ := utf8.DecodeRuneInString(text[at.start:]); unicode.IsUpper(first) {
		start = capitalize(start, at.start)
	}
	return string(start) + text[at.end:], true
}

// counted returns a word as it is for a stack. The category is that of the count, unless one is chosen.
func (c *Catalogue) counted(g glossary, word string, count int, chosen category) entry {
	single := c.lookUp(g, word)
	if count <= 1 || word == "" {
		return single.in(one, single)
	}
	several, rules := c.plural(g.of(word))
	its := cmp.Or(chosen, rules.category(count))
	switch {
	case its == one:
		return single.in(one, single)
	case several.text == "":
		several.text = rules.regularPlural(single.text)
	}
	return single.in(its, several.in(its, several).like(single))
}

// plural returns a word's term in the glossary of plurals, if it has one, and the grammar of the word's language.
// A plural counts only if no earlier language has its own singular.
func (c *Catalogue) plural(t term) (entry, grammar) {
	for ; c != nil; c = c.fallback {
		own := c.own()
		for _, t := range [...]term{t, t.standIn()} {
			if several, ok := own.terms[term{plurals, t.word}]; ok {
				return several, own.grammar
			}
			if _, ok := own.terms[t]; ok {
				return entry{}, own.grammar
			}
		}
	}
	return entry{}, grammar{}
}
