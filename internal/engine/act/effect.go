package act

import (
	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// This file has the effects that many rules send. The id chooses the condition, number or mood.

// Heal gives hit points.
func (a Act) Heal(id notice.ID, hp int) {
	e := New[event.Heal](id)
	e.N, e.HP = hp, hp
	Send(a, e)
}

// Afflict gives a condition for n turns, or without limit for 0.
func (a Act) Afflict(id notice.ID, turns int) {
	e := New[event.Afflict](id)
	e.N, e.Turns = turns, turns
	Send(a, e)
}

// Cure ends a condition.
func (a Act) Cure(id notice.ID) { Send(a, New[event.Cure](id)) }

// Adjust changes one of the numbers that the game keeps.
func (a Act) Adjust(id notice.ID, by int) {
	e := New[event.Adjust](id)
	e.N, e.By = max(by, -by), by
	Send(a, e)
}

// Energy returns the hero's energy. It allows for what [Act.Spend] has taken, even if the game does not
// update the scene's hero until the action is over.
func (a Act) Energy() int {
	if spent := progress(a.Scene).Energy; spent.From == a.Hero.Energy {
		return spent.To
	}
	return a.Hero.Energy
}

// Spend takes up to n of the hero's energy.
func (a Act) Spend(id notice.ID, n int) {
	have := a.Energy()
	if n = min(n, have); n > 0 {
		progress(a.Scene).Energy = flow.Change{From: a.Hero.Energy, To: have - n}
		e := New[event.Energy](id)
		e.Energy, e.Max = have-n, a.Hero.MaxEnergy
		Send(a.To(nil), e)
	}
}

// Practice trains a school, unless points is 0.
func (a Act) Practice(school item.School, points int) {
	if points > 0 {
		e := New[event.Adjust](ids.BookPractice)
		e.N, e.By, e.School = points, points, school
		Send(a, e)
	}
}

// Exercise trains an attribute of the hero's.
func (a Act) Exercise(stat event.Stat) { a.train(ids.Exercise, stat) }

// Abuse abuses an attribute of the hero's.
func (a Act) Abuse(stat event.Stat) { a.train(ids.Abuse, stat) }

func (a Act) train(id notice.ID, stat event.Stat) {
	if !a.Rules.Reports.Exercise {
		return
	}
	e := New[event.Exercise](id)
	e.Stat = stat
	Send(a.To(nil), e)
}

// Conduct says that the hero has broken a conduct.
func (a Act) Conduct(id notice.ID) {
	if a.Rules.Reports.Conduct {
		Send(a, New[event.Conduct](id))
	}
}

// Teleport moves the creature, and reports whether it went far.
func (a Act) Teleport(id notice.ID) bool { return Send(a, New[event.Teleport](id)).Far }

// Sway changes a monster's attitude.
func (a Act) Sway(id notice.ID) { Send(a, New[event.Sway](id)) }

// Alter changes the map, and reports whether the game says that anything changed.
func (a Act) Alter(id notice.ID, radius int) bool {
	e := New[event.Terrain](id)
	e.Radius = radius
	return Send(a, e).Changed
}

// Reveal shows the player something.
func (a Act) Reveal(id notice.ID) { Send(a, New[event.Reveal](id)) }

// Special hands the game an effect of its own, and reports whether it was obvious.
func (a Act) Special(id notice.ID) bool { return Send(a, New[event.Special](id)).Obvious }
