package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// A piece is the view from an item that a scroll works on. Its gear is nil if there is no item, or
// if that is one of the library's own.
type piece struct {
	act.Act
	gear *item.Gear
}

func pieceOf(a act.Act, it item.Item) piece { return piece{a.With(it), item.GearOf(it)} }

// possible returns a beatitude for the gear, or uncursed in a game in which its class has none. An effect
// can be blessed even there, as an expert's spell is.
func (p piece) possible(beatitude item.Beatitude) item.Beatitude {
	return act.If(p.Rules.HasBeatitudes(p.gear.Class), beatitude, item.Uncursed)
}

// worn returns the armor that the hero wears, in the order in which blows find it.
func (r reading) worn() []item.Item {
	order := []item.Slot{item.Suit, item.Cloak, item.Helmet, item.Shield, item.Gloves, item.Boots, item.Shirt}
	worn := r.Select(r.pack(), func(it item.Item) bool { return item.GearOf(it) != nil && slices.Contains(order, it.Common().Slot) })
	slices.SortStableFunc(worn, func(a, b item.Item) int {
		return slices.Index(order, a.Common().Slot) - slices.Index(order, b.Common().Slot)
	})
	return worn
}

// pickArmor picks the outermost body armor, from which each other piece takes over one time in four.
func (r reading) pickArmor(worn []item.Item) piece {
	picked := act.InSlot(worn, item.Cloak, item.Suit, item.Shirt)
	for _, slot := range [...]item.Slot{item.Helmet, item.Gloves, item.Boots, item.Shield} {
		if other := act.InSlot(worn, slot); other != nil && (picked == nil || rng.OneIn(r.Dice, 4)) {
			picked = other
		}
	}
	return pieceOf(r.Act, picked)
}

// wearTrack returns the track on which gear erodes, or nil if it does not.
func wearTrack(gear *item.Gear) *int {
	switch {
	case gear.Is(item.Flammable), gear.Is(item.Rusts), gear.Is(item.Cracks):
		return &gear.Erosion.Burnt
	case gear.Is(item.Rots), gear.Is(item.Corrodes):
		return &gear.Erosion.Corroded
	}
	return nil
}

// enchant adds to the enchantment, within the ruleset's limit, and says so.
func (p piece) enchant(id notice.ID, by int) {
	limit, was := p.Rules.Scrolls.NumberLimit, p.gear.Plus
	p.gear.Plus = min(max(was+by, min(-limit, was)), max(limit, was))
	p.ChangeBy(id, p.gear.Plus-was)
}

// proof is the confused form of both enchanting scrolls.
func (p piece) proof(power item.Beatitude) ending {
	blind, wear := p.Is(item.Blind), &p.gear.Erosion
	wear.Proof, p.gear.Known.Proof = power != item.Cursed, !blind
	p.Change(act.If(blind, ids.GearProofWarm, act.If(wear.Proof, ids.GearProofShimmering, ids.GearProofMottled)))
	if wear.Proof && wear.Burnt+wear.Corroded > 0 {
		wear.Burnt, wear.Corroded = 0, 0
		p.Change(ids.GearRepaired)
	}
	return unclear
}

// classicGain is the amount by which a scroll enchants a weapon, and armor before 5.0.0.
func (r reading) classicGain(plus int) int {
	switch {
	case r.cursed():
		return -1
	case plus >= 9:
		return act.If(rng.OneIn(r.Dice, plus), 1, 0)
	case r.blessed():
		return rng.Die(r.Dice, 3-plus/3)
	}
	return 1
}
