package message

import (
	"cmp"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
)

// This file chooses the word that a subject's item goes by.

// thing returns the English word that the item's noun is built on.
func (s *subject) thing() string {
	switch l, gear := s.line(), s.gear(); {
	case gear != nil && gear.Noun != "":
		return gear.Noun
	case l.Class == item.Armor && gear != nil && armorNouns[gear.Slot] != "":
		return armorNouns[gear.Slot]
	case l.Novel:
		return act.If(l.Form == name.Called, "novel", "book")
	case s.tool() && l.Look != "":
		return string(l.Look)
	case l.Class == item.Lamp && l.Kind != "":
		return s.lightNoun()
	}
	return cmp.Or(classNouns[s.line().Class], string(s.line().Class), "item")
}

var (
	classNouns = map[item.Class]string{item.Book: "spellbook", item.Gold: "gold piece", item.Other: "item"}
	armorNouns = map[item.Slot]string{
		item.Cloak: "cloak", item.Shirt: "shirt", item.Helmet: "helmet", item.Gloves: "gloves", item.Boots: "boots",
		item.Shield: "shield",
	}
)

// lightNoun returns the plain word for a light whose kind is known. That is the kind, such as "torch",
// except that an "oil lamp" that looks like a "lamp" is a lamp, and a "brass lantern" is a lantern.
func (s *subject) lightNoun() string {
	kind, short := string(s.line().Kind), "lamp"
	if s.rules != nil {
		if row := s.rules.Lamps.Find(s.line().Kind); row != nil {
			short = cmp.Or(string(row.Look), act.If(s.lantern(), "lantern", ""))
		}
	}
	if rest, found := strings.CutSuffix(kind, short); found && strings.HasSuffix(rest, " ") {
		return short
	}
	return kind
}

// thingTerm returns the term for the item's plain word. That of a light may be one for its kind or look.
func (s *subject) thingTerm() (glossary, string) {
	word := s.thing()
	if s.tool() {
		for _, g := range [...]glossary{nouns, glossary(s.line().Class), looks} {
			if _, ok := s.catalogue.find(g.of(word)); ok {
				return g, word
			}
		}
		return glossary(s.line().Class), word
	}
	return nouns, word
}

func (s *subject) kind() (glossary, string) { return glossary(s.line().Class), string(s.line().Kind) }

// wholeKind reports whether the kind's term names the item without the word for its class.
func (s *subject) wholeKind() bool {
	l := s.line()
	if l.Class == item.Potion && s.rules.Class(l.Class).Find(l.Kind) == nil {
		return true // the terms for the potions that lamps know of are whole
	}
	return s.rules.Class(l.Class) != nil && strings.Contains(s.catalogue.lookUp(s.kind()).text, s.catalogue.lookUp(s.thingTerm()).text)
}

// mainWord returns the term that the item's noun agrees with.
func (s *subject) mainWord() (glossary, string) {
	if s.line().Form == name.ByKind {
		return s.kind()
	}
	return s.thingTerm()
}
