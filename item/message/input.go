package message

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// ParseWish reads a player's request for an item, as in "2 blessed runes of insight". It is
// [name.ParseWish] for a player who uses the catalogue's words.
//
// It understands every item name that the catalogue prints, with its article or count. It also
// understands the terms for blessed, uncursed, cursed and greased. English is always understood,
// and other words, such as "named", must be in English. If an error suggests a name, that name is
// in the catalogue's words.
func (c *Catalogue) ParseWish(s *item.Scene, text string) (name.Wish, error) {
	if s == nil || s.Rules == nil || s.Memory == nil || len(text) > name.MaxLength {
		return name.ParseWish(s, text)
	}
	c = c.orEnglish()
	r := c.phrasebook(s, wishable(s.Rules)...).read(text)
	if r.ambiguous {
		return name.Wish{}, &name.ParseError{Err: name.ErrAmbiguous, Word: r.typed}
	}
	wish, err := name.ParseWish(s, r.english())
	var fault *name.ParseError
	if errors.As(err, &fault) {
		return wish, c.reword(s.Rules, *fault, r)
	}
	if wish.Doubt != nil {
		wish.Doubt = c.reword(s.Rules, *wish.Doubt, r)
	}
	return wish, err
}

// wishable lists the classes that a wish can name.
func wishable(r *rules.Ruleset) []item.Class {
	classes := []item.Class{item.Scroll, item.Book, item.Lamp, item.Marker}
	for i := range r.Classes {
		classes = append(classes, r.Classes[i].Class)
	}
	return classes
}

// reword puts an error about the English of a reading into the catalogue's words.
func (c *Catalogue) reword(r *rules.Ruleset, fault name.ParseError, read reading) *name.ParseError {
	if read.typed != "" {
		fault.Word = strings.Replace(fault.Word, read.noun.english(), read.typed, 1)
	}
	if line, err := name.Parse(r, fault.Nearest); err == nil {
		fault.Nearest = c.name(nounPhrase, r, line)
	} else {
		fault.Nearest = c.term(states, fault.Nearest)
	}
	text := fmt.Sprintf("not a %s, %s, %s or %s", c.Term("book"), c.Term("scroll"), c.Term("lamp"), c.Term("marker"))
	if errors.Is(fault.Err, name.ErrOtherClass) && text != fault.Err.Error() {
		fault.Err = otherClassError(text)
	}
	return &fault
}

// otherClassError is [name.ErrOtherClass] with the classes renamed.
type otherClassError string

func (e otherClassError) Error() string { return string(e) }
func (otherClassError) Unwrap() error   { return name.ErrOtherClass }

// Answer sets a prompt's answer to text that the player has typed in the catalogue's words. Call it
// in your host in place of setting [event.Text.Answer].
//
// If the prompt asks what to write, Answer turns text such as "rune of insight" into the name that
// the library knows. For other prompts it turns the term for a monster back into your game's noun.
// Any other text becomes the answer unchanged.
func (c *Catalogue) Answer(s *item.Scene, prompt *event.Text, typed string) {
	if prompt == nil {
		return
	}
	c, prompt.Answer = c.orEnglish(), typed
	switch {
	case len(typed) > event.MaxText:
	case prompt.ID != notice.AskWrite:
		prompt.Answer = cmp.Or(c.findNoun(tidy(typed)), typed)
	case s != nil && s.Rules != nil && s.Memory != nil && !act.IsNil(prompt.Item):
		prompt.Answer = cmp.Or(c.findWriting(s, prompt.Item.Type().Class, tidy(typed)), typed)
	}
}

// findNoun is the inverse of [Catalogue.Term]. It returns "" for text that is no term.
func (c *Catalogue) findNoun(text string) string {
	for speaker := c; speaker != nil; speaker = speaker.fallback {
		for _, t := range speaker.own().sortedTerms() {
			if t.glossary == nouns && strings.EqualFold(c.Term(t.word), text) {
				return t.word
			}
		}
	}
	return ""
}

// findWriting returns the kind, look or player's name that text asks to have written, or "" if it
// needs no translating.
func (c *Catalogue) findWriting(s *item.Scene, class item.Class, text string) string {
	if kind, ok := c.FindKind(s.Rules, class, text); ok {
		return string(kind)
	}
	if slices.ContainsFunc(slices.Collect(maps.Values(s.Memory.Names)), func(own string) bool { return strings.EqualFold(own, text) }) {
		return ""
	}
	switch r := c.phrasebook(s, class).read(text); {
	case r.typed == "" || r.before != "":
		return ""
	case r.after == "":
		return cmp.Or(string(r.noun.Kind), string(r.noun.Look), r.noun.Called)
	case r.noun.Form == name.Unseen:
		return strings.TrimPrefix(r.after, "of ")
	}
	return ""
}

// FindKind is the inverse of [Catalogue.Kind]: it returns the kind that has that name in the
// catalogue, in any letter case and spacing. To read all that a player may type, use
// [Catalogue.ParseWish] or [Catalogue.Answer].
func (c *Catalogue) FindKind(r *rules.Ruleset, class item.Class, text string) (kind item.Kind, ok bool) {
	if r == nil {
		return "", false
	}
	c, text = c.orEnglish(), tidy(text)
	for _, row := range r.Rows(class) {
		_, translated := c.find(glossary(class).of(string(row.Kind)))
		if strings.EqualFold(c.Kind(class.Of(row.Kind)), text) || !translated && strings.EqualFold(string(row.Kind), text) {
			return row.Kind, true
		}
	}
	return "", false
}

// tidy gives typed text the spacing and the accents that a catalogue's lines have.
func tidy(text string) string { return norm.NFC.String(act.Tidy(text)) }
