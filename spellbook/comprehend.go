package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// poorReadsMax is the most ability that a "poor-reader" has.
const poorReadsMax = 16

// comprehend tests the hero. declined is the warning, if the player heeded one.
func (r reading) comprehend(warn bool) (understood bool, declined notice.ID) {
	role, beatitude := r.Role(), r.book.Beatitude
	ability := r.ability()
	switch {
	case r.row.Use == rules.RitualBook, r.opts.NeverFails:
		return true, ""
	case beatitude == item.Uncursed:
	case r.opts.Comprehension == variant.BeatitudeShifts:
		ability += 10 * beatitude.Sign()
	case beatitude == item.Cursed || !role.Has(variant.PoorReader):
		return beatitude == item.Blessed, ""
	}
	if role.Has(variant.PoorReader) {
		ability = min(ability, poorReadsMax)
	}
	if ability < shared.SureAbility && warn {
		if warning := act.If(ability < shared.HardAbility, notice.AskVeryDifficult, notice.AskDifficult); !r.Confirm(warning) {
			return false, warning
		}
	}
	return rng.Below(r.Dice, ability, shared.SureAbility), ""
}

func (r reading) ability() int {
	return shared.Ability(r.Hero.Int, r.Hero.Level, r.row) + act.If(r.Is(item.WearsLenses), 2, 0) + r.edge
}

// warned reports whether the player is asked before a reading that may fail.
func (r reading) warned() bool {
	return (r.opts.WarnEveryone || r.Role().Has(rules.Warned) || r.wary) && !r.confused()
}
