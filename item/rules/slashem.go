package rules

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// SlashEM returns the rules of SLASH'EM 0.0.8E0F2.
func SlashEM() *Ruleset {
	r := NetHack343().become("slashem")

	b := &r.Books
	b.StudyMemory, b.StartMemory, b.MemoryCap, b.RefreshBelow = 10000, 10000, 70000, 60000
	b.FadeAt, b.BlindTurns, b.Charged, b.CastingRenews = 31, Span{25, 50}, true, variant.RenewsFixed
	r.Lamps.Alchemy = true
	r.Prices = slashEMPrices()
	r.Quirks.Add(quirk.HallucinationBlocksDiscovery, quirk.SpentBookFree)

	for _, row := range r.Roles {
		renameSchools(row.Schools, row.Trained, row.Adept)
	}
	for _, caster := range r.Casting.Roles {
		renameSchools(caster.Skilled, caster.Expert)
	}

	lampOrTorch := oilLamp
	lampOrTorch.Above = 50
	*r.extras(Archeologist) = firstOf(oneIn(4, other), oneIn(4, lampOrTorch), oneIn(10, marker))
	*r.extras(Barbarian) = firstOf(oneIn(6, other))
	*r.extras(Healer) = firstOf(oneIn(5, oilLamp))
	*r.extras(Priest) = firstOf(oneIn(10, marker), oneIn(10, lampOrTorch))
	*r.extras(Valkyrie) = firstOf(oneIn(6, lampOrTorch))
	r.Roles = append(r.Roles,
		RoleRow{Role: "flame mage", Kit: all(oneIn(5, oilLamp))},
		RoleRow{Role: "ice mage", Kit: all(oneIn(5, oilLamp))},
		RoleRow{Role: "undead slayer", Kit: all(oneIn(6, oilLamp))},
	)
	return r
}

// renameSchools gives two schools the names that SLASH'EM has for them.
func renameSchools(lists ...Set[School]) {
	renamed := map[School]School{Clerical: protectionSchool, Escape: bodySchool}
	for _, schools := range lists {
		for i, school := range schools {
			schools[i] = cmp.Or(renamed[school], school)
		}
	}
}
