package act

import (
	"math/big"
	"slices"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// Hurt sends damage to the hero, and remembers whether it killed.
func (a Act) Hurt(hp int, of event.DamageType) { a.HurtBy(false, a.Hero.Is, hp, of) }

// HurtBy is [Act.Hurt] for any creature, which has the conditions is. hero says whether the hero is to blame.
func (a Act) HurtBy(hero bool, is item.Conditions, hp int, of event.DamageType) {
	left := a.Resist(is, hp, of)
	if left == 0 && hp > 0 {
		a.TellWord(ids.EffectUnharmed, string(of))
		return
	}
	wound := New[event.Damage](notice.Damage)
	wound.N, wound.HP, wound.Type, wound.ByHero = left, left, of, hero && a.view.who.Monster
	if Send(a, wound).Killed {
		a.Died()
	}
}

// Resist scales damage by each of the ruleset's resistances that fits a creature's conditions, and rounds down once.
func (a Act) Resist(is item.Conditions, hp int, of event.DamageType) int {
	fits := func(r rules.Resistance) bool { return spelling.Same(r.DamageType, of) && is.Has(r.Condition) }
	if !slices.ContainsFunc(a.Rules.Resistances, fits) {
		return hp
	}
	share := big.NewRat(int64(hp), 1)
	for _, r := range a.Rules.Resistances {
		if fits(r) {
			share.Mul(share, big.NewRat(int64(max(r.Percent, 0)), 100))
		}
	}
	if share.Cmp(big.NewRat(MaxFigure, 1)) > 0 {
		return MaxFigure
	}
	return int(new(big.Int).Quo(share.Num(), share.Denom()).Int64())
}
