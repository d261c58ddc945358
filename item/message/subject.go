package message

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/english"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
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

// line returns what the hero knows of the item, with the size of the stack before any of it was lost.
// Most messages never ask, so it is worked out on first use.
func (s *subject) line() *name.Line {
	if !s.described && s.Item != nil {
		s.described = true
		s.observe()
	}
	return &s.seen
}

func (s *subject) observe() {
	state, class := s.Item.Common(), s.Item.Type().Class
	s.seen = name.Line{Class: class, Count: max(state.Count, 1)}
	switch gear := s.gear(); {
	case s.rules == nil || s.scene.Memory == nil:
	case gear != nil && !s.isOwn():
		s.describeGear(gear)
	default:
		s.describe()
	}
	if !state.Gone {
		s.seen.Count += s.lost
	}
	switch family := s.ID.Family(); {
	case family == notice.ScrollMonsterReads, family == notice.Call, family == notice.GearUsed:
		s.seen.Count, s.seen.Name = 1, ""
	case class == item.Lamp && slices.Contains(ofOneFlame, family):
		s.seen.Count = 1
	}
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

// wholeKind reports whether the kind's term names the item without the word for its class.
func (s *subject) wholeKind() bool {
	l := s.line()
	if l.Class == item.Potion && s.rules.Class(l.Class).Find(l.Kind) == nil {
		return true // the terms for the potions that lamps know of are whole
	}
	return s.rules.Class(l.Class) != nil && strings.Contains(s.catalogue.lookUp(s.kind()).text, s.catalogue.lookUp(s.thingTerm()).text)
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

// ofOneFlame are the families of events that concern only one of a stack of lights, since those burn one
// at a time.
var ofOneFlame = []notice.ID{
	notice.LampOn, notice.LampOff, notice.LampUnderwater, notice.LampEmpty, notice.LampSpills, notice.LampSputters,
	notice.LampFlickers.Family(), ids.LampCracklesSeen.Family(), ids.LampBurntOut, ids.LampSnuffed, notice.LampCatches,
	ids.GearGoesOut,
}

// inSight reports whether the hero makes out the item, though nothing has marked it as seen. Only
// the pack is close enough, but a monster that reads a scroll speaks its label.
func (s *subject) inSight() bool {
	return (s.Where == item.HeroPack || s.ID == notice.ScrollMonsterReads) && !s.heroIs(item.Blind) &&
		(!s.heroIs(item.Hallucinating) || s.rules.Quirks.Has(quirk.HallucinationSeesLooks))
}

// A glimpse is an item as if it had been seen.
type glimpse struct {
	item.Item
	state item.State
}

func (g *glimpse) Common() *item.State { return &g.state }

// describe leaves an item that is impossible under the rules to go by its class.
func (s *subject) describe() {
	line, err := name.Describe(s.scene, s.Item)
	if err != nil {
		return
	}
	if state := s.Item.Common(); !state.Known.Look && s.inSight() {
		g := glimpse{s.Item, *state}
		g.state.Known.Look = true
		if seen, err := name.Describe(s.scene, &g); err == nil {
			line.Form, line.Kind, line.Look, line.Called = seen.Form, seen.Kind, seen.Look, seen.Called
			line.Name, line.Definite = seen.Name, seen.Definite
		}
	}
	s.seen = line
}

func (s *subject) describeGear(g *item.Gear) {
	scene, l := s.scene, &s.seen
	l.Greased, l.Lit, l.Slot = g.Greased, g.Lit, g.Slot
	l.Beatitude, l.HasBeatitude = g.Beatitude, g.Known.Beatitude
	if g.Unpaid {
		l.Price.Tag = name.Unpaid
	}
	if g.Known.Details && g.Class == item.Wand {
		l.Gauge, l.Charges, l.Recharged = name.ShowsCharges, g.Charges, g.Recharged
	}
	if !g.Known.Look && !s.inSight() {
		return
	}
	l.Name = g.Name
	switch called := scene.Memory.Names[g.Type()]; {
	case g.Noun != "" || g.Class != item.Potion || g.Kind == "":
	case scene.Identified(g.Type()):
		l.Form, l.Kind = name.OfKind, g.Kind
	case called != "":
		l.Form, l.Called = name.Called, called
	}
}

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

// mainWord returns the term that the item's noun agrees with.
func (s *subject) mainWord() (glossary, string) {
	if s.line().Form == name.ByKind {
		return s.kind()
	}
	return s.thingTerm()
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

var (
	classNouns = map[item.Class]string{item.Book: "spellbook", item.Gold: "gold piece", item.Other: "item"}
	armorNouns = map[item.Slot]string{
		item.Cloak: "cloak", item.Shirt: "shirt", item.Helmet: "helmet", item.Gloves: "gloves", item.Boots: "boots",
		item.Shield: "shield",
	}
)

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
