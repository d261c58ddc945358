package message

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/language"

	"github.com/inkwick/inkwick/item/notice"
)

// bind finds what answers the piece's question or gives its value, if anything does.
func (p *piece) bind(written string, g grammar) error {
	name, asked := cutNames(written)
	p.base, p.asked = strings.ToLower(name), asked
	_, its := asked.cutCategory()
	switch t, isTerm := asTerm(fold(notice.ID(name))); {
	case isTerm:
		english := unescape.Replace(strings.TrimSpace(name[strings.IndexByte(name, '/')+1:]))
		p.bindWord(func(s *subject) entry { return s.catalogue.lookUp(t.glossary, english) })
	case words[p.base] != nil:
		p.bindWord(words[p.base])
	case adjectives[p.base] != nil:
		p.bindAdjective(adjectives[p.base])
	case countedWords[p.base] != nil:
		p.bindCounted(countedWords[p.base])
	case p.name == "vowel":
		p.vowel = g.startsWithVowel
	case asked == nil:
		p.ask, p.fill = questions[p.name], values[p.name]
	case p.base == caseQuestion:
		p.ask = func(s *subject) bool { return attribute{names: asked}.fit(nil, s.inherited) > 0 }
	case numbers[p.base] != nil && len(asked) == 1 && its != "":
		if g.tag == language.Und && its != one && its != other {
			return fmt.Errorf("{%s?} needs a catalogue whose tag names its language, as \"ru\" does", written)
		}
		number := numbers[p.base]
		p.ask = func(s *subject) bool { return g.category(number(s)) == its }
	}
	if fill := p.fill; fill != nil && p.ask == nil {
		p.ask = func(s *subject) bool { return fill(s) != "" }
	}
	return nil
}

// caseQuestion starts the question with which a phrase asks for its case, as in {case.dative?dem|das}.
const caseQuestion = "case"

// cutNames splits a placeholder such as "thing.genitive.few".
func cutNames(placeholder string) (name string, asked names) {
	for at, c := range placeholder {
		if c != '.' {
			continue
		}
		if asked, ok := parseNames(placeholder[at+1:]); ok && placeholder[at+1] != ' ' {
			return placeholder[:at], asked
		}
	}
	return placeholder, nil
}

func (p *piece) bindWord(word func(*subject) entry) {
	asked := p.asked
	p.fill = func(s *subject) string { return word(s).form(asked, s.inherited) }
	if asked != nil {
		p.ask = func(s *subject) bool { return word(s).has(asked) }
	}
}

// bindAdjective binds a word that agrees with the item's count if it has the forms to do so.
func (p *piece) bindAdjective(word func(*subject) entry) {
	p.bindWord(word)
	asked, chosen := p.asked.cutCategory()
	p.fill = func(s *subject) string {
		e := word(s)
		if e.attributes == nil {
			return e.text
		}
		c := cmp.Or(chosen, s.catalogue.own().grammar.ofStack(s.line().Count))
		if several := e.in(c, entry{}); c != one && several.text != "" {
			return several.form(asked, s.inherited)
		}
		return e.in(c, e).form(asked, s.inherited)
	}
}

// bindCounted binds a noun in the number of the stack. A placeholder that names a category, as {things.other}
// does, gives that form for every stack.
func (p *piece) bindCounted(noun func(*subject) (glossary, string)) {
	rest, chosen := p.asked.cutCategory()
	word := func(s *subject) entry {
		g, word := noun(s)
		return s.catalogue.counted(g, word, s.line().Count, chosen)
	}
	p.bindWord(word)
	p.fill = func(s *subject) string { return word(s).form(rest, s.inherited) }
}
