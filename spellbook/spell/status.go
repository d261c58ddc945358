package spell

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

func (c casting) status() {
	if c.spell.Conditions.Has(rules.Condition(item.Hasted)) {
		c.Exercise(event.Dex)
	}
	turns := c.duration()
	for _, name := range c.spell.Conditions {
		condition := item.Condition(name)
		liftsOff := condition == item.Levitating && !c.Is(item.Levitating) && !c.Quirk(quirk.LevitationExact)
		c.give(condition, turns+act.If(liftsOff && turns > 0, 1, 0))
	}
	if c.improved() {
		for _, condition := range c.spell.ImprovedConditions {
			c.give(item.Condition(condition), 0)
		}
	}
}

// turns rolls how long a condition lasts. It is 0, which means no limit, only if there are no dice.
func (c casting) turns(dice rules.Dice) int { return act.If(dice == "", 0, max(c.roll(dice), 1)) }

func (c casting) give(condition item.Condition, turns int) {
	e := act.New[event.Afflict](table.StatusID(condition))
	e.Status, e.Word, e.Turns, e.N = condition, string(condition), turns, turns
	act.Send(c.Act, e)
}

func (c casting) cure() {
	cure(c.Act, c.Hero.Is, table.Conditions(make(item.Conditions, 0, 8), c.spell, c.improved())...)
}

// cure ends those of the conditions that the act's creature has. It overwrites their list.
func cure(patient act.Act, has item.Conditions, conditions ...item.Condition) {
	// The host may edit the hero's list as each one ends, so they are all looked up first.
	for _, condition := range slices.DeleteFunc(conditions, func(c item.Condition) bool { return !has.Has(c) }) {
		e := act.New[event.Cure](table.CureID(condition))
		e.Status, e.Word = condition, string(condition)
		act.Send(patient, e)
	}
}
