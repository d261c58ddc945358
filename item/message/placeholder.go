package message

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/english"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// values are what a line can put in braces. The package comment lists them.
var values = map[string]func(*subject) string{
	"n":       func(s *subject) string { return strconv.Itoa(s.N) },
	"about":   func(s *subject) string { return s.catalogue.Kind(s.About) },
	"word":    func(s *subject) string { return s.Word },
	"species": func(s *subject) string { return s.catalogue.term(nouns, s.Word) },
	"ward":    func(s *subject) string { return s.catalogue.term(wards, s.Word) },

	"creature": func(s *subject) string { return s.catalogue.term(nouns, cmp.Or(s.Who.Noun, "monster")) },

	"thing":  func(s *subject) string { return s.catalogue.term(nouns, s.thing()) },
	"things": func(s *subject) string { return s.several(nouns, s.thing()) },
	"kind":   func(s *subject) string { return s.catalogue.Kind(s.line.Class.Of(s.line.Kind)) },
	"kinds":  func(s *subject) string { return s.several(glossary(s.line.Class), string(s.line.Kind)) },
	"look":   func(s *subject) string { return s.catalogue.Look(s.line.Look) },
	"label":  func(s *subject) string { return string(cmp.Or(s.label, s.line.Look)) },
	"called": func(s *subject) string { return s.line.Called },
	"name":   func(s *subject) string { return s.line.Name },
	"count":  func(s *subject) string { return strconv.Itoa(max(s.line.Count, 1)) },
	"lost":   func(s *subject) string { return figure(s.lost > 0, s.lost) },

	"letter":    func(s *subject) string { return act.If(s.line.Letter != 0, string(s.line.Letter), "") },
	"beatitude": func(s *subject) string { return s.state(s.line.HasBeatitude, s.line.Beatitude.String()) },
	"burnt":     func(s *subject) string { return s.wear(s.line.Erosion.Burnt, "burnt") },
	"corroded":  func(s *subject) string { return s.wear(s.line.Erosion.Corroded, s.byMaterial("corroded", "rotted")) },
	"proof": func(s *subject) string {
		return s.state(s.line.Erosion.Proof, s.byMaterial("corrodeproof", "fireproof"))
	},
	"plus":      (*subject).plus,
	"charges":   func(s *subject) string { return figure(s.line.Gauge == name.ShowsCharges, s.line.Charges) },
	"recharged": func(s *subject) string { return figure(s.line.Gauge == name.ShowsCharges, s.line.Recharged) },
	"fuel":      func(s *subject) string { return figure(s.line.Gauge == name.ShowsFuel, s.line.Fuel) },
	"slot":      (*subject).slot,
	"price":     func(s *subject) string { return figure(s.line.Price.Amount > 0, s.line.Price.Amount) },

	"hand":    func(s *subject) string { return s.bodyPart(s.body.Hand, "hand") },
	"hands":   func(s *subject) string { return s.bodyPart(s.body.Hands, "hands") },
	"fingers": func(s *subject) string { return s.bodyPart(s.body.Fingers, "fingers") },
	"head":    func(s *subject) string { return s.bodyPart(s.body.Head, "head") },
	"face":    func(s *subject) string { return s.bodyPart(s.body.Face, "face") },
	"eyes":    func(s *subject) string { return s.bodyPart(s.body.Eyes, "eyes") },
	"nose":    func(s *subject) string { return s.bodyPart(s.body.Nose, "nose") },
	"skin":    func(s *subject) string { return s.bodyPart(s.body.Skin, "skin") },
	"bones":   func(s *subject) string { return s.bodyPart(s.body.Bones, "bones") },
	"feet":    func(s *subject) string { return s.bodyPart(s.body.Feet, "feet") },
	"toes":    func(s *subject) string { return s.bodyPart(s.body.Toes, "toes") },
}

// questions are what a line can choose by, besides whether a value is empty.
var questions = map[string]func(*subject) bool{
	"zero":     func(s *subject) bool { return s.N == 0 },
	"one":      func(s *subject) bool { return s.N == 1 || s.N == -1 },
	"negative": func(s *subject) bool { return s.N < 0 },

	"blind": heroIs(item.Blind), "deaf": heroIs(item.Deaf), "hallucinating": heroIs(item.Hallucinating),
	"gloves": heroIs(item.WearsGloves),

	"weak-runes": func(s *subject) bool { return s.rules != nil && s.rules.Books.Failure == rules.FailureBaffles },

	"monster": func(s *subject) bool { return s.Who.Monster },
	"noticed": func(s *subject) bool { return s.Who.Noticed },
	"proper":  (*subject).proper,

	"floor": func(s *subject) bool { return s.Where == item.Floor },
	"held":  func(s *subject) bool { return s.Where == item.MonsterPack },
	"stack": func(s *subject) bool { return s.line.Count > 1 },
	"part":  (*subject).part,
	"many":  (*subject).many,

	"book": classIs(item.Book), "scroll": classIs(item.Scroll), "lamp": classIs(item.Lamp), "marker": classIs(item.Marker),
	"potion": classIs(item.Potion), "armor": classIs(item.Armor), "weapon": classIs(item.Weapon), "ring": classIs(item.Ring),
	"wand":    classIs(item.Wand),
	"novel":   func(s *subject) bool { return s.line.Novel },
	"lantern": (*subject).lantern,

	"of-kind": formIs(name.OfKind), "by-kind": formIs(name.ByKind), "labeled": formIs(name.Labeled),
	"described": func(s *subject) bool { return s.line.Form == name.Described && !s.tool() },

	"definite": func(s *subject) bool { return s.line.Definite },
	"empty":    func(s *subject) bool { return s.line.Gauge == name.ShowsEmpty },
	"greased":  func(s *subject) bool { return s.line.Greased },
	"lit":      func(s *subject) bool { return s.line.Lit },

	"unpaid": tagIs(name.Unpaid), "for-sale": tagIs(name.ForSale), "no-charge": tagIs(name.NoCharge), "listed": tagIs(name.Listed),
	"each":     func(s *subject) bool { return s.line.Price.Each },
	"one-coin": func(s *subject) bool { return s.line.Price.Amount == 1 },
}

// carriers has, for each placeholder that only some events can fill, those events or their families.
var carriers = map[string][]notice.ID{
	"n": counted, "zero": counted, "one": counted, "negative": counted,
	"about": {
		notice.BookKnown, notice.BookLearned, notice.BookRefreshed, notice.GiftTaught.Family(), notice.MarkerWritten,
		notice.ScrollAnnounce, notice.ScrollForgetKind, notice.Discover, notice.Call,
	},
	"word":    slices.Concat([]notice.ID{notice.MarkerNoSuch, notice.MarkerUnknownByLook}, ofSpecies, ofWards),
	"species": ofSpecies,
	"ward":    ofWards,
}

var (
	counted = []notice.ID{
		notice.Damage, notice.Blind, notice.Confuse, notice.Stun, notice.Glib, notice.Sleep, notice.Paralyze,
		notice.BookTakeGold, notice.BookWeaken, notice.BookEnergize, notice.BookLearned, notice.BookPractice, notice.BookSecret,
		notice.BookInkFresh.Family(), notice.BookMonsterStudies, notice.MarkerUnknown,
		notice.LampFlickers.Family(), notice.LampExplodes,
		notice.FireBlast, notice.FireHeal, notice.FireScorches, notice.FireBurns.Family(),
		notice.GearEnchanted, notice.GearShudders, notice.GearErodes, notice.AskIdentify, notice.AskCharge, notice.AskDestroy,
		notice.ScrollTamer, notice.ScrollLevelTeleportChosen, notice.ScrollBlast, notice.ScrollCheat, notice.ScrollAlignment,
		notice.ScrollPunishHeavier, notice.ScrollStruck, notice.ScrollCreate,
		notice.ScrollForgetMap, notice.ScrollForgetLevels, notice.ScrollForgetKinds, notice.ScrollForgetSkills, notice.ScrollTouch, notice.ScrollScare,
		notice.ScrollNullMagic, notice.ScrollResist, notice.ScrollDrop, notice.ShopOffer, notice.ShopFee,
	}
	ofSpecies = []notice.ID{notice.ScrollGenocide, notice.ScrollRefusedGone.Family(), notice.ScrollSentIn, notice.ScrollCreate}
	ofWards   = []notice.ID{notice.BookWard, notice.ScrollWardBlood.Family()}
)

func heroIs(c item.Condition) func(*subject) bool {
	return func(s *subject) bool { return s.hero.Has(c) }
}

func classIs(c item.Class) func(*subject) bool {
	return func(s *subject) bool { return s.line.Class == c }
}

func formIs(f name.Form) func(*subject) bool {
	return func(s *subject) bool { return s.line.Form == f }
}

func tagIs(t name.Tag) func(*subject) bool {
	return func(s *subject) bool { return s.line.Price.Tag == t }
}

func figure(shown bool, n int) string { return act.If(shown, strconv.Itoa(n), "") }

func (s *subject) bodyPart(own, human string) string {
	return s.catalogue.term(body, cmp.Or(own, human))
}

// several words a noun in the number of the stack.
func (s *subject) several(g glossary, word string) string {
	if s.line.Count <= 1 || word == "" {
		return s.catalogue.term(g, word)
	}
	if irregular, ok := s.catalogue.find(plurals, word); ok {
		return irregular
	}
	return english.Plural(s.catalogue.term(g, word))
}

func (s *subject) state(shown bool, word string) string {
	if !shown {
		return ""
	}
	return s.catalogue.term(states, word)
}

func (s *subject) wear(step int, word string) string {
	degrees := [item.MaxErosion + 1]string{2: "very ", 3: "thoroughly "}
	return s.state(step > 0, degrees[min(max(step, 0), item.MaxErosion)]+word)
}

func (s *subject) byMaterial(metal, other string) string {
	return act.If(s.line.Class == item.Lamp, metal, other)
}

// slot takes its English from package name, which knows each version's words.
func (s *subject) slot() string {
	bare := name.Line{Count: s.line.Count, Slot: s.line.Slot}
	_, note, shown := strings.Cut(bare.Format(s.rules), "(")
	return s.state(shown, strings.TrimSuffix(note, ")"))
}

func (s *subject) plus() string {
	if g := s.gear; g != nil && g.Known.Details && (g.Class == item.Armor || g.Class == item.Weapon || g.Is(item.Enchantable)) {
		return fmt.Sprintf("%+d", g.Plus)
	}
	return ""
}
