package rules

import (
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// FIQHack returns the rules of FIQHack 4.3.1.
func FIQHack() *Ruleset {
	r := NetHack4().become("fiqhack")

	b := &r.Books
	b.StudyMemory, b.StartMemory, b.Wear = 60000, 60000, WearSpent
	b.WarnEveryone, b.MonstersStudy = true, variant.MonstersStudyRiskily
	b.Find("speed monster").Spell.Dice = "d100+50"
	b.Find("protection").Traits.Add(variant.Unarmored)

	r.Casting.prune(r.lacksType)
	l := &r.Lamps
	l.RadiusShift, l.Telltale, l.Rubbing, l.Djinni = 1, variant.TellsOnLighting, variant.RubIdentifiesMagic, variant.DjinniPercent

	r.Loot.Tools = r.tools(1000, 335, 795)
	r.Role(Wizard).Kit = all(anyScroll, anyScroll, anyScroll,
		blessedBook("force bolt"), blessedBook("magic missile"), anyBook, anyBook, oneIn(5, marker))
	r.Quirks.Add(quirk.StepwisePrices, quirk.ConfusionReplaces, quirk.PoisonImmunity, quirk.OilLearnedFirst, quirk.DiscoverBeforeDjinni)
	r.Quirks.Remove(quirk.KindDieFirst, quirk.FuelAfterDjinni)
	return r
}
