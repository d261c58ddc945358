package effect

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A listing is one step of a spell, with the ways in which the spell can be used. Each family and strike has
// a method of it beside its rule, which lists the events that the rule can send.
type listing struct {
	*rules.Spell
	rules    *rules.Ruleset
	about    item.Type
	forms    table.Forms
	improves bool
}

// CastingSends returns the events of casting a book's spell. Like [Sends], it lists those of a scene without a
// map, and those that follow when the host hands one back to spell.Walk, fire.Explode or fire.HitPack.
func CastingSends(r *rules.Ruleset, row *rules.BookRow) []table.Send {
	costs := row.Cost.Or(r.Casting.EnergyPerLevel) > 0
	l := listing{Spell: &row.Spell, rules: r, about: item.Book.Of(row.Kind), improves: row.ImprovesAt != item.Unskilled}
	return slices.Concat(
		table.NeedsIf(costs, ids.SpellEnergy), table.May(ids.SpellHunger, ids.BookPractice, notice.Confuse, ids.Stun), l.spell())
}

// Sends returns the events of the spell of a scroll, a potion or the like, which can have those beatitudes.
func Sends(r *rules.Ruleset, t item.Type, forms table.Forms) []table.Send {
	forms.Confused = false
	return listing{Spell: r.Spell(t), rules: r, about: t, forms: forms}.spell()
}

func (l listing) spell() []table.Send {
	if isCustom(l.Spell) {
		return table.Custom(notice.SpellCustom, l.about)
	}
	return l.step(l.Spell)
}

// step lists the events of a step and those under it. It passes over one that no valid ruleset has.
func (l listing) step(spell *rules.Spell) (sends []table.Send) {
	l.Spell = spell
	family := familyOf(spell.Family)
	if family == nil || strikeOf(spell, family) == nil {
		return nil
	}
	strike := strikeOf(spell, family)
	sends = slices.Concat(family.sends(l), strike.sends(l), table.Only(strike.monster != nil, table.May(ids.FireAnger)))
	for i := range spell.OneOf {
		sends = append(sends, l.step(&spell.OneOf[i])...)
	}
	if !l.kept() {
		sends = optional(sends)
	}
	for i := range spell.Then {
		sends = append(sends, l.step(&spell.Then[i])...)
	}
	return sends
}

// kept reports whether an item can have a beatitude for which the step is kept.
func (l listing) kept() bool {
	when := l.When
	return len(when) == 0 || when.Has(item.Uncursed) || when.Has(item.Blessed) && l.forms.Blessed || when.Has(item.Cursed) && l.forms.Cursed
}

func (listing) nothing() []table.Send { return nil }

// needing makes the listing of a rule that always sends the same events.
func needing(needed ...notice.ID) func(listing) []table.Send {
	return func(listing) []table.Send { return table.Needs(needed...) }
}

// needs lists one event, with the fields that the step fixes.
func needs(e item.Event, id notice.ID) []table.Send {
	e.Note().ID = id
	return []table.Send{{Event: e, Needed: true}}
}

func optional(sends []table.Send) []table.Send {
	for i := range sends {
		sends[i].Needed = false
	}
	return sends
}
