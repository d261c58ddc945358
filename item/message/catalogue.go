package message

import (
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A Catalogue words events and items in one language. It never changes, so goroutines may share
// it. Its methods change neither the scene nor the item.
type Catalogue struct {
	tag       string
	lines     Lines
	templates map[notice.ID]template
	terms     map[term]string
	fallback  *Catalogue
	body      Body
}

// The phrases with which every language names items.
const (
	nounPhrase notice.ID = "@noun"
	linePhrase notice.ID = "@line"
)

// Tag returns the catalogue's language tag, such as "zh-CN".
func (c *Catalogue) Tag() string { return c.tag }

// Text returns what the player is told of an event, or asked by it. Call it while handling the
// event, since the words depend on the state of the item and on what the hero knows.
//
// It returns "" if there is nothing to tell: the event is nil or [item.Notice.Unnoticed], its id
// is silent or unknown, or the hero lacks the sense that it needs. With a nil scene the hero is
// healthy, and items go by their class alone.
func (c *Catalogue) Text(s *item.Scene, e item.Event) string {
	if act.IsNil(e) {
		return ""
	}
	if n := e.Note(); n == nil || n.Unnoticed || isPhrase(n.ID) {
		return ""
	}
	about := subject{Notice: *e.Note()}
	if lose, ok := e.(*event.Lose); ok {
		about.lost = lose.Count
	}
	return c.word(about.ID, s, about)
}

// Noun returns what the hero calls an item, with no article or count: "scrolls labeled KIRJE".
// It returns "" for a nil item.
func (c *Catalogue) Noun(s *item.Scene, it item.Item) string {
	if act.IsNil(it) {
		return ""
	}
	return c.word(nounPhrase, s, subject{Notice: item.Notice{Item: it}})
}

// Line returns an item's line in an inventory: "a blessed lamp called maybe (lit)". It returns ""
// for a nil item. Unlike [name.Format] it does not mark the item as seen; [name.See] does.
func (c *Catalogue) Line(s *item.Scene, it item.Item) string {
	if act.IsNil(it) {
		return ""
	}
	return c.word(linePhrase, s, subject{Notice: item.Notice{Item: it}})
}

// Format is [name.Line.Format] in the catalogue's language, for a line to which the game has
// added a letter or a price. The ruleset may be nil.
func (c *Catalogue) Format(r *rules.Ruleset, line name.Line) string {
	return c.word(linePhrase, nil, subject{rules: r, line: line})
}

// word fills in the line that has a key, in the first language that has one.
func (c *Catalogue) word(key notice.ID, s *item.Scene, about subject) string {
	for speaker := c; speaker != nil; speaker = speaker.fallback {
		t, ok := speaker.templates[key]
		switch {
		case !ok:
			continue
		case len(t) == 0:
			return ""
		}
		filled := about
		filled.catalogue, filled.body = speaker, &c.body
		filled.observe(s)
		return string(t.write(make([]byte, 0, 128), &filled))
	}
	return ""
}

// Kind returns the bare name of a kind or of a book's spell, whether or not the hero knows it:
// "force bolt". Like the methods below, it returns a word that it has no term for as it is.
func (c *Catalogue) Kind(t item.Type) string { return c.term(glossary(t.Class), string(t.Kind)) }

// FindKind is the inverse of [Catalogue.Kind], for what a player types in the catalogue's language,
// in any letter case and spacing. Writing and wishing want the kind that it returns.
func (c *Catalogue) FindKind(r *rules.Ruleset, class item.Class, text string) (kind item.Kind, ok bool) {
	if r == nil {
		return "", false
	}
	text = act.Tidy(text)
	for _, row := range r.Rows(class) {
		if strings.EqualFold(c.Kind(class.Of(row.Kind)), text) {
			return row.Kind, true
		}
	}
	return "", false
}

// Term returns the word for one of the game's own nouns, such as a monster's, as added with
// [Catalogue.With] under the key "noun/" and the noun.
func (c *Catalogue) Term(noun string) string { return c.term(nouns, noun) }

// Look returns the word for an appearance. A scroll's label is the same in every language.
func (c *Catalogue) Look(look rules.Look) string { return c.term(looks, string(look)) }

// School returns the name of a school of magic.
func (c *Catalogue) School(school item.School) string { return c.term(schools, string(school)) }

// Ward returns the name of a ward: "the pentagram".
func (c *Catalogue) Ward(ward item.Ward) string { return c.term(wards, string(ward)) }

// Option returns the words for one of the options of an [event.PickOne].
func (c *Catalogue) Option(option event.Option) string {
	if text, ok := c.find(options, string(option)); ok {
		return text
	}
	return c.Ward(item.Ward(option))
}

func (c *Catalogue) term(g glossary, word string) string {
	if text, ok := c.find(g, word); ok {
		return text
	}
	return word
}

func (c *Catalogue) find(g glossary, word string) (string, bool) {
	for key := (term{g, strings.ToLower(word)}); c != nil; c = c.fallback {
		if text, ok := c.terms[key]; ok {
			return text, true
		}
	}
	return "", false
}

// Body has the words for the parts of a polymorphed hero, such as "paws" for Hands. An empty
// field means the human part. A word is translated if the catalogue has a term for it, such as
// "body/paws", and is otherwise used as it is.
type Body struct {
	Hand, Hands, Fingers   string
	Head, Face, Eyes, Nose string
	Skin, Bones            string
	Feet, Toes             string
}

// WithBody returns a copy of c that speaks of a hero with that body. It is cheap enough to call
// for every event.
func (c *Catalogue) WithBody(b Body) *Catalogue {
	changed := *c
	changed.body = b
	return &changed
}
