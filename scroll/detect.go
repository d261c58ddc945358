package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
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
		r.Reveal(act.If(r.blessed(), notice.ScrollRevealGolden, notice.ScrollRevealGold))
		r.Exercise(event.Wis)
	case found != event.Nowhere:
		r.Tell(act.If(r.blessed(), notice.ScrollUnderfootGolden, notice.ScrollUnderfootGold))
	case r.Is(item.GoldGolem):
		return r.feel(notice.FeelingMillion)
	default:
		return r.feel(act.If(r.Is(item.HasGold), notice.FeelingWorried, notice.FeelingPoor))
	}
	return obvious
}

func (r reading) detectTraps() ending {
	switch r.Find(event.Traps) {
	case event.Nowhere:
		return r.feel(notice.FeelingToes)
	case event.Elsewhere:
		r.Reveal(act.If(r.cursed(), notice.ScrollRevealTrapsDisguised, notice.ScrollRevealTraps))
	default:
		r.Tell(notice.ScrollUnderfootTraps)
	}
	return unclear
}

func (r reading) detectFood() ending {
	potions, grants := r.awry(), r.blessed() && !r.Is(item.FoodSense)
	what, end := act.If(potions, event.Potions, event.Food), obvious
	found := r.Find(what)
	switch {
	case found == event.Elsewhere:
		r.Reveal(act.If(potions, notice.ScrollRevealPotions, notice.ScrollRevealFood))
	case found == event.Here:
		r.Tell(act.If(potions, notice.ScrollUnderfootPotions, notice.ScrollUnderfootFood))
	case found == event.Stale:
		r.Tell(act.If(potions, notice.ScrollLackPotions, notice.ScrollLackFood))
		end = obviousIf(!potions)
	case grants:
		end = r.feelPlainly(notice.FeelingNoseTingles)
	default:
		end = r.feel(notice.FeelingNose)
	}
	if grants {
		r.Afflict(notice.ScrollFoodSense, 0)
	}
	if found == event.Elsewhere {
		r.Exercise(event.Wis)
	}
	return end
}

func (r reading) mapLevel() ending {
	if r.Place.Is.Has(item.Unmappable) {
		r.Tell(act.If(r.spell, notice.SpellBlocked, notice.ScrollCrazyLines))
		r.confuse(30)
		return unclear
	}
	if r.blessed() {
		r.Alter(notice.ScrollSecretDoors, 0)
	}
	r.Reveal(act.If(r.awry(), notice.ScrollMapPartial, notice.ScrollMap))
	r.Exercise(event.Wis)
	if r.cursed() && !r.confused {
		r.Tell(notice.ScrollMapFades)
	}
	return obvious
}
