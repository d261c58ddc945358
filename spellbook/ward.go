package spellbook

import (
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/rng"
)

// A wardChoice is a ward, or a list of further choices. In a list each is taken one time in odds,
// and the last, with no die, if no other was.
type wardChoice struct {
	odds int
	ward item.Ward
	list []wardChoice
}

func ward(odds int, name item.Ward) wardChoice { return wardChoice{odds: odds, ward: name} }

func among(odds int, list ...wardChoice) wardChoice { return wardChoice{odds: odds, list: list} }

var (
	staves      = among(0, ward(4, "toustefna"), ward(3, "dreprun"), ward(2, "thjofastafur"), ward(0, "veioistafur"))
	commonWards = among(0, ward(8, "queen"), ward(7, "garuda"), ward(6, "elder sign"), ward(5, "cat lord"), staves)
	plainWards  = among(2, ward(3, ""), ward(0, "acheron"))

	wardsByLevel = []wardChoice{
		{},
		among(0, among(3, among(3, ward(2, "garuda"), ward(0, "queen")), ward(0, "")), ward(0, "acheron")),
		among(0, plainWards, ward(8, "eye"), ward(2, "garuda"), ward(0, "queen")),
		among(0,
			among(3, ward(5, "eye"), ward(4, "queen"), ward(3, "garuda"), ward(2, "cat lord"), ward(0, "elder sign")),
			plainWards, staves),
		among(0, ward(4, "acheron"), ward(9, "eye"), commonWards),
		among(0, among(4, ward(2, "pentagram"), ward(0, "hamsa")), ward(3, "eye"), commonWards),
		among(0, among(3, ward(3, "pentagram"), ward(2, "hexagram"), ward(0, "hamsa")), ward(6, "eye"), commonWards),
		among(0,
			among(4, ward(3, "eye"), ward(2, "elder sign"), ward(0, "cat lord")),
			among(3, ward(3, "acheron"), ward(2, "queen"), ward(0, "garuda")),
			among(2, ward(3, "hexagram"), ward(2, "pentagram"), ward(0, "hamsa")),
			ward(0, "heptagram")),
	}
)

// newWard rolls the ward, if any, on the cover of a new book.
func newWard(dice rng.Source, level int) item.Ward {
	choice := wardsByLevel[min(max(level, 0), len(wardsByLevel)-1)]
	for choice.list != nil {
		choice = choice.list[slices.IndexFunc(choice.list, func(c wardChoice) bool {
			return c.odds == 0 || rng.OneIn(dice, c.odds)
		})]
	}
	return choice.ward
}
