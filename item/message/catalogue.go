package message

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A Catalogue holds the text for events and items in one language. It never changes, so goroutines
// may share it. Its methods do not change the scene or any item. A nil catalogue is [English].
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
func (c *Catalogue) Tag() string { return c.orEnglish().tag }

// Text returns the message or the question that the player should see for an event. Call it while
// you handle the event, because the text depends on the item's state and on what the hero knows at
// that moment.
//
// Text returns "" if there is nothing to say. That is so if the event is nil or
// [item.Notice.Unnoticed], if its id has an empty line or none, or if the hero would have to see or
// hear it and cannot. If the scene is nil, the hero is taken to be healthy, and items are named
// only by their class.
func (c *Catalogue) Text(s *item.Scene, e item.Event) string {
	if act.IsNil(e) {
		return ""
	}
	n := e.Note()
	if n == nil || n.Unnoticed || isPhrase(n.ID) {
		return ""
	}
	c = c.orEnglish()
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

// Noun returns the hero's name for an item, without an article or a count, as in
// "scrolls labeled KIRJE". It returns "" for a nil item.
func (c *Catalogue) Noun(s *item.Scene, it item.Item) string {
	return c.orEnglish().describe(nounPhrase, s, it)
}

// Line returns an item's line for an inventory list, as in "a blessed lamp called maybe
// (lit)". It returns "" for a nil item. Unlike [name.Format], it does not mark the item as seen.
// Call [name.See] for that.
func (c *Catalogue) Line(s *item.Scene, it item.Item) string {
	return c.orEnglish().describe(linePhrase, s, it)
}

// Format is [name.Line.Format] in the catalogue's words. Use it in place of [Catalogue.Line] when
// you have added an inventory letter or a price to the line. The ruleset may be nil.
func (c *Catalogue) Format(r *rules.Ruleset, line name.Line) string {
	return c.orEnglish().name(linePhrase, r, line)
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

// Kind returns the name of a kind, or of a book's spell, as in "force bolt". It does so even if the
// hero has not identified the kind. If the catalogue has no term for the kind, Kind returns the
// ruleset's name for it, with any renamed class replaced.
func (c *Catalogue) Kind(t item.Type) string { return c.term(glossary(t.Class), string(t.Kind)) }

// Term returns the catalogue's word for a noun, such as "scroll" or one of your game's monsters.
// That is the term with the key "noun/" + noun, or the noun itself if there is none.
func (c *Catalogue) Term(noun string) string { return c.term(nouns, noun) }

// Look returns the catalogue's word for a look, such as "red", or the look itself if there is none.
// The built-in languages do not translate the labels of scrolls.
func (c *Catalogue) Look(look rules.Look) string { return c.term(looks, string(look)) }

// School returns the catalogue's name for a school of magic, or the school itself if there is none.
func (c *Catalogue) School(school item.School) string { return c.term(schools, string(school)) }

// Ward returns the catalogue's name for an [item.Ward], or the ward itself if there is none.
func (c *Catalogue) Ward(ward item.Ward) string { return c.term(wards, string(ward)) }

// Option returns the text to show in a menu for an option of an [event.PickOne].
func (c *Catalogue) Option(option event.Option) string {
	if e, ok := c.orEnglish().find(options.of(string(option))); ok {
		return e.text
	}
	return c.Ward(item.Ward(option))
}

func (c *Catalogue) term(g glossary, word string) string { return c.orEnglish().lookUp(g, word).text }

// A Body names the body parts of a hero who is not human, such as "paws" for Hands. An empty field
// means the human word. If the catalogue has a term for a word, such as "body/paws", messages use
// that term. Otherwise they use the word itself.
type Body struct {
	Hand, Hands, Fingers   string
	Head, Face, Eyes, Nose string
	Skin, Bones            string
	Feet, Toes             string
}

// WithBody returns a copy of c whose messages use the given body parts. It is cheap enough to call
// for every event.
func (c *Catalogue) WithBody(b Body) *Catalogue {
	changed := *c.orEnglish()
	changed.body = b
	return &changed
}
