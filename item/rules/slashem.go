package rules

import "github.com/inkwick/inkwick/item/rules/quirk"

// SlashEM returns the rules of SLASH'EM 0.0.8E0F2, a variant of NetHack 3.4.3. Books hold charges, and
// each study adds to the memory of a spell. Reading a scroll trains its school, and potions can change
// lamps.
func SlashEM() *Ruleset {
	r := NetHack343().become("slashem")

	b := &r.Books
	b.StudyMemory, b.StartMemory, b.MemoryCap, b.RefreshBelow = 10000, 10000, 70000, 60000
	b.FadeAt, b.BlindTurns, b.Charged, b.CastingRenews = 31, Span{25, 50}, true, RenewsFixed
	r.Lamps.Alchemy = true
	r.Prices = slashEMPrices()
	r.Quirks.Add(quirk.HallucinationBlocksDiscovery, quirk.SpentBookFree)

	for i := range r.Roles {
		for old, renamed := range map[School]School{Clerical: Protection, Escape: Body} {
			r.Roles[i].renameSchool(old, renamed)
		}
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

func (row *RoleRow) renameSchool(old, renamed School) {
	for _, schools := range []Set[School]{row.Schools, row.Adept} {
		for i := range schools {
			if schools[i] == old {
				schools[i] = renamed
			}
		}
	}
}
