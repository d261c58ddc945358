package message

import (
	"cmp"
	"maps"
	"slices"

	"github.com/inkwick/inkwick/item/notice"
)

// tables has a catalogue's own lines, as written and as parsed.
type tables struct {
	lines     Lines
	templates map[notice.ID]template
	terms     map[term]entry
	grammar   grammar

	// patterns is set if any line is for a family, or for one kind, step or word.
	patterns bool
}

func (t *tables) clone() *tables {
	clone := &tables{Lines{}, map[notice.ID]template{}, map[term]entry{}, t.grammar, t.patterns}
	maps.Copy(clone.lines, t.lines)
	maps.Copy(clone.templates, t.templates)
	maps.Copy(clone.terms, t.terms)
	return clone
}

func (t *tables) sortedTerms() []term {
	return slices.SortedFunc(maps.Keys(t.terms), func(a, b term) int {
		return cmp.Or(cmp.Compare(a.glossary, b.glossary), cmp.Compare(a.word, b.word))
	})
}

// storedKey returns the one spelling of a key, without a term's attributes.
func storedKey(written notice.ID) notice.ID {
	key := fold(written)
	if _, isTerm := asTerm(key); isTerm {
		bare, _, _ := cutAttributes(string(key)) // add reports the error
		if word, named := asTerm(fold(notice.ID(bare))); named {
			return word.key()
		}
		return fold(notice.ID(bare))
	}
	if isPhrase(key) {
		return key
	}
	return asPattern(key).key()
}

func (t *tables) add(written notice.ID, line string) (err error) {
	key := storedKey(written)
	if word, isTerm := asTerm(key); isTerm {
		_, attributes, err := cutAttributes(string(written))
		if err != nil {
			return err
		}
		e := entry{line, attributes}
		t.terms[word], t.lines[e.key(word)] = e, line
		return nil
	}
	_, word := cutWord(key)
	t.patterns = t.patterns || asPattern(key).id != key || word != ""
	t.lines[key] = line
	t.templates[key], err = t.grammar.parse(line)
	return err
}

// makeWay removes what a new line with that key supersedes.
func (t *tables) makeWay(key notice.ID) {
	if word, isTerm := asTerm(key); isTerm {
		plural := term{plurals, word.word}
		_, replaced := t.terms[word]
		if word.glossary == nouns && t.builtIn(plural.key()) || replaced && word.hasPlural() {
			t.remove(plural)
		}
		if other := word.standIn(); word.glossary == nouns && t.builtIn(other.key()) {
			t.remove(other)
		}
		t.remove(word)
	} else if family := asPattern(key); family.family && !isPhrase(key) {
		for old := range t.templates {
			if p := asPattern(old); family.covers(p.id) && p.kind == family.kind {
				delete(t.templates, old)
				delete(t.lines, old)
			}
		}
	}
}

func (t *tables) remove(word term) {
	delete(t.lines, t.terms[word].key(word))
	delete(t.terms, word)
}
