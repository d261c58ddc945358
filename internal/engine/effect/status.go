package effect

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// This file has the strikes that give and end conditions.

// conditions returns those that the step gives or ends, in a new list.
func (c casting) conditions() item.Conditions {
	if c.improved {
		return slices.Concat(c.spell.Conditions, c.spell.ImprovedConditions)
	}
	return slices.Clone(c.spell.Conditions)
}

// inNetHacksWords reports whether the hero casts the family "status" or "cure", whose events have NetHack's ids.
func (c casting) inNetHacksWords() bool { return c.spell.family.strike != "" && c.byHero() }

func (c casting) afflict() {
	extras := c.spell.Family == rules.FamilyStatus && c.settings().StatusExtras
	if extras && c.spell.Conditions.Has(item.Hasted) {
		c.exercise(event.Dex)
	}
	turns := c.roll(c.spell.dice)
	if turns == 0 && c.spell.dice != nil {
		if !extras {
			return
		}
		turns = 1
	}
	var told telling
	conditions := c.conditions()
	for i, condition := range conditions {
		e := act.New[event.Afflict](act.If(c.inNetHacksWords(), statusID(condition), ids.EffectAfflict))
		if i < len(c.spell.Conditions) {
			e.Turns = turns + act.If(extras && turns > 0 && c.liftsOff(condition), 1, 0)
		}
		e.Status, e.Word, e.N = condition, string(condition), e.Turns
		if i == 0 && e.ID == ids.EffectAfflict {
			e.Word = wordFor(conditions)
		}
		act.Send(told.once(c.To(c.victim), e.ID), e)
	}
}

// liftsOff reports whether the victim starts to levitate, which in NetHack takes a turn of its own.
func (c casting) liftsOff(condition item.Condition) bool {
	return condition == item.Levitating && !c.conditionsOf(c.victim).Has(condition) && !c.Quirk(quirk.LevitationExact)
}

func (c casting) cure() {
	turns := c.roll(c.spell.dice)
	if turns > 0 || c.spell.dice == nil {
		c.end(c.conditions(), turns, c.inNetHacksWords())
	}
}

// heals ends conditions with NetHack's ids, as its strikes do.
func (c casting) heals(conditions ...item.Condition) { c.end(conditions, 0, true) }

// end ends or shortens those of the conditions that the victim has. It overwrites their list.
func (c casting) end(conditions item.Conditions, turns int, netHacks bool) {
	// The host may edit the victim's list as each one ends, so they are all looked up first.
	has := c.conditionsOf(c.victim).Has
	var told telling
	conditions = slices.DeleteFunc(conditions, func(c item.Condition) bool { return !has(c) })
	for i, condition := range conditions {
		id := act.If(netHacks, cureID(condition), ids.EffectCure)
		e := act.New[event.Cure](act.If(turns > 0, ids.EffectEase, id))
		e.Status, e.Word, e.Turns, e.N = condition, string(condition), turns, turns
		if i == 0 && (e.ID == ids.EffectCure || e.ID == ids.EffectEase) {
			e.Word = wordFor(conditions)
		}
		act.Send(told.once(c.To(c.victim), e.ID), e)
	}
}

// wordFor returns the Word of the one event that tells of all of a step's conditions.
func wordFor(conditions item.Conditions) string {
	words := make([]string, len(conditions))
	for i, condition := range conditions {
		words[i] = string(condition)
	}
	return strings.Join(words, ids.WordSeparator)
}

// A telling is the ids that one step has sent for one creature.
type telling []notice.ID

// once returns a view in which an id that repeats has no text, so that a step has one line however many
// conditions it gives.
func (t *telling) once(a act.Act, id notice.ID) act.Act {
	if slices.Contains(*t, id) {
		return a.Noticed(false)
	}
	*t = append(*t, id)
	return a
}

// statusID returns the id with which a spell gives a condition. A few have an id, and so a message, of their own.
func statusID(condition item.Condition) notice.ID {
	for _, id := range [...]notice.ID{ids.StatusHasted, ids.StatusLevitating, ids.StatusInvisible, ids.StatusDetecting} {
		if table.Find(id).Event.(*event.Afflict).Status == condition {
			return id
		}
	}
	return ids.Status
}

// cureID is [statusID] for the end of a condition.
func cureID(condition item.Condition) notice.ID {
	for _, id := range [...]notice.ID{
		ids.CureBlind, ids.CureDeaf, ids.CureSick, ids.CureSlimed, ids.CureVomiting, ids.CureStoned, ids.CureFast,
	} {
		if table.Find(id).Event.(*event.Cure).Status == condition {
			return id
		}
	}
	return ids.Cure
}

func (l listing) conditions() item.Conditions {
	return slices.Concat(l.Conditions, l.ImprovedConditions)
}

func (l listing) afflict() (sends []table.Send) {
	for _, condition := range l.conditions() {
		id := act.If(l.Family == rules.FamilyStatus, statusID(condition), ids.EffectAfflict)
		sends = append(sends, needs(&event.Afflict{Status: condition}, id)...)
	}
	return sends
}

func (l listing) cure() []table.Send {
	ending, easing := cureID, func(item.Condition) notice.ID { return ids.EffectEase }
	if l.Family != rules.FamilyCure {
		ending = func(item.Condition) notice.ID { return ids.EffectCure }
	}
	return slices.Concat(
		table.Only(l.Dice == "", cures(ending, l.conditions()...)),
		table.Only(l.Dice != "" || l.ImprovedDice != "", cures(easing, l.conditions()...)))
}

func cures(id func(item.Condition) notice.ID, conditions ...item.Condition) (sends []table.Send) {
	for _, condition := range conditions {
		sends = append(sends, needs(&event.Cure{Status: condition}, id(condition))...)
	}
	return sends
}
