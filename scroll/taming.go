package scroll

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/rng"
)

// tamest is the tameness beyond which taming does nothing for a pet.
const tamest = 10

func (r reading) tame() ending {
	targets, changed, noticed := r.tamingTargets(), false, false
	for i := range targets {
		if m := &targets[i]; r.sway(m) {
			changed, noticed = true, noticed || m.Who().Noticed || r.Is(item.Swallowed)
		}
	}
	switch {
	case r.Quirk(quirk.TamingUnreported):
	case !changed:
		r.Tell(act.If(len(targets) > 0, ids.MoodSeemsSame, ids.MoodSame))
	case r.cursed():
		r.Tell(act.If(noticed, ids.MoodUnfriendlier, ids.MoodSeemsUnfriendlier))
	default:
		r.Tell(act.If(noticed, ids.MoodFriendlier, ids.MoodSeemsFriendlier))
		return obviousIf(noticed)
	}
	return unclear
}

func (l listing) tame() []table.Send {
	return slices.Concat(
		table.Needs(ids.ScrollTame), table.NeedsIf(l.Cursed, ids.ScrollAnger),
		table.May(ids.ScrollPacify, ids.ScrollTamer, ids.ScrollAppease),
	)
}

// tamingTargets returns the engulfer, or else the monsters in reach, column by column.
func (r reading) tamingTargets() []item.Monster {
	reach, steed := act.If(r.confused, 5, 1), !r.Quirk(quirk.SteedUntamed)
	if r.Is(item.Swallowed) {
		reach, steed = 0, true
	}
	targets := slices.DeleteFunc(r.Monsters(), func(m item.Monster) bool {
		return m.At.Moves(r.Hero.At) > reach || m.At == r.Hero.At && !steed
	})
	slices.SortStableFunc(targets, func(a, b item.Monster) int { return cmp.Or(cmp.Compare(a.At.X, b.At.X), cmp.Compare(a.At.Y, b.At.Y)) })
	return targets
}

// sway works the scroll on one monster, and reports whether that has changed it.
func (r reading) sway(m *item.Monster) bool {
	target, peaceful, shopkeeper := r.To(m), m.Is.Has(item.Peaceful), m.Is.Has(item.Shopkeeper)
	switch {
	case r.cursed() && peaceful && m.Tameness == 0:
		target.Sway(ids.ScrollAnger)
		return true
	case r.cursed():
		return false
	case shopkeeper && r.Quirk(quirk.ShopkeeperNoRoll):
		target.Sway(ids.ScrollAppease)
		return !peaceful
	case r.resists(m) && !shopkeeper, m.Is.Has(item.Implacable):
		return false
	}
	target.Sway(ids.ScrollPacify)
	switch {
	case m.Tameness > 0:
		return r.deepen(m) || !peaceful
	case shopkeeper:
		target.Sway(ids.ScrollAppease)
	case r.tameable(m):
		target.Sway(ids.ScrollTame)
		return true
	}
	return !peaceful
}

func (r reading) tameable(m *item.Monster) bool {
	return !m.Is.Has(item.Untameable) && !m.Is.Has(item.Helpless) && (!m.Is.Has(item.Demon) || r.Is(item.Demon))
}

// deepen may make a pet tamer, and reports whether it has.
func (r reading) deepen(pet *item.Monster) bool {
	tameness := pet.Tameness
	if tameness >= tamest || r.Quirk(quirk.TamingShallow) {
		return false
	}
	if !rng.Below(r.Dice, tameness, tamest) {
		tameness++
	}
	if r.blessed() {
		tameness = min(tameness+2, tamest)
	}
	if tameness == pet.Tameness {
		return false
	}
	e := act.New[event.Sway](ids.ScrollTamer)
	e.N, e.Tameness = tameness, tameness
	act.Send(r.To(pet), e)
	return true
}
