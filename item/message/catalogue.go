package message

import (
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
	tag      string
	load     func() *tables
	fallback *Catalogue
	body     Body
}

// own returns the catalogue's lines, without those of its fallback.
func (c *Catalogue) own() *tables {
	if c.load == nil {
		return new(tables)
	}
	return c.load()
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
	n := e.Note()
	if n == nil || n.Unnoticed || isPhrase(n.ID) {
		return ""
	}
	for speaker := c; speaker != nil; speaker = speaker.fallback {
		if line, ok := speaker.own().line(n); ok {
			return c.word(speaker, line, s, e)
		}
	}
	return ""
}

// word fills in an event's line with the terms of c and the phrases of the speaker, whose line it is.
func (c *Catalogue) word(speaker *Catalogue, line template, s *item.Scene, e item.Event) string {
	if text, plain := line.plain(); plain {
		return text
	}
	about := c.newSubject(s)
	about.speaker, about.Notice = speaker, *e.Note()
	if act.IsNil(about.Item) {
		about.Item = nil
	}
	switch e := e.(type) {
	case *event.Lose:
		about.lost = e.Count
	case *event.Special:
		about.special = e
	}
	return about.say(line)
}

// Noun returns what the hero calls an item, with no article or count: "scrolls labeled KIRJE".
// It returns "" for a nil item.
func (c *Catalogue) Noun(s *item.Scene, it item.Item) string {
	return c.describe(nounPhrase, s, it)
}

// Line returns an item's line in an inventory: "a blessed lamp called maybe (lit)". It returns ""
// for a nil item. Unlike [name.Format] it does not mark the item as seen; [name.See] does.
func (c *Catalogue) Line(s *item.Scene, it item.Item) string {
	return c.describe(linePhrase, s, it)
}

// Format is [name.Line.Format] in the catalogue's language, for a line to which the game has
// added a letter or a price. The ruleset may be nil.
func (c *Catalogue) Format(r *rules.Ruleset, line name.Line) string {
	return c.name(linePhrase, r, line)
}

// describe fills in one of the phrases that name an item.
func (c *Catalogue) describe(phrase notice.ID, s *item.Scene, it item.Item) string {
	if act.IsNil(it) {
		return ""
	}
	line, _ := c.phrase(phrase)
	about := c.newSubject(s)
	about.Item = it
	return about.say(line)
}

// name is [Catalogue.describe] for an item that is already described.
func (c *Catalogue) name(phrase notice.ID, r *rules.Ruleset, described name.Line) string {
	line, _ := c.phrase(phrase)
	about := c.newSubject(nil)
	about.rules, about.seen = r, described
	return about.say(line)
}

// phrase returns a phrase from the first language that has it.
func (c *Catalogue) phrase(key notice.ID) (template, bool) {
	for ; c != nil; c = c.fallback {
		if t, ok := c.own().templates[key]; ok {
			return t, true
		}
	}
	return nil, false
}

// Kind returns the bare name of a kind or of a book's spell, whether or not the hero knows it:
// "force bolt". Like the methods below, it returns a word that it has no term for as it is.
func (c *Catalogue) Kind(t item.Type) string { return c.term(glossary(t.Class), string(t.Kind)) }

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
	if e, ok := c.find(options.of(string(option))); ok {
		return e.text
	}
	return c.Ward(item.Ward(option))
}

func (c *Catalogue) term(g glossary, word string) string { return c.lookUp(g, word).text }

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
