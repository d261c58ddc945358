package act

import (
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// Notice returns a notice about the act's item or creature.
func (a Act) Notice(id notice.ID) item.Notice {
	if a.view == nil {
		return item.Notice{ID: id, Item: a.Item, At: a.Hero.At}
	}
	n := *a.view
	n.ID, n.Item = id, a.Item
	return n
}

// Counted returns a notice with a number.
func (a Act) Counted(id notice.ID, number int) item.Notice {
	n := a.Notice(id)
	n.N = number
	return n
}

// About returns a notice about a kind or a spell.
func (a Act) About(id notice.ID, t item.Type) item.Notice {
	n := a.Notice(id)
	n.About = t
	return n
}

// Worded returns a notice with a species, ward or other text.
func (a Act) Worded(id notice.ID, word string) item.Notice {
	n := a.Notice(id)
	n.Word = word
	return n
}

type pointer[E any] interface {
	*E
	item.Event
}

// Send gives the host an event, and returns it with the host's reply. Without a host it
// allocates nothing.
func Send[E any, P pointer[E]](a Act, e E) E {
	if a.Host == nil {
		return e
	}
	sent := e
	a.deliver(P(&sent))
	return sent
}

// deliver hands an event over, unless it would trouble a creature that is dead or is [moot].
func (a Act) deliver(e item.Event) {
	if who := e.Note().Who; a.isDead(who) {
		switch e := e.(type) {
		case item.Prompt:
			e.Decline()
			return
		case *event.Damage, *event.Heal, *event.Afflict, *event.Cure, *event.Adjust, *event.Energy,
			*event.Exercise, *event.Teleport, *event.Sway, *event.Die:
			return
		case *event.Handle:
			if e.Op == event.Breathe {
				return
			}
		case *item.Notice:
			if who.Monster {
				return
			}
		}
	}
	if !moot(e) {
		a.Host.Handle(e)
	}
}

// moot reports whether an event would have the game work on an item that it has already dropped,
// which happens when the host does away with one in the middle of an action.
func moot(e item.Event) bool {
	switch e := e.(type) {
	case *event.Change:
		return e.Item != nil && e.Item.Common().Gone
	case *event.Handle:
		switch e.Op {
		case event.Wield, event.Drop, event.Upgrade, event.Downgrade, event.Hallow:
			return e.Item != nil && e.Item.Common().Gone
		}
	}
	return false
}

func (a Act) isDead(who item.Who) bool {
	return slices.ContainsFunc(progress(a.Scene).Dead, func(death item.Notice) bool {
		return death.Who.Monster == who.Monster && death.Who.Ref == who.Ref && death.Who.At == who.At
	})
}

// Tell sends a bare notice, and returns its id for use as an outcome.
func (a Act) Tell(id notice.ID) notice.ID {
	if a.Host != nil {
		a.tell(id)
	}
	return id
}

func (a Act) tell(id notice.ID) { Send(a, a.Notice(id)) }

// Hurt sends damage, and remembers whether it killed.
func (a Act) Hurt(hp int, of event.DamageType) { a.HurtBy(false, hp, of) }

// HurtBy is [Act.Hurt] for a wound that the hero may be to blame for.
func (a Act) HurtBy(hero bool, hp int, of event.DamageType) {
	if a.Host == nil {
		return
	}
	n := a.Counted(notice.Damage, hp)
	if Send(a, event.Damage{Notice: n, HP: hp, Type: of, ByHero: hero && n.Who.Monster}).Killed {
		state := progress(a.Scene)
		state.Dead = append(state.Dead, n)
	}
}

// Afflict gives a condition for so many turns, or without limit for 0.
func (a Act) Afflict(id notice.ID, status item.Condition, turns int) {
	Send(a, event.Afflict{Notice: a.Counted(id, turns), Status: status, Turns: turns})
}

// Cure ends a condition.
func (a Act) Cure(id notice.ID, status item.Condition) {
	Send(a, event.Cure{Notice: a.Notice(id), Status: status})
}

// Adjust changes one of the game's figures.
func (a Act) Adjust(id notice.ID, stat event.Stat, by int) {
	Send(a, event.Adjust{Notice: a.Counted(id, max(by, -by)), Stat: stat, By: by})
}

// Practice trains a school, unless points is 0.
func (a Act) Practice(school item.School, points int) {
	if points > 0 {
		n := a.Counted(notice.BookPractice, points)
		Send(a, event.Adjust{Notice: n, Stat: event.Practice, By: points, School: school})
	}
}

// Exercise trains an attribute of the hero's.
func (a Act) Exercise(stat event.Stat) {
	if a.Host != nil {
		Send(a, event.Exercise{Notice: a.To(nil).Notice(notice.Exercise), Stat: stat, By: +1})
	}
}

// Abuse abuses an attribute of the hero's.
func (a Act) Abuse(stat event.Stat) {
	if a.Host != nil {
		Send(a, event.Exercise{Notice: a.To(nil).Notice(notice.Abuse), Stat: stat, By: -1})
	}
}

// Literate says that the hero has read or written.
func (a Act) Literate() {
	if a.Host != nil {
		a.Conduct(notice.Literate)
	}
}

// Conduct says that the hero has broken a conduct.
func (a Act) Conduct(id notice.ID) { Send(a, event.Conduct{Notice: a.Notice(id)}) }

// Teleport sends the creature to a random square, and reports whether it went far.
func (a Act) Teleport() bool {
	return Send(a, event.Teleport{Notice: a.Notice(notice.Teleport), To: event.RandomSquare}).Far
}

// Sway changes a monster's attitude.
func (a Act) Sway(id notice.ID, mood event.Mood) {
	Send(a, event.Sway{Notice: a.Notice(id), Mood: mood})
}

// Alter changes the map, and reports whether the game says that anything changed.
func (a Act) Alter(id notice.ID, change event.Alteration, radius int) bool {
	return Send(a, event.Terrain{Notice: a.Notice(id), Change: change, Radius: radius}).Changed
}

// Special hands the game an effect of its own, and reports whether it was obvious.
func (a Act) Special(id notice.ID) bool {
	return Send(a, event.Special{Notice: a.Notice(id)}).Obvious
}
