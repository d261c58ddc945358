package spell

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
)

// These conditions have ids, and so messages, of their own.
var (
	statusIDs = ids{notice.StatusHasted, notice.StatusLevitating, notice.StatusInvisible, notice.StatusDetecting}
	cureIDs   = ids{
		notice.CureBlind, notice.CureDeaf, notice.CureSick, notice.CureSlimed, notice.CureVomiting, notice.CureStoned, notice.CureFast,
	}
)

func (c casting) status() {
	if c.spell.Conditions.Has(item.Hasted) {
		c.Exercise(event.Dex)
	}
	turns := c.turns(c.dice())
	for _, condition := range c.spell.Conditions {
		liftsOff := condition == item.Levitating && !c.Is(item.Levitating) && !c.Quirk(quirk.LevitationExact)
		c.give(condition, turns+act.If(liftsOff && turns > 0, 1, 0))
	}
	if c.improved() {
		for _, condition := range c.spell.ImprovedConditions {
			c.give(condition, 0)
		}
	}
}

// turns rolls how long a condition lasts. It is 0, which means no limit, only if there are no dice.
func (c casting) turns(dice rules.Dice) int { return act.If(dice == "", 0, max(c.roll(dice), 1)) }

func (c casting) give(condition item.Condition, turns int) {
	e := act.New[event.Afflict](notice.Status)
	for _, id := range statusIDs {
		if own := act.New[event.Afflict](id); own.Status == condition {
			e = own
		}
	}
	e.Status, e.Word, e.Turns, e.N = condition, string(condition), turns, turns
	act.Send(c.Act, e)
}

func (c casting) cure() {
	cure(c.Act, c.Hero.Is, c.spell.Conditions...)
	if c.improved() {
		cure(c.Act, c.Hero.Is, c.spell.ImprovedConditions...)
	}
}

// cure ends those of the conditions that the act's creature has.
func cure(patient act.Act, has item.Conditions, conditions ...item.Condition) {
	// The host may edit the hero's list as each one ends, so they are all looked up first.
	due := make([]item.Condition, 0, 8)
	for _, condition := range conditions {
		if has.Has(condition) {
			due = append(due, condition)
		}
	}
	for _, condition := range due {
		e := act.New[event.Cure](notice.Cure)
		for _, id := range cureIDs {
			if own := act.New[event.Cure](id); own.Status == condition {
				e = own
			}
		}
		e.Status, e.Word = condition, string(condition)
		act.Send(patient, e)
	}
}
