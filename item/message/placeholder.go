package message

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// words are the values that come from terms, and so can have attributes.
var words = map[string]func(*subject) entry{
	"about":    func(s *subject) entry { return s.catalogue.lookUp(s.about()) },
	"species":  func(s *subject) entry { return s.catalogue.lookUp(nouns, s.Word) },
	"school":   func(s *subject) entry { return s.catalogue.lookUp(schools, s.Word) },
	"ward":     func(s *subject) entry { return s.catalogue.lookUp(wards, s.Word) },
	"creature": (*subject).creature,
	"caster":   (*subject).caster,

	"condition":   (*subject).condition,
	"damage-type": func(s *subject) entry { return s.stepWord(damageTypes, s.Word) },
	"stat":        func(s *subject) entry { return s.stepWord(stats, s.Word) },
	"change":      func(s *subject) entry { return s.stepWord(changes, s.Word) },

	"thing": func(s *subject) entry { return s.catalogue.lookUp(s.thingTerm()) },
	"kind":  func(s *subject) entry { return s.catalogue.lookUp(s.kind()) },

	"hand":    func(s *subject) entry { return s.bodyPart(s.catalogue.body.Hand, "hand") },
	"hands":   func(s *subject) entry { return s.bodyPart(s.catalogue.body.Hands, "hands") },
	"fingers": func(s *subject) entry { return s.bodyPart(s.catalogue.body.Fingers, "fingers") },
	"head":    func(s *subject) entry { return s.bodyPart(s.catalogue.body.Head, "head") },
	"face":    func(s *subject) entry { return s.bodyPart(s.catalogue.body.Face, "face") },
	"eyes":    func(s *subject) entry { return s.bodyPart(s.catalogue.body.Eyes, "eyes") },
	"nose":    func(s *subject) entry { return s.bodyPart(s.catalogue.body.Nose, "nose") },
	"skin":    func(s *subject) entry { return s.bodyPart(s.catalogue.body.Skin, "skin") },
	"bones":   func(s *subject) entry { return s.bodyPart(s.catalogue.body.Bones, "bones") },
	"feet":    func(s *subject) entry { return s.bodyPart(s.catalogue.body.Feet, "feet") },
	"toes":    func(s *subject) entry { return s.bodyPart(s.catalogue.body.Toes, "toes") },
}

// countedWords are the nouns that take the number of the stack.
var countedWords = map[string]func(*subject) (glossary, string){
	"noun": (*subject).mainWord, "things": (*subject).thingTerm, "kinds": (*subject).kind,
}

// adjectives are the words that describe the item.
var adjectives = map[string]func(*subject) entry{
	"look":      func(s *subject) entry { return s.catalogue.lookUp(looks, string(s.line().Look)) },
	"beatitude": func(s *subject) entry { return s.state(s.showsBeatitude(), s.line().Beatitude.String()) },
	"burnt":     func(s *subject) entry { return s.wear(s.line().Erosion.Burnt, "burnt") },
	"corroded":  func(s *subject) entry { return s.wear(s.line().Erosion.Corroded, s.byMaterial("corroded", "rotted")) },
	"slot":      (*subject).slot,
	"proof": func(s *subject) entry {
		return s.state(s.line().Erosion.Proof, s.byMaterial("corrodeproof", "fireproof"))
	},
}

// numbers are the values whose plural category a line can ask for.
var numbers = map[string]func(*subject) int{
	"n":       func(s *subject) int { return s.N },
	"count":   func(s *subject) int { return max(s.line().Count, 1) },
	"lost":    func(s *subject) int { return s.lost },
	"price":   func(s *subject) int { return s.line().Price.Amount },
	"charges": func(s *subject) int { return s.line().Charges },
	"fuel":    func(s *subject) int { return s.line().Fuel },

	"recharged": func(s *subject) int { return s.line().Recharged },
}

// values are what else a line can put in braces.
var values = map[string]func(*subject) string{
	"n":    func(s *subject) string { return strconv.Itoa(s.N) },
	"word": func(s *subject) string { return s.Word },

	"label":  func(s *subject) string { return string(s.label()) },
	"called": func(s *subject) string { return s.line().Called },
	"name":   func(s *subject) string { return s.line().Name },
	"count":  func(s *subject) string { return strconv.Itoa(max(s.line().Count, 1)) },
	"lost":   func(s *subject) string { return figure(s.lost > 0, s.lost) },

	"letter":    func(s *subject) string { return act.If(s.line().Letter != 0, string(s.line().Letter), "") },
	"plus":      (*subject).plus,
	"charges":   func(s *subject) string { return figure(s.line().Gauge == name.ShowsCharges, s.line().Charges) },
	"recharged": func(s *subject) string { return figure(s.line().Gauge == name.ShowsCharges, s.line().Recharged) },
	"fuel":      func(s *subject) string { return figure(s.line().Gauge == name.ShowsFuel, s.line().Fuel) },
	"price":     func(s *subject) string { return figure(s.line().Price.Amount > 0, s.line().Price.Amount) },
}

// questions are what a line can choose by, besides whether a value is empty.
var questions = map[string]func(*subject) bool{
	"zero":     func(s *subject) bool { return s.N == 0 },
	"one":      func(s *subject) bool { return s.N == 1 || s.N == -1 },
	"negative": func(s *subject) bool { return s.N < 0 },

	"blind": heroIs(item.Blind), "deaf": heroIs(item.Deaf), "hallucinating": heroIs(item.Hallucinating),
	"gloves": heroIs(item.WearsGloves),

	"confused": (*subject).confused, "blessed": castAs(item.Blessed), "cursed": castAs(item.Cursed),

	"weak-runes": func(s *subject) bool { return s.rules != nil && s.rules.Books.Failure == rules.FailureBaffles },

	"monster": func(s *subject) bool { return s.Who.Monster },
	"noticed": func(s *subject) bool { return s.Who.Noticed },
	"proper":  func(s *subject) bool { return isProper(s.creatureNoun()) },

	"caster-noticed": func(s *subject) bool { return s.casterWho().Noticed },
	"caster-proper":  func(s *subject) bool { return isProper(s.casterWho().Noun) },
	"adjective":      (*subject).adjective,

	"floor": func(s *subject) bool { return s.Where == item.Floor },
	"held":  func(s *subject) bool { return s.Where == item.MonsterPack },
	"stack": func(s *subject) bool { return s.line().Count > 1 },
	"part":  (*subject).part,
	"many":  (*subject).many,

	"book": classIs(item.Book), "scroll": classIs(item.Scroll), "lamp": classIs(item.Lamp), "marker": classIs(item.Marker),
	"potion": classIs(item.Potion), "armor": classIs(item.Armor), "weapon": classIs(item.Weapon), "ring": classIs(item.Ring),
	"wand":    classIs(item.Wand),
	"novel":   func(s *subject) bool { return s.line().Novel },
	"lantern": (*subject).lantern,

	"whole-kind": (*subject).wholeKind,

	"of-kind": formIs(name.OfKind), "by-kind": formIs(name.ByKind), "labeled": formIs(name.Labeled),
	"described": func(s *subject) bool { return s.line().Form == name.Described && !s.tool() },

	"definite": func(s *subject) bool { return s.line().Definite },
	"empty":    func(s *subject) bool { return s.line().Gauge == name.ShowsEmpty },
	"greased":  func(s *subject) bool { return s.line().Greased },
	"lit":      func(s *subject) bool { return s.line().Lit },

	"unpaid": tagIs(name.Unpaid), "for-sale": tagIs(name.ForSale), "no-charge": tagIs(name.NoCharge), "listed": tagIs(name.Listed),
	"each":     func(s *subject) bool { return s.line().Price.Each },
	"one-coin": func(s *subject) bool { return s.line().Price.Amount == 1 },
}

// anySpell stands in [carriers] for every id that starts with it.
const anySpell notice.ID = "spell."

// anyEffect does the same for the events of the plain strikes.
const anyEffect notice.ID = "effect."

// carriers has, for each placeholder that only some events can fill, those events or their families.
var carriers = map[string][]notice.ID{
	"n": counted, "zero": counted, "one": counted, "negative": counted,
	"about": {
		notice.BookKnown, notice.BookLearned, notice.BookRefreshed, ids.GiftTaught.Family(), notice.MarkerWritten,
		ids.ScrollAnnounce, notice.ScrollCustom, ids.ScrollForgetKind, ids.Discover, notice.Call,
		anySpell, anyEffect, notice.AskTarget, notice.AskDirection, notice.AskBurst, notice.AskJump, ids.Heal, ids.Status, ids.Cure,
	},
	"word":    slices.Concat([]notice.ID{notice.MarkerNoSuch, ids.MarkerUnknownByLook, ids.Status, ids.Cure, anyEffect, notice.SpellRefusedCondition}, ofSpecies, ofWards, ofSchools),
	"species": ofSpecies,
	"blessed": custom, "cursed": custom,
	"ward":   ofWards,
	"school": ofSchools,

	"condition": ofConditions, "adjective": ofConditions,
	"damage-type": {ids.EffectDamage, ids.EffectUnharmed},
	"stat":        {ids.EffectAdjust},
	"change":      {ids.EffectTerrain},
}

var (
	counted = []notice.ID{
		notice.Damage, notice.Blind, notice.Confuse, ids.Stun, ids.Glib, notice.Sleep, notice.Paralyze,
		notice.BookTakeGold, ids.BookWeaken, ids.BookEnergize, notice.BookLearned, ids.BookPractice, ids.BookSecret,
		notice.BookInkFresh.Family(), ids.BookMonsterStudies, notice.MarkerUnknown,
		notice.LampFlickers.Family(), notice.LampExplodes,
		notice.FireBlast, ids.FireHeal, ids.FireScorches, ids.FireBurns.Family(),
		ids.GearEnchanted, ids.GearShudders, ids.GearErodes, notice.AskIdentify, notice.AskCharge, notice.AskDestroy,
		ids.ScrollTamer, ids.ScrollLevelTeleportChosen, ids.ScrollBlast, ids.ScrollCheat, ids.ScrollAlignment,
		ids.ScrollPunishHeavier, ids.ScrollStruck, ids.ScrollCreate,
		ids.ScrollForgetMap, ids.ScrollForgetLevels, ids.ScrollForgetKinds, ids.ScrollForgetSkills, ids.ScrollTouch, ids.ScrollScare,
		ids.ScrollNullMagic, ids.ScrollResist, ids.ScrollDrop, notice.ShopOffer, ids.ShopFee,
		ids.SpellFading, ids.SpellHunger, notice.SpellCustom, ids.SpellPush, ids.SpellProtect, ids.Heal, ids.Status,
		ids.SpellDrain, ids.SpellExplodeRay.Family(), anyEffect, notice.SpellRefusedCooldown,
	}
	custom    = []notice.ID{notice.ScrollCustom, notice.SpellCustom}
	ofSpecies = []notice.ID{ids.ScrollGenocide, ids.ScrollRefusedGone.Family(), ids.ScrollSentIn, ids.ScrollCreate, ids.EffectSummon}
	ofSchools = []notice.ID{ids.SpellReady, ids.SpellAdvance}
	ofWards   = []notice.ID{ids.BookWard, ids.ScrollWardBlood.Family()}

	ofConditions = []notice.ID{ids.EffectAfflict, ids.EffectCure, ids.EffectEase, notice.SpellRefusedCondition, ids.Status, ids.Cure}
)

func heroIs(c item.Condition) func(*subject) bool {
	return func(s *subject) bool { return s.heroIs(c) }
}

func castAs(b item.Beatitude) func(*subject) bool {
	return func(s *subject) bool { return s.special != nil && s.special.Beatitude == b }
}

func classIs(c item.Class) func(*subject) bool {
	return func(s *subject) bool { return s.line().Class == c }
}

func formIs(f name.Form) func(*subject) bool {
	return func(s *subject) bool { return s.line().Form == f }
}

func tagIs(t name.Tag) func(*subject) bool {
	return func(s *subject) bool { return s.line().Price.Tag == t }
}

func figure(shown bool, n int) string { return act.If(shown, strconv.Itoa(n), "") }

func (s *subject) bodyPart(own, human string) entry {
	return s.catalogue.lookUp(body, cmp.Or(own, human))
}

func (s *subject) state(shown bool, word string) entry {
	if !shown {
		return entry{}
	}
	return s.catalogue.lookUp(states, word)
}

func (s *subject) wear(step int, word string) entry {
	degrees := [item.MaxErosion + 1]string{2: "very ", 3: "thoroughly "}
	return s.state(step > 0, degrees[min(max(step, 0), item.MaxErosion)]+word)
}

func (s *subject) byMaterial(metal, other string) string {
	return act.If(s.line().Class == item.Lamp, metal, other)
}

// slot takes its English from package name, which knows each version's words.
func (s *subject) slot() entry {
	if s.line().Slot == "" {
		return entry{}
	}
	bare := name.Line{Count: s.line().Count, Slot: s.line().Slot}
	_, note, shown := strings.Cut(bare.Format(s.rules), "(")
	return s.state(shown, strings.TrimSuffix(note, ")"))
}

func (s *subject) plus() string {
	if plus := s.line().Plus; plus != 0 {
		return fmt.Sprintf("%+d", plus)
	}
	if g := s.gear(); g != nil && g.Known.Details && (g.Class == item.Armor || g.Class == item.Weapon || g.Is(item.Enchantable)) {
		return fmt.Sprintf("%+d", g.Plus)
	}
	return ""
}
