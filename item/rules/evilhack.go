package rules

import (
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// EvilHack returns the rules of EvilHack 0.9.3.
func EvilHack() *Ruleset {
	r := NetHack367().become("evilhack")

	b := &r.Books
	b.MinInt, b.UnletteredRaces, b.Poison = 6, Set[Race]{"draugr"}, variant.PoisonGraded
	b.CastingRenews, b.MonstersStudy = variant.RenewsByWits, variant.MonstersStudySafely

	r.shortenLantern()
	r.Lamps.Find("magic lamp").Traits.Add(Wishable)
	r.Writing.Marker.Frequency, r.Writing.Marker.Look = 0, "marker"
	r.Prices = evilHackPrices()
	r.Loot.Tools, r.Loot.GiftsEndAt = r.tools(995, 343, 995), "orb of frost"

	r.Role(Caveman).Traits.Add(variant.PoorReader, variant.Unbookish)
	r.Role(Monk).Kit[0] = oneBookOf(90, "healing", "protection", "confuse monster")
	r.Role(Healer).Schools.Add(Clerical)
	r.Role(Wizard).Traits.Add(variant.PeacefulScholar)
	for _, role := range []Role{Wizard, Monk, Priest, Ranger} {
		r.Role(role).Schools.Add(evocationSchool)
	}
	for _, role := range []Role{Healer, Priest, Wizard} {
		r.Role(role).Traits.Add(variant.OfferedBooks)
	}
	r.Roles = append(r.Roles, infidel(), druid())

	r.Quirks.Add(
		quirk.StudyTrainsInt, quirk.PetlessDjinni, quirk.NeedsFreeHand, quirk.MagicLampDives,
		quirk.MagicLampDazzles, quirk.GreedyDjinni,
	)
	r.Quirks.Remove(quirk.FirstBookAnyLevel, quirk.KindDieFirst)
	return r
}

func infidel() RoleRow {
	charging := KitItem{Class: Scroll, Kind: "charging", Blessing: AlwaysUncursed}
	return RoleRow{
		Role: "infidel", Traits: Traits{variant.OfferedBooks},
		Schools: Set[School]{Attack, Divination, Enchantment, Clerical},
		Shuns:   []Type{{Book, "clairvoyance"}},
		Kit: all(charging, charging,
			KitItem{Class: Book, Kind: "drain life", Blessing: AlwaysUncursed},
			KitItem{Class: Book, Blessing: AlwaysUncursed}),
	}
}

func druid() RoleRow {
	return RoleRow{
		Role: "druid", Traits: Traits{variant.OfferedBooks}, GiftsEndAt: "summon elemental",
		Schools: Set[School]{Healing, Enchantment, Clerical, Matter, evocationSchool},
		Kit: append(all(blessedBook("entangle"), blessedBook("create grass")),
			oneBookOf(100, "barkskin", "summon animal", "healing", "knock", "cure sickness"),
			firstOf(oneIn(25, oilLamp))),
	}
}
