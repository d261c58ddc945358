package act

import (
	"cmp"

	"github.com/inkwick/inkwick/item"
)

// A view is whom and where an act's events concern. The zero value follows the hero.
type view struct {
	who       item.Who
	where     item.Where
	at        item.Point
	placed    bool // at is set, and stays so if the hero moves
	unnoticed bool
}

// On returns the view from an item at a site.
func (a Act) On(it item.Item, site item.Site) Act {
	a.Item, a.view = it, view{}
	if site.Where() != item.HeroPack {
		a.view = view{where: site.Where(), at: site.At(&a.Hero), placed: true, unnoticed: !site.Visible(&a.Hero)}
	}
	if m := site.Holder(); m != nil {
		a.view.who = m.Who()
	}
	return a
}

// With returns the view from another item at the same site.
func (a Act) With(it item.Item) Act {
	a.Item = it
	return a
}

// To returns the view from a monster, or from the hero if it is nil.
func (a Act) To(m *item.Monster) Act {
	a.Item, a.view = nil, view{}
	if m != nil {
		who := m.Who()
		a.view = view{who: who, at: m.At, placed: true, unnoticed: !who.Noticed}
	}
	return a
}

// At returns the view from a square.
func (a Act) At(p item.Point) Act {
	a.view.at, a.view.placed = p, true
	return a
}

// Noticed returns a view whose events the hero does or does not perceive.
func (a Act) Noticed(noticed bool) Act {
	a.view.unnoticed = !noticed
	return a.At(a.square())
}

func (a Act) square() item.Point {
	if a.view.placed {
		return a.view.at
	}
	return a.Hero.At
}

// A Cause is the spell that some events come from.
type Cause struct {
	// About is what every event is about, unless its rule says otherwise.
	About item.Type
	// Caster is nil for the hero.
	Caster *item.Monster
	// StepName is that of the step that is running.
	StepName string
}

// Because returns an act whose events have that cause, from whatever view.
func (a Act) Because(cause *Cause) Act {
	a.cause = cause
	return a
}

// Stamp fills in the fields that an event takes from the act.
func (a Act) Stamp(n *item.Notice) {
	n.Item, n.Where, n.Who, n.At, n.Unnoticed = a.Item, a.view.where, a.view.who, a.square(), a.view.unnoticed
	if a.cause != nil {
		n.About, n.Caster, n.StepName = cmp.Or(n.About, a.cause.About), a.cause.Caster, a.cause.StepName
	}
}
