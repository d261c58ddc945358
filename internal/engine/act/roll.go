package act

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
	"github.com/inkwick/inkwick/rng"
)

// MaxRerolls ends a loop that rerolls until it likes the result. Fair dice never get that far;
// dice that always show one face would otherwise hang the game.
const MaxRerolls = 1000

// Luck makes the ruleset's luck roll with the hero's luck.
func (a Act) Luck(n int) int {
	if a.Quirk(quirk.OldLuckRoll) {
		return rng.OldLuck(a.Dice, n, a.Hero.Luck)
	}
	return rng.Luck(a.Dice, n, a.Hero.Luck)
}

// Lucky reports whether a luck roll of n gives 0.
func (a Act) Lucky(n int) bool { return a.Luck(n) == 0 }

// Resists makes a monster's saving throw.
func (a Act) Resists(m *item.Monster) bool {
	return rng.Below(a.Dice, m.MagicResistance, 109-min(max(m.Level, 1), 50))
}

// Soften returns the hero's share of physical damage.
func (a Act) Soften(hp int) int {
	if a.Is(item.HalfPhysical) && !a.Quirk(quirk.FullPhysicalDamage) {
		return Half(hp)
	}
	return hp
}

// Half returns half of n, rounded up.
func Half(n int) int { return n - n/2 }

// Warded makes a ward roll for one item. With no ward, nothing is rolled.
func (a Act) Warded(percent int) bool { return percent > 0 && rng.Below(a.Dice, percent, 100) }

// Span rolls a span.
func Span(dice rng.Source, span rules.Span) int { return span.Base + rng.Draw(dice, span.Sides) }

// NewBeatitude rolls a beatitude that is cursed or blessed, at even odds, one time in odds.
func NewBeatitude(dice rng.Source, odds int) item.Beatitude {
	if !rng.OneIn(dice, odds) {
		return item.Uncursed
	}
	return If(rng.OneIn(dice, 2), item.Cursed, item.Blessed)
}
