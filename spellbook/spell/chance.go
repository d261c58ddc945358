package spell

import (
	"math"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// heavyShield is the weight above which a shield gets in the way of the gestures.
const heavyShield = 30

// Chance returns the percent chance that the hero, if not confused, casts a spell successfully. The hero need not
// know the spell. Chance changes nothing, and works while an action is paused.
//
// The chance rises with the hero's level, skill in the spell's school, and intelligence or wisdom. It falls with
// the spell's level. [item.Metal] armor and a shield lower it, a shield that weighs over 30 most of all. An
// [item.Robe] and an [item.Staff] raise it. [rules.Caster] has each role's numbers.
func Chance(s *item.Scene, kind item.Kind) (percent int, err error) {
	err = act.Consult(s, func(a act.Act) {
		if c, ok := find(a, kind); ok {
			percent = c.chance()
		}
	})
	return percent, err
}

// Cost returns the energy that a spell takes: its row's Cost, or else [rules.Casting.EnergyPerLevel] for each of
// its levels. It leaves out what [rules.Casting.Amulet] takes, and works while an action is paused.
func Cost(s *item.Scene, kind item.Kind) (energy int, err error) {
	err = act.Consult(s, func(a act.Act) {
		if c, ok := find(a, kind); ok {
			energy = c.cost()
		}
	})
	return energy, err
}

// paysForRisk reports whether a hard spell costs more instead of failing.
func (c casting) paysForRisk() bool { return c.Rules.Books.WieldedDiscount }

func (c casting) chance() int {
	if c.paysForRisk() {
		return act.If(c.odds() > 0, 100, 0)
	}
	return c.odds()
}

func (c casting) cost() int {
	perLevel := c.Rules.Casting.EnergyPerLevel
	if c.row.Cost != 0 || !c.paysForRisk() {
		return c.plainCost()
	}
	const usual = 5 // the energy per level for which the rounding is defined
	cost := 100 * usual * c.row.Level / max(c.odds(), 1)
	if held := act.InSlot(c.Pack(), item.Wielded); held != nil && held.Type() == item.Book.Of(c.row.Kind) {
		cost = max(shared.Half(cost), usual*c.row.Level)
	}
	return shared.Scale(cost, perLevel, usual)
}

func (c casting) plainCost() int { return c.row.Cost.Or(c.Rules.Casting.EnergyPerLevel * c.row.Level) }

// odds is the chance in a game where spells can fail.
func (c casting) odds() int {
	pack := c.Pack()
	switch {
	case c.row.Traits.Has(variant.Unarmored) && act.InSlot(pack, item.Suit) != nil:
		return 0
	case c.Rules.Casting.NeverFails:
		return 100
	}
	aptitude, handicap := c.aptitude(), int(c.handicap(pack))
	if shield := act.InSlot(pack, item.Shield); shield != nil && item.Weight(c.Rules, shield) > heavyShield {
		aptitude /= act.If(c.special(), 2, 4)
	}
	return min(max(aptitude*(20-handicap)/15-handicap, 0), 100)
}

func (c casting) special() bool { return c.caster.Special == c.row.Kind }

// aptitude weighs the hero's mind and training against the spell's level.
func (c casting) aptitude() int {
	wits := act.If(c.caster.Attribute == rules.Wisdom, c.Hero.Wis, c.Hero.Int)
	aptitude := 11 * wits / 2
	if margin := 6*c.skill().Rank() + c.Hero.Level/3 + 5 - 4*c.row.Level; margin >= 0 {
		aptitude += min(15*margin/max(c.row.Level, 1), 20)
	} else {
		aptitude -= int(math.Sqrt(float64(2000 - 900*margin)))
	}
	return min(max(aptitude, 0), 120)
}

// handicap weighs the hero's role and gear.
func (c casting) handicap(pack []item.Item) rules.Handicap {
	exempt := c.caster.Exempt != "" && c.caster.Exempt == c.school
	wears := func(slot item.Slot, trait item.Trait) bool { return item.GearOf(act.InSlot(pack, slot)).Is(trait) }
	metal := func(slot item.Slot) bool { return wears(slot, item.Metal) && !exempt }
	robed := wears(item.Cloak, item.Robe)

	sum := c.caster.Base
	add := func(applies bool, amount rules.Handicap) { sum += act.If(applies, amount, 0) }
	add(metal(item.Suit), act.If(robed, c.caster.Suit/2, c.caster.Suit))
	add(robed && !metal(item.Suit), -c.caster.Suit)
	add(act.InSlot(pack, item.Shield) != nil, c.caster.Shield)
	add(metal(item.Helmet), 4)
	add(metal(item.Gloves), 6)
	add(metal(item.Boots), 2)
	add(c.wieldsStaff(pack), -3)
	add(c.special(), c.caster.Knack)
	add(c.spell.Traits.Has(rules.Rescue), c.caster.Rescue)
	return sum
}

func (c casting) wieldsStaff(pack []item.Item) bool {
	return item.GearOf(act.InSlot(pack, item.Wielded)).Is(item.Staff) && !c.Quirk(quirk.StaffUnhelpful)
}
