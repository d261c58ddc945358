package name

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// diagnose says why a noun could not be read.
func (p *parser) diagnose(noun string) *ParseError {
	if first, classes := p.typesNamed(noun); classes > 1 {
		meant := Line{Class: first.Class, Form: OfKind, Kind: first.Kind}
		return &ParseError{Err: ErrAmbiguous, Word: noun, Nearest: meant.Noun()}
	}
	if err := p.diagnoseOwn(noun); err != nil {
		return err
	}
	typed := strings.ToLower(noun)
	switch {
	case noun == "":
		return &ParseError{Err: ErrNoItem}
	case !p.meansOurs(typed):
		return &ParseError{Err: ErrOtherClass, Word: noun}
	case p.terse:
		return &ParseError{Err: ErrUnknown, Word: noun}
	}
	if first, _, more := strings.Cut(noun, " "); more {
		word := strings.ToLower(first)
		if i := slices.IndexFunc(adjectives, func(a string) bool { return a != word && resembles(word, a) }); i >= 0 {
			return &ParseError{Err: ErrUnknown, Word: first, Nearest: adjectives[i]}
		}
	}
	if nearest := nearestNoun(p.rules, usualWords.Replace(typed)); nearest != "" {
		return &ParseError{Err: ErrUnknown, Word: strayWord(noun, strings.Fields(nearest)), Nearest: nearest}
	}
	return &ParseError{Err: ErrUnknown, Word: strayWord(noun, vocabulary(p.rules))}
}

// shortestGuessed is the length below which a name is one slip from too many other things: "ward"
// from "wand", "book" from "hook", "lamp" from "lump".
const shortestGuessed = 6

// meansOurs reports whether a lower-case noun that names nothing was meant for a book, scroll, lamp
// or marker.
func (p *parser) meansOurs(typed string) bool {
	thing, _, _ := strings.Cut(typed, " of ")
	for word := range strings.SplitSeq(thing, " ") {
		word = strings.TrimSuffix(word, "s")
		for _, ours := range [...]string{"scroll", "spellbook", "lantern", "marker", "labeled", "book", "lamp", "novel"} {
			if word == ours || (len(ours) >= shortestGuessed || ours == "lamp" && word == typed) && resembles(word, ours) {
				return true
			}
		}
	}
	nearly := func(name string) bool {
		// Asking for one end to be right spares most of the catalogue a closer look.
		return len(name) >= shortestGuessed &&
			(typed[0] == name[0]|caseBit || typed[len(typed)-1] == name[len(name)-1]) && resembles(typed, name)
	}
	for _, row := range p.tools {
		if nearly(string(row.Kind)) || nearly(string(row.Look)) {
			return true
		}
	}
	return p.anyKind(typed[0], typed[len(typed)-1], nearly)
}

// usualWords respells the words that may be written in several ways, so that none counts as a slip.
var usualWords = strings.NewReplacer(
	"scrolls", "scroll", "labelled", "labeled", "spell books", "spellbook", "spell book", "spellbook", "spell-book", "spellbook",
	"books", "book",
)

// mostSlips is the most typing mistakes that a suggestion can mend.
const mostSlips = 3

// isClose reports whether some slips are few enough to suggest a spelling: about one for every three
// letters of the words that were mistyped.
func isClose(typed, spelling string, slips int) bool {
	words, mistyped := strings.Fields(spelling), 0
	for word := range strings.FieldsSeq(typed) {
		if !slices.Contains(words, word) {
			mistyped += len(word)
		}
	}
	return slips <= min(max((mistyped+1)/3, 1), mostSlips)
}

// nearestNoun returns the noun that is most like lower-case text, or "" if none is close. The noun is
// spelt as a game would spell it, even if the text is like a short form such as "fire scroll".
func nearestNoun(r *rules.Ruleset, typed string) (nearest string) {
	fewest := mostSlips + 1
	consider := func(l Line, shortForms ...string) {
		noun := l.Noun()
		for _, spelling := range append(shortForms, noun) {
			spelling = strings.ToLower(spelling)
			slips := typos(typed, spelling, fewest)
			// Leaving off the end of a name counts as one slip.
			if strings.HasPrefix(spelling, typed) && strings.Contains(typed, " ") {
				slips = 1
			}
			if slips < fewest && isClose(typed, spelling, slips) {
				nearest, fewest = noun, slips
			}
		}
	}
	consider(Line{Class: item.Scroll})
	consider(Line{Class: item.Book}, "book")
	for _, class := range [...]item.Class{item.Scroll, item.Book, item.Lamp, item.Marker} {
		for _, row := range r.Rows(class) {
			kind, use := string(row.Kind), useOf(r, class.Of(row.Kind))
			known := Line{Class: class, Form: kindForm(class.Of(row.Kind), use), Kind: row.Kind}
			consider(known, kind, kind+" "+known.head(), known.head()+" "+kind, kind[strings.LastIndexByte(kind, ' ')+1:])
			if class == item.Book {
				consider(known, "book of "+kind)
			}
			if row.Look != "" {
				consider(Line{Class: class, Form: Described, Look: row.Look, Novel: use == rules.NovelBook})
			}
		}
	}
	for _, label := range r.Scrolls.Labels {
		consider(Line{Class: item.Scroll, Form: Labeled, Look: label}, "scroll "+string(label), string(label)+" scroll")
	}
	for _, cover := range r.Books.Covers {
		consider(Line{Class: item.Book, Form: Described, Look: cover.Look}, string(cover.Look)+" book")
	}
	return nearest
}

// vocabulary returns every word of every noun.
func vocabulary(r *rules.Ruleset) []string {
	words := []string{"scroll", "spellbook", "of", "labeled"}
	for _, class := range [...]item.Class{item.Scroll, item.Book, item.Lamp, item.Marker} {
		for _, row := range r.Rows(class) {
			words = append(words, string(row.Kind), string(row.Look))
		}
	}
	for _, label := range r.Scrolls.Labels {
		words = append(words, string(label))
	}
	for _, cover := range r.Books.Covers {
		words = append(words, string(cover.Look))
	}
	return strings.Fields(strings.Join(words, " "))
}

// strayWord returns the first word of a noun that is not one of some valid words, or else the whole noun.
func strayWord(noun string, words []string) string {
	for typed := range strings.FieldsSeq(noun) {
		fits := func(word string) bool {
			return same(typed, word) || same(typed, word+"s") || word == "labeled" && same(typed, "labelled") ||
				word == "spellbook" && (same(typed, "spell") || same(typed, "book"))
		}
		if !slices.ContainsFunc(words, fits) {
			return typed
		}
	}
	return noun
}
