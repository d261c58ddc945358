package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

func (r reading) detectGold() ending {
	if r.awry() {
		return r.detectTraps()
	}
	what := act.If(r.blessed(), event.Golden, event.Coins)
	switch found := r.Find(what); {
	case found == event.Elsewhere:
		r.Reveal(act.If(r.blessed(), ids.ScrollRevealGolden, ids.ScrollRevealGold))
		r.Exercise(event.Wis)
	case found != event.Nowhere:
		r.Tell(act.If(r.blessed(), ids.ScrollUnderfootGolden, ids.ScrollUnderfootGold))
	case r.Is(item.GoldGolem):
		return r.feel(ids.FeelingMillion)
	default:
		return r.feel(act.If(r.Is(item.HasGold), ids.FeelingWorried, ids.FeelingPoor))
	}
	return obvious
}

func (l listing) detectGold() []table.Send {
	return slices.Concat(
		table.Needs(notice.QueryFind, ids.ScrollRevealGold), table.NeedsIf(l.Blessed, ids.ScrollRevealGolden),
		table.NeedsIf(l.awry(), ids.ScrollRevealTraps, ids.ScrollRevealTrapsDisguised),
	)
}

func (r reading) detectTraps() ending {
	switch r.Find(event.Traps) {
	case event.Nowhere:
		return r.feel(ids.FeelingToes)
	case event.Elsewhere:
		r.Reveal(act.If(r.cursed(), ids.ScrollRevealTrapsDisguised, ids.ScrollRevealTraps))
	default:
		r.Tell(ids.ScrollUnderfootTraps)
	}
	return unclear
}

func (r reading) detectFood() ending {
	potions, grants := r.awry(), r.blessed() && !r.Is(item.FoodSense)
	what, end := act.If(potions, event.Potions, event.Food), obvious
	found := r.Find(what)
	switch {
	case found == event.Elsewhere:
		r.Reveal(act.If(potions, ids.ScrollRevealPotions, ids.ScrollRevealFood))
	case found == event.Here:
		r.Tell(act.If(potions, ids.ScrollUnderfootPotions, ids.ScrollUnderfootFood))
	case found == event.Stale:
		r.Tell(act.If(potions, ids.ScrollLackPotions, ids.ScrollLackFood))
		end = obviousIf(!potions)
	case grants:
		end = r.feelPlainly(ids.FeelingNoseTingles)
	default:
		end = r.feel(ids.FeelingNose)
	}
	if grants {
		r.Afflict(ids.ScrollFoodSense, 0)
	}
	if found == event.Elsewhere {
		r.Exercise(event.Wis)
	}
	return end
}

func (l listing) detectFood() []table.Send {
	return slices.Concat(
		table.Needs(notice.QueryFind, ids.ScrollRevealFood), table.NeedsIf(l.awry(), ids.ScrollRevealPotions),
		table.NeedsIf(l.Blessed, ids.ScrollFoodSense),
	)
}

func (r reading) mapLevel() ending {
	if r.Place.Is.Has(item.Unmappable) {
		r.Tell(act.If(r.spell, ids.SpellBlocked, ids.ScrollCrazyLines))
		r.confuse(30)
		return unclear
	}
	if r.blessed() {
		r.Alter(ids.ScrollSecretDoors, 0)
	}
	r.Reveal(act.If(r.awry(), ids.ScrollMapPartial, ids.ScrollMap))
	r.Exercise(event.Wis)
	if r.cursed() && !r.confused {
		r.Tell(ids.ScrollMapFades)
	}
	return obvious
}

func (l listing) mapLevel() []table.Send {
	return slices.Concat(
		table.Needs(ids.ScrollMap), table.NeedsIf(l.awry(), ids.ScrollMapPartial), table.NeedsIf(l.Blessed, ids.ScrollSecretDoors),
		table.May(notice.Confuse),
	)
}
