package message

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/engine/english"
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
)

// A term is an English word in a glossary, in lower case.
type term struct {
	glossary glossary
	word     string
}

func (g glossary) of(word string) term { return term{g, strings.ToLower(word)} }

func (t term) key() notice.ID { return notice.ID(string(t.glossary) + "/" + t.word) }

func asTerm(key notice.ID) (term, bool) {
	group, word, _ := strings.Cut(string(key), "/")
	switch g := glossary(group); g {
	case books, scrolls, lamps, markers, potions, looks, wards, schools, options, body, nouns, plurals, states:
		return term{g, word}, word != ""
	}
	return term{}, false
}

// hasPlural reports whether the term can name a stack.
func (t term) hasPlural() bool { return t.glossary == nouns || t.glossary.classNouns() != nil }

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

// An entry is what a catalogue has for a term.
type entry struct {
	text       string
	attributes []attribute
}

// An attribute is a fact about a word, such as "feminine", or another form of it, such as "genitive: Buches".
type attribute struct{ name, form string }

// cutAttributes splits a key such as "noun/book [neuter, genitive: Buches]". Brackets that hold
// anything but attributes belong to the word.
func cutAttributes(key string) (bare string, attributes []attribute) {
	inside, closed := strings.CutSuffix(strings.TrimSpace(key), "]")
	open := strings.LastIndexByte(inside, '[')
	if !closed || open < 0 {
		return key, nil
	}
	for written := range strings.SplitSeq(inside[open+1:], ",") {
		name, form, _ := strings.Cut(written, ":")
		a := attribute{strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(form)}
		if !isAttribute(a.name) {
			return key, nil
		}
		attributes = append(attributes, a)
	}
	return inside[:open], attributes
}

func isAttribute(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsLetter(first) &&
		!strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' })
}

// key returns the key of the entry in [Lines].
func (e entry) key(t term) notice.ID {
	if len(e.attributes) == 0 {
		return t.key()
	}
	written := make([]string, len(e.attributes))
	for i, a := range e.attributes {
		if written[i] = a.name; a.form != "" {
			written[i] += ": " + a.form
		}
	}
	return t.key() + notice.ID(" ["+strings.Join(written, ", ")+"]")
}

func (e entry) attribute(name string) (attribute, bool) {
	for _, a := range e.attributes {
		if a.name == name {
			return a, true
		}
	}
	return attribute{}, false
}

// form returns the form of that name, or else the word itself.
func (e entry) form(name string) string {
	a, _ := e.attribute(name)
	return cmp.Or(a.form, e.text)
}

// like returns e with the facts about another word, such as its gender, but not with its forms.
func (e entry) like(other entry) entry {
	for _, a := range other.attributes {
		if a.form == "" {
			e.attributes = append(slices.Clip(e.attributes), a)
		}
	}
	return e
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

// plural returns the plural of a word. An irregular one counts only if no earlier language has its
// own singular.
func (c *Catalogue) plural(g glossary, word string) entry {
	one, t := c.lookUp(g, word), g.of(word)
	for ; c != nil; c = c.fallback {
		terms := c.own().terms
		for _, t := range [...]term{t, t.standIn()} {
			if many, ok := terms[term{plurals, t.word}]; ok {
				return many.like(one)
			}
			if _, ok := terms[t]; ok {
				return regularPlural(one)
			}
		}
	}
	return regularPlural(one)
}

// regularPlural follows English, but leaves a word alone whose script has no letter case.
func regularPlural(one entry) entry {
	if last, _ := utf8.DecodeLastRuneInString(one.text); unicode.Is(unicode.Lo, last) {
		return one
	}
	return entry{text: english.Plural(one.text)}.like(one)
}
