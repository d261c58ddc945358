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
func (r *reading) comprehend() (understood bool, declined notice.ID) {
	role, beatitude := r.role, r.book.Beatitude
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
	if ability < sureAbility && r.warned() {
		if warning := act.If(ability < hardAbility, notice.AskVeryDifficult, notice.AskDifficult); !r.Confirm(warning) {
			return false, warning
		}
	}
	return rng.Below(r.Dice, ability, sureAbility), ""
}

func (r *reading) ability() int {
	ability := baseAbility(r.Hero.Int, r.Hero.Level, r.row)
	if r.Is(item.WearsLenses) {
		ability += 2
	}
	if r.cover {
		ability += 10
	}
	if r.opts.Warded && r.Is(item.WearsSunglasses) {
		ability -= 2
	}
	return ability
}

func (r *reading) warned() bool {
	wary := r.opts.WarnEveryone || r.role.Has(rules.Warned) || r.opts.Warded && r.Is(item.Paimon)
	return wary && !r.confused() && !r.charged()
}
