package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// The figures of the test of comprehension, which is a d20 against the reader's ability.
const (
	sureAbility  = 20
	hardAbility  = 12 // below this a book is very difficult
	poorReadsMax = 16
)

func baseAbility(intelligence, level int, row *rules.BookRow) int {
	return intelligence + 4 + level/2 - 2*row.Level
}

// comprehend tests the hero. declined is the warning, if the player heeded one.
func (r reading) comprehend(warn bool) (understood bool, declined notice.ID) {
	role, beatitude := r.Role(), r.book.Beatitude
	ability := r.ability()
	switch {
	case r.row.Use == rules.RitualBook:
		return true, ""
	case beatitude == item.Uncursed:
	case r.opts.Comprehension == rules.BeatitudeShifts:
		ability += 10 * beatitude.Sign()
	case beatitude == item.Cursed || !role.Has(rules.PoorReader):
		return beatitude == item.Blessed, ""
	}
	if role.Has(rules.PoorReader) {
		ability = min(ability, poorReadsMax)
	}
	if ability < sureAbility && warn {
		if warning := act.If(ability < hardAbility, notice.AskVeryDifficult, notice.AskDifficult); !r.Confirm(warning) {
			return false, warning
		}
	}
	return rng.Below(r.Dice, ability, sureAbility), ""
}

func (r reading) ability() int {
	return baseAbility(r.Hero.Int, r.Hero.Level, r.row) + act.If(r.Is(item.WearsLenses), 2, 0) + r.edge
}

// warned reports whether the player is asked before a reading that may fail.
func (r reading) warned() bool {
	return (r.opts.WarnEveryone || r.Role().Has(rules.Warned) || r.wary) && !r.confused()
}
