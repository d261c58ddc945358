package message

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
)

// A phrasebook turns what a player types back into English. It knows no grammar: it has the
// catalogue print every noun of the game, and looks for those.
type phrasebook struct {
	catalogue *Catalogue
	rules     *rules.Ruleset
	counts    []int // one for each form that a noun can have

	// nouns say which class they are of, and kinds are bare names such as "insight".
	nouns, kinds []spelling
}

// A spelling is one way to write an item's noun.
type spelling struct {
	text string
	name.Line
	bare bool
}

func (s *spelling) english() string { return act.If(s.bare, string(s.Kind), s.Noun()) }

func (c *Catalogue) phrasebook(s *item.Scene, classes ...item.Class) *phrasebook {
	p := &phrasebook{catalogue: c, rules: s.Rules, counts: c.own().grammar.counts()}
	for _, class := range classes {
		p.add(name.Line{Class: class})
	}
	for _, class := range classes {
		for _, row := range s.Rules.Rows(class) {
			if row != &s.Rules.Lamps.Oil {
				p.addKind(s, class.Of(row.Kind))
			}
		}
	}
	return p
}

// addKind adds what a kind goes by when it is identified, when it is not, and when the player has named it.
func (p *phrasebook) addKind(s *item.Scene, t item.Type) {
	known, unknown := name.Line{Class: t.Class, Form: name.ByKind, Kind: t.Kind}, name.Line{Class: t.Class, Form: name.Described}
	if unknown.Look = s.Look(t); t.Class == item.Scroll && p.rules.Find(t).Look == "" {
		unknown.Form = name.Labeled
	}
	if !isTool(t.Class) {
		// Package name knows which scrolls and books are nouns of their own, as a novel is.
		known.Form = name.OfKind
		if line, err := name.Parse(p.rules, known.Noun()); err == nil && line.Kind == t.Kind {
			known.Form, known.Novel, unknown.Novel = line.Form, line.Novel, line.Novel
		}
	}
	p.add(known)
	if known.Form == name.OfKind {
		kind := p.catalogue.Kind(t)
		p.nouns = append(p.nouns, spelling{text: kind + " " + p.catalogue.name(nounPhrase, p.rules, name.Line{Class: t.Class}), Line: known})
		p.kinds = append(p.kinds, spelling{kind, known, true}, spelling{string(t.Kind), known, true})
	}
	if unknown.Look != "" {
		p.add(unknown)
	}
	if called := s.Memory.Names[t]; called != "" {
		p.add(name.Line{Class: t.Class, Novel: unknown.Novel, Form: name.Called, Called: called, Look: act.If(isTool(t.Class), unknown.Look, "")})
	}
}

// add adds a noun in each of its numbers. English is there too, so that no part of an English
// noun is taken for one of the catalogue's words.
func (p *phrasebook) add(line name.Line) {
	for _, line.Count = range p.counts {
		p.nouns = append(p.nouns, spelling{text: p.catalogue.name(nounPhrase, p.rules, line), Line: line})
		if line.Form != name.Unseen && line.Count <= 2 {
			p.nouns = append(p.nouns, spelling{text: line.Noun(), Line: line})
		}
	}
}

// A reading is a player's text, cut around the noun that was found in it.
type reading struct {
	before, typed, after string
	noun                 spelling

	// ambiguous is set if the text is the bare name of two kinds that differ in English.
	ambiguous bool
}

func (r *reading) english() string {
	if r.typed == "" {
		return r.before
	}
	return r.before + " " + r.noun.english() + " " + r.after
}

// longestEnding is how many letters an adjective may gain by agreeing with its noun, as in "bénies".
const longestEnding = 2

func (p *phrasebook) read(text string) reading {
	text = tidy(strings.TrimPrefix(strings.TrimSpace(text), "\ufeff"))
	r, adjectives := p.findNoun(text), ""
	for _, state := range [...]string{"uncursed", "cursed", "blessed", "greased"} {
		at, found := p.findState(text, state)
		if !found {
			continue
		}
		// An adjective may stand within the noun, but a word of the noun is no adjective.
		rest := act.Tidy(text[:at.start] + text[at.end:])
		if without := p.findNoun(rest); len(without.typed) >= len(r.typed) {
			r, text, adjectives = without, rest, adjectives+" "+state
		}
	}
	if r.typed != "" {
		r.before = strings.TrimSpace(adjectives + " " + p.dropArticle(r.before, r.noun.Line))
	} else {
		r.before = strings.TrimSpace(adjectives + " " + r.before)
	}
	return r
}

func (p *phrasebook) findState(text, state string) (at span, found bool) {
	e, translated := p.catalogue.find(term{states, state})
	if !translated {
		return at, false
	}
	for _, a := range append([]attribute{{form: e.text}}, e.attributes...) {
		if next, ok := search(text[:ownWords(text)], a.form, longestEnding); ok && next.length() > at.length() {
			at, found = next, true
		}
	}
	return at, found
}

// findNoun finds the longest noun. A bare kind wins only if that noun is a part of it.
func (p *phrasebook) findNoun(text string) reading {
	noun, at := longest(p.nouns, text)
	kind, around := longest(p.kinds, text)
	if around.length() > at.length() && (at.length() == 0 || around.start <= at.start && at.end <= around.end) {
		noun, at = kind, around
	}
	if at.length() == 0 {
		return reading{before: text}
	}
	r := reading{before: strings.TrimSpace(text[:at.start]), typed: text[at.start:at.end], after: strings.TrimSpace(text[at.end:]), noun: noun}
	for _, other := range p.kinds {
		r.ambiguous = r.ambiguous || noun.bare && other.Kind != noun.Kind && strings.EqualFold(other.text, r.typed)
	}
	return r
}

func longest(spellings []spelling, text string) (best spelling, at span) {
	limit := ownWords(text)
	for _, s := range spellings {
		if next, found := search(text, s.text, 0); found && next.start < limit && next.length() > at.length() {
			best, at = s, next
		}
	}
	return best, at
}

// dropArticle drops what the catalogue puts between a count and its noun, or before a single item.
func (p *phrasebook) dropArticle(before string, line name.Line) string {
	const digits = "0123456789"
	words := strings.TrimLeft(before, digits)
	for _, line.Count = range p.counts {
		lead, _, _ := strings.Cut(p.catalogue.Format(p.rules, line), p.catalogue.name(nounPhrase, p.rules, line))
		if strings.EqualFold(strings.Trim(lead, digits+" "), strings.TrimSpace(words)) {
			return strings.TrimSuffix(before, words)
		}
	}
	return before
}

// ownWords returns where the player's own name for an item or a kind starts, or the end of the text.
func ownWords(text string) int {
	end := len(text)
	for _, word := range [...]string{"named", "called"} {
		if at, found := search(text[:end], word, 0); found && at.start > 0 {
			end = at.start
		}
	}
	return end
}

// A span is a range of bytes.
type span struct{ start, end int }

func (s span) length() int { return s.end - s.start }

// search finds whole words in any letter case. The last may have an ending of up to so many letters.
func search(text, words string, ending int) (span, bool) {
	for start := range text {
		end := start + len(words)
		if words == "" || end > len(text) {
			break
		}
		if !strings.EqualFold(text[start:end], words) || withinWord(text, start) {
			continue
		}
		for n := 0; n < ending && withinWord(text, end); n++ {
			_, size := utf8.DecodeRuneInString(text[end:])
			end += size
		}
		if !withinWord(text, end) {
			return span{start, end}, true
		}
	}
	return span{}, false
}

// withinWord reports whether letters stand on both sides of a place. Only letters that have a case
// count, because scripts such as Chinese put no spaces between words.
func withinWord(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	return unicode.In(before, unicode.Lower, unicode.Upper) && unicode.In(after, unicode.Lower, unicode.Upper)
}
