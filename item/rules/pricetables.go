package rules

import (
	"slices"

	"github.com/inkwick/inkwick/internal/variant"
)

// This file has the price tables of the variants.

type races = Set[Race]

func times(n int) Factor { return Factor{Times: n} }

func over(n int) Factor { return Factor{Over: n} }

func fraction(times, over int) Factor { return Factor{Times: times, Over: over} }

// adding adds n parts in so many to a price, and takingOff takes them off. Both round the parts down.
func adding(n, parts int) Factor { return fraction(parts+n, parts) }

func takingOff(n, parts int) Factor { return Factor{Times: parts - n, Over: parts, RoundUp: true} }

// blackMarket multiplies all asking prices, and then lowers those of the lights that are not magic.
func blackMarket(factor int, lights Factor) []Rate {
	return []Rate{
		{BlackMarket: true, Stage: variant.StageLate, Asking: times(factor)},
		{BlackMarket: true, Stage: variant.StageLate, Asking: lights, Goods: []Type{{Lamp, "oil lamp"}, {Lamp, "brass lantern"}}},
	}
}

func netHackCharisma() []CharismaRow {
	return []CharismaRow{
		{Cha: Range{To: 5}, Asking: times(2)},
		{Cha: Range{From: 6, To: 7}, Asking: fraction(3, 2)},
		{Cha: Range{From: 8, To: 10}, Asking: fraction(4, 3)},
		{Cha: Range{From: 16, To: 17}, Asking: takingOff(1, 4)},
		{Cha: Range{From: 18, To: 18}, Asking: takingOff(1, 3)},
		{Cha: Range{From: 19}, Asking: over(2)},
	}
}

func slashEMPrices() Prices {
	return Prices{Charisma: netHackCharisma(), Rates: append([]Rate{
		{Roles: Set[Role]{Barbarian}, Asking: times(3)},
		{Roles: Set[Role]{Rogue, Samurai}, Asking: times(2)},
	}, blackMarket(50, over(2))...)}
}

func unNetHackPrices() Prices {
	convict := Rate{BlackMarket: true, Roles: Set[Role]{"convict"}, Stage: variant.StageLate, Asking: fraction(4, 5)}
	return Prices{Charisma: netHackCharisma(), Rates: append(blackMarket(25, fraction(3, 5)), convict)}
}

func gruntHackPrices() Prices {
	p := Prices{Charisma: netHackCharisma()}
	for _, feud := range [][2]races{
		{{"kobold", "ogre"}, {"human", "elf", "dwarf", "gnome"}},
		{{"orc"}, {"human", "elf", "dwarf"}},
		{{"giant"}, {"dwarf", "gnome"}},
		{{"gnome"}, {"human"}},
	} {
		for side, keepers := range feud {
			p.Rates = append(p.Rates, Rate{
				Keepers: slices.Clone(keepers), Races: slices.Clone(feud[1-side]),
				Stage: variant.StageEarly, Asking: adding(1, 3), Offering: over(3),
			})
		}
	}
	return p
}

func sporkHackPrices() Prices {
	third, half := [2]Factor{adding(1, 3), takingOff(1, 3)}, [2]Factor{adding(1, 2), takingOff(1, 2)}
	double := [2]Factor{times(2), over(2)}
	rate := func(keepers, heroes races, wits Range, factors [2]Factor) Rate {
		return Rate{Keepers: keepers, Races: heroes, Int: wits, Stage: variant.StageLate, Asking: factors[0], Offering: factors[1]}
	}
	byRace := func(keepers, heroes races, factors [2]Factor) Rate { return rate(keepers, heroes, Range{}, factors) }
	rates := []Rate{
		byRace(races{"human", "gnomish wizard"}, races{"orc", "gnome"}, third),
		byRace(races{"elf", "green elf"}, races{"orc"}, double),
		byRace(races{"elf", "green elf"}, races{"dwarf"}, third),
		byRace(races{"dwarf"}, races{"orc"}, double),
		byRace(races{"dwarf"}, races{"elf"}, third),
		byRace(races{"orc"}, races{"elf"}, [2]Factor{times(3), over(3)}),
		byRace(races{"orc"}, races{"dwarf"}, [2]Factor{adding(2, 3), takingOff(2, 3)}),
		byRace(races{"orc"}, races{"human"}, third),
		byRace(races{"orc"}, races{"orc"}, [2]Factor{takingOff(1, 3), adding(1, 3)}),
		rate(races{"gnome", "gnome lord"}, nil, Range{To: 14}, half),
		rate(races{"gnome", "gnome lord"}, nil, Range{15, 17}, third),
	}
	for i, lich := range (races{"lich", "demilich", "master lich", "arch-lich"}) {
		rates = append(rates, byRace(races{lich}, nil, [2]Factor{times(i + 2), takingOff(1, i+2)}))
	}
	for _, kin := range [][2]Race{{"green elf", "elf"}, {"dwarf", "dwarf"}, {"orc", "orc"}, {"gnome", "gnome"}} {
		rates = append(rates, byRace(races{kin[0]}, races{kin[1]}, [2]Factor{takingOff(1, 2), adding(1, 3)}))
	}
	return Prices{Charisma: netHackCharisma(), Rates: rates, OfferCap: fraction(4, 5)}
}

func preciousMetals() []MaterialRow {
	return []MaterialRow{
		{"iron", "", times(1)}, {"silver", "", times(3)}, {"mithril", "", times(5)}, {"gold", "", times(6)}, {"platinum", "", times(8)},
	}
}

func dNetHackPrices() Prices {
	const magic = "magic lamp"
	return Prices{Charisma: netHackCharisma(), Materials: append(preciousMetals(), []MaterialRow{
		{"silver", magic, times(2)}, {"mithril", magic, times(3)}, {"gold", magic, fraction(7, 2)}, {"platinum", magic, fraction(9, 2)},
	}...)}
}

func evilHackPrices() Prices {
	return Prices{
		Charisma: []CharismaRow{
			{Cha: Range{To: 5}, Asking: times(2)},
			{Cha: Range{6, 7}, Asking: fraction(3, 2)},
			{Cha: Range{8, 10}, Asking: fraction(4, 3)},
			{Cha: Range{16, 17}, Offering: fraction(4, 3)},
			{Cha: Range{18, 18}, Asking: fraction(11, 12), Offering: fraction(3, 2)},
			{Cha: Range{From: 19}, Asking: fraction(5, 6), Offering: fraction(5, 3)},
		},
		Unimpressed: races{"gnome", "nymph"}, OneDiscount: true, Rates: evilHackRates(),
		Materials: []MaterialRow{
			{"iron", "", fraction(5, 9)}, {"bronze", "", fraction(2, 3)}, {"steel", "", fraction(5, 6)}, {"silver", "", fraction(5, 3)},
			{"mithril", "", fraction(25, 9)}, {"gold", "", fraction(10, 3)}, {"platinum", "", fraction(40, 9)},
		},
		Wear: true, OfferCap: times(1),
	}
}

// evilHackRates divide an offer by whatever they multiply the asking price by.
func evilHackRates() []Rate {
	rate := func(keeper Race, times, over int, heroes ...Race) Rate {
		return Rate{Keepers: races{keeper}, Races: heroes, Asking: fraction(times, over), Offering: fraction(over, times)}
	}
	rates := []Rate{
		rate("human", 4, 3, "orc", "gnome"), rate("human", 3, 2, "centaur"), rate("human", 4, 5, "aasimar"),
		rate("elf", 2, 1, "orc", "illithid", "drow"), rate("elf", 4, 3, "dwarf", "tortle"), rate("elf", 4, 5, "elf"),
		rate("drow", 2, 1, "orc", "illithid", "elf"), rate("drow", 4, 3, "dwarf", "tortle"), rate("drow", 4, 5, "drow"),
		rate("dwarf", 2, 1, "orc", "illithid"), rate("dwarf", 3, 2, "giant"), rate("dwarf", 4, 3, "elf", "drow"),
		rate("dwarf", 4, 5, "aasimar"), rate("dwarf", 3, 4, "dwarf"),
		rate("orc", 3, 1, "elf", "drow", "gnome", "hobbit"), rate("orc", 5, 3, "dwarf", "tortle"),
		rate("orc", 4, 3, "human", "aasimar"), rate("orc", 2, 3, "orc"),
		rate("centaur", 3, 2, "human", "dwarf", "gnome", "orc", "illithid", "tortle", "aasimar"), rate("centaur", 3, 4, "centaur"),
		rate("giant", 3, 2, "dwarf"), rate("giant", 4, 3, "human", "gnome", "orc", "hobbit", "illithid", "tortle"),
		rate("giant", 4, 5, "aasimar"), rate("giant", 3, 4, "giant"),
		rate("aasimar", 3, 2, "dwarf", "elf", "drow"), rate("aasimar", 3, 4, "aasimar"),
		rate("aasimar", 4, 3, "human", "gnome", "orc", "hobbit", "illithid", "tortle", "giant"),
	}

	draugr, vampire, prey := rate("illithid", 20, 1, "draugr"), rate("", 5, 1, "vampire"), rate("illithid", 10, 1)
	vampire.Keepers = races{"human", "elf", "drow", "dwarf", "orc", "centaur", "giant", "aasimar"}
	draugr.Keepers.Add(vampire.Keepers...)
	prey.ExceptRaces = races{"illithid", "draugr"}
	rates = append(rates, draugr, vampire, prey)

	for _, band := range []struct {
		score        Range
		gnome, nymph Rate
	}{
		{Range{To: 6}, rate("gnome", 6, 1), rate("nymph", 8, 1)},
		{Range{7, 11}, rate("gnome", 2, 1), rate("nymph", 3, 1)},
		{Range{12, 14}, rate("gnome", 3, 2), rate("nymph", 5, 3)},
		{Range{15, 17}, rate("gnome", 4, 3), rate("nymph", 4, 3)},
	} {
		band.gnome.Int, band.nymph.Cha = band.score, band.score
		rates = append(rates, band.gnome, band.nymph)
	}
	return rates
}
