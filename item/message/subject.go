package message

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/engine/english"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A subject is what a line may speak of. Its item is worded from [subject.line] alone, which holds
// nothing that the hero does not know.
type subject struct {
	item.Notice

	// catalogue has the terms, and speaker the phrases. They differ in a fallback's line.
	catalogue, speaker *Catalogue

	scene *item.Scene
	rules *rules.Ruleset

	// inherited is the case of the phrase that is being written.
	inherited names

	lost    int
	special *event.Special

	// seen is the result of [subject.line], once described is set.
	seen      name.Line
	described bool

	text []byte
}

// subjects saves an allocation of some 600 bytes for each message.
var subjects = sync.Pool{New: func() any { return new(subject) }}

// newSubject returns a subject with no event or item. Its last use is a call of [subject.say].
func (c *Catalogue) newSubject(scene *item.Scene) *subject {
	s := subjects.Get().(*subject)
	s.catalogue, s.speaker, s.scene = c, c, scene
	if scene != nil {
		s.rules = scene.Rules
	}
	return s
}

// say fills in a line, and gives s back to the pool.
func (s *subject) say(line template) string {
	text := line.write(s.text, s)
	said := string(text)
	*s = subject{text: text[:0]}
	subjects.Put(s)
	return said
}

// heroIs reports whether the hero has a condition at this moment. It leaves the scene's Hero as it is.
func (s *subject) heroIs(c item.Condition) bool {
	switch {
	case s.scene == nil:
		return false
	case s.scene.ReadHero != nil:
		return s.scene.ReadHero().Is.Has(c)
	}
	return s.scene.Hero.Is.Has(c)
}

func (s *subject) gear() *item.Gear { return item.GearOf(s.Item) }

// isOwn reports whether the item is a kind of one of the ruleset's own classes.
func (s *subject) isOwn() bool {
	t := s.Item.Type()
	return s.rules.Class(t.Class).Find(t.Kind) != nil
}

// about returns the kind that the event is about. A scroll that announces itself is about its own.
func (s *subject) about() (glossary, string) {
	t := s.About
	if s.Item != nil && s.ID.Family() == ids.ScrollAnnounce {
		t = s.Item.Type()
	}
	return glossary(t.Class), string(t.Kind)
}

// label returns a scroll's label, which a monster speaks whatever the hero knows.
func (s *subject) label() rules.Look {
	if s.Item != nil && s.rules != nil && s.ID.Family() == notice.ScrollMonsterReads {
		return cmp.Or(s.scene.Look(s.Item.Type()), s.line().Look)
	}
	return s.line().Look
}

// showsBeatitude keeps "uncursed" out of a game that has no curses.
func (s *subject) showsBeatitude() bool {
	l := s.line()
	return l.HasBeatitude && (l.Beatitude != item.Uncursed || s.rules == nil || s.rules.HasBeatitudes(l.Class))
}

// confused goes by the event where that says, because an effect may confuse the hero or cure them.
func (s *subject) confused() bool {
	if s.special != nil && slices.Contains(custom, s.ID) {
		return s.special.Confused
	}
	return s.heroIs(item.Confused)
}

func (s *subject) tool() bool { return isTool(s.line().Class) }

func isTool(class item.Class) bool { return class == item.Lamp || class == item.Marker }

func (s *subject) lantern() bool {
	if s.rules == nil || s.line().Class != item.Lamp {
		return false
	}
	row := s.rules.Lamps.Find(s.line().Kind)
	return row != nil && row.Power == rules.PowerBattery
}

// part reports whether some of a stack, but not all, has been lost.
func (s *subject) part() bool { return 0 < s.lost && s.lost < s.line().Count }

// many reports whether a verb that has the item as its subject is plural.
func (s *subject) many() bool {
	if s.part() {
		return s.lost > 1
	}
	return s.line().Count > 1 || s.gear() != nil && english.IsPlural(s.thing())
}

// isProper reports whether a monster's noun is a name, whose last word has a capital, or brings
// its own article.
func isProper(noun string) bool {
	first, _ := utf8.DecodeRuneInString(noun[strings.LastIndexAny(noun, " -")+1:])
	article, _, _ := strings.Cut(strings.ToLower(noun), " ")
	return unicode.IsUpper(first) || article == "the" || article == "your" || article == "a" || article == "an"
}
