// Package effect carries out a [rules.Spell], whether a book, a scroll or another item has it, and whether
// the hero or a monster casts it.
//
// A spell is a tree of steps. A step's family finds the creatures and squares that it reaches, and its
// strike does something to them. The tables in family.go and strike.go have a row for each.
package effect

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A Source is where an effect comes from.
type Source struct {
	// About is the kind whose row has the spell.
	About item.Type

	// Item is the item in use. It is nil for a spell that is cast from memory.
	Item item.Item

	// Caster is nil for the hero.
	Caster *item.Monster
}

// An Effect is one use of a spell. Call [Effect.Refusal] and [Effect.Aim], take the price, and then call
// [Effect.Run].
type Effect struct {
	act   act.Act
	cause act.Cause
	item  item.Item

	// These are fixed at the start, whatever the effect does to the item or the caster.
	beatitude    item.Beatitude
	plus         int
	skill        item.Skill
	improved     bool
	monsterLevel int

	first   step
	terrain grid.Map
	aim     aim

	// dealt is the sum of what the strike "damage" has done so far.
	dealt int

	// casterSeen is the count of upheavals when the caster's square was last looked up.
	casterSeen int
}

// New reads the spell of a source. If it cannot be carried out in this scene, New reports why and returns nil.
func New(a act.Act, from Source) *Effect {
	spell := a.Rules.Spell(from.About)
	if spell == nil {
		a.Report(noSpell(a.Rules, from.About))
		return nil
	}
	e := newEffect(a, from)
	if a.Refuse(e.compile(spell)) || a.Refuse(e.check()) {
		return nil
	}
	return e
}

func noSpell(r *rules.Ruleset, t item.Type) error {
	switch {
	case r.Find(t) == nil:
		return act.UnknownKind(r, t)
	case t.Class == item.Book:
		return fmt.Errorf("%w: %q is a book without a spell", item.ErrUnknownKind, t.Kind)
	}
	return fmt.Errorf("%w: the row of the %s has no spell", item.ErrUnsupported, t)
}

func newEffect(a act.Act, from Source) *Effect {
	e := &Effect{cause: act.Cause{About: from.About, Caster: detach(from.Caster)}, item: from.Item, terrain: a.Square}
	e.act, e.casterSeen = a.To(nil).Because(&e.cause), a.Upheavals()
	if from.Caster != nil {
		e.monsterLevel = min(max(from.Caster.Level, 0), act.MaxFigure)
	}
	if !act.IsNil(from.Item) {
		e.beatitude = from.Item.Common().Beatitude
		if gear := item.GearOf(from.Item); gear != nil {
			e.plus = gear.Plus
		}
	}
	switch hero := from.Caster == nil; from.About.Class {
	case item.Book:
		row := a.Rules.Books.Find(from.About.Kind)
		if hero {
			e.skill = spelling.Lookup(a.Hero.Skills, shared.School(a.Scene, row))
		}
		e.improved = row.ImprovesAt != item.Unskilled && e.skill.Rank() >= row.ImprovesAt.Rank()
	case item.Scroll:
		if school := a.Rules.Scrolls.Find(from.About.Kind).School; hero && school != "" {
			e.skill = spelling.Lookup(a.Hero.Skills, school)
		}
	}
	return e
}

// check reports a step that this caster, or a scene without a map, cannot have.
func (e *Effect) check() error {
	for s := range e.first.all() {
		switch {
		case e.cause.Caster != nil && s.family.heroOnly:
			return fmt.Errorf("%w: only the hero can cast the family %q of the %s", item.ErrUnsupported, s.Family, e.cause.About)
		case e.terrain == nil && s.needsMap():
			return e.errNoMap()
		}
	}
	return nil
}

func (e *Effect) errNoMap() error {
	return fmt.Errorf("%w: the %s needs the game's map, so set Scene.Square", item.ErrInvalid, e.cause.About)
}

// Refusal tells and returns what keeps the caster from trying, if anything.
func (e *Effect) Refusal() notice.ID {
	c := e.casting()
	i := slices.IndexFunc(e.first.RefusedBy, c.casterIs)
	if i < 0 {
		return ""
	}
	return c.discreetly().TellWord(notice.SpellRefusedCondition, string(e.first.RefusedBy[i]))
}

// Run carries the effect out.
func (e *Effect) Run() {
	c := e.casting()
	if slices.ContainsFunc(e.first.BlockedBy, c.casterIs) {
		c.self().Tell(ids.SpellBlocked)
		return
	}
	c.perform(&e.first, reach{})
}

// RunAt is the whole of a monster's casting. Nothing happens if the monster is refused, or cannot aim there.
func (e *Effect) RunAt(target item.Point) {
	c := e.casting()
	e.aim = c.aimAt(target)
	if slices.ContainsFunc(e.first.RefusedBy, c.casterIs) {
		return
	}
	if aimers := e.aimers(); len(aimers) > 0 && c.with(aimers[0]).faultOfAim() != "" {
		return
	}
	c.self().Noticed(true).Tell(notice.SpellInvoked) // one that is not seen is heard
	e.Run()
}
