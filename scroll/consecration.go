package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// holyPlus is the least enchantment of a hallowed weapon.
const holyPlus = 3

func (r reading) godsForbid() bool {
	return r.Place.Is.Has(item.Endgame) || r.Place.Is.Has(item.Sanctum)
}

func (r reading) raiseAltar() {
	unaligned := r.awry() || spelling.Same(r.Place.Region, rules.Gehennom)
	r.Alter(act.If(unaligned, ids.ScrollAltarUnaligned, ids.ScrollAltar), 0)
}

func (r reading) altar() ending {
	if r.godsForbid() {
		r.Tell(ids.ScrollNotHere)
	} else {
		r.raiseAltar()
	}
	return obvious
}

func (listing) altar() []table.Send {
	return table.Needs(ids.ScrollAltar, ids.ScrollAltarUnaligned)
}

func (r reading) consecrate() ending {
	held := pieceOf(r.Act, act.InSlot(r.pack(), item.Wielded))
	switch {
	case r.confused && held.gear != nil && held.gear.Class == item.Weapon:
		held.gear.Beatitude, held.gear.Plus = held.possible(act.If(r.cursed(), item.Cursed, item.Blessed)), max(held.gear.Plus, holyPlus)
		held.Handle(ids.ScrollHallow)
	case r.confused, r.godsForbid(), r.groundResists(), r.Place.Is.Has(item.RoughGround):
		return r.keep(ids.ScrollNotHere, unclear)
	default:
		r.raiseAltar()
	}
	return unclear
}

func (l listing) consecrate() []table.Send {
	return slices.Concat(l.altar(), table.Needs(ids.ScrollHallow))
}

func (r reading) law() ending {
	switch creed, record := r.Hero.Alignment, r.Hero.Record; {
	case creed == item.Lawful && record > 20:
		r.Special(notice.ScrollLawClear)
		return obvious
	case creed == item.Chaotic, creed == item.Lawful && record <= 0:
		r.Special(notice.ScrollLawConfusing)
	default:
		r.Special(notice.ScrollLawUnclear)
	}
	return unclear
}

func (listing) law() []table.Send {
	return table.Needs(notice.ScrollLawClear, notice.ScrollLawUnclear, notice.ScrollLawConfusing)
}
