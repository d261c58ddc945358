package shared

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// MaxRerolls ends a loop that rerolls until it likes the result. Fair dice never get that far;
// dice that always show one face would otherwise hang the game.
const MaxRerolls = 1000

// Luck makes the ruleset's luck roll with the hero's luck.
func Luck(a act.Act, n int) int {
	if a.Quirk(quirk.OldLuckRoll) {
		return rng.OldLuck(a.Dice, n, a.Hero.Luck)
	}
	return rng.Luck(a.Dice, n, a.Hero.Luck)
}

// Lucky reports whether a luck roll of n gives 0.
func Lucky(a act.Act, n int) bool { return Luck(a, n) == 0 }

// ScrollPower is the power of a scroll's magic. That of a spell is the hero's level.
const ScrollPower = 9

// Saves makes a monster's saving throw against magic of some power.
func Saves(a act.Act, m *item.Monster, power int) bool {
	return a.Rules.Casting.SavingThrows && rng.Below(a.Dice, m.MagicResistance, 100+power-min(max(m.Level, 1), 50))
}

// Soften returns the hero's share of physical damage.
func Soften(a act.Act, hp int) int {
	if a.Is(item.HalfPhysical) && !a.Quirk(quirk.FullPhysicalDamage) {
		return Half(hp)
	}
	return hp
}

// Half returns half of n, rounded up.
func Half(n int) int { return n - n/2 }

// Warded makes a ward roll for one item. With no ward, nothing is rolled.
func Warded(a act.Act, percent int) bool { return percent > 0 && rng.Below(a.Dice, percent, 100) }

// Span rolls a span.
func Span(dice rng.Source, span rules.Span) int { return span.Base + rng.Draw(dice, span.Sides) }
