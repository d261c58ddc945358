package blaze

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/rng"
)

// dryTowel dries the first wet towel that the dice allow.
func (b *burning) dryTowel() {
	if b.Quirk(quirk.TowelsStayWet) {
		return
	}
	for _, it := range b.items {
		towel := item.GearOf(it)
		if towel == nil || towel.Wetness == 0 || towel.Gone {
			continue
		}
		if wetness := rng.Draw(b.Dice, towel.Wetness+1); wetness < towel.Wetness && (wetness > 0 || !b.Quirk(quirk.TowelsNeverDryOut)) {
			towel.Wetness = wetness
			b.With(it).Change(ids.FireDries)
			return
		}
	}
}

// scorchArmor tries random slots until it scorches a piece or has tried the body.
func (b *burning) scorchArmor() {
	const body, nothing = 1, -1
	worn := [...]item.Item{
		act.InSlot(b.items, item.Helmet), act.InSlot(b.items, item.Cloak, item.Suit, item.Shirt),
		act.InSlot(b.items, item.Shield), act.InSlot(b.items, item.Gloves), act.InSlot(b.items, item.Boots),
	}
	// The slots where nothing can happen are one branch, which keeps the odds of this loop narrow.
	aim := func(slot int) int {
		inert := worn[slot] == nil || b.ward == 0 && !item.GearOf(worn[slot]).Is(item.Flammable)
		return act.If(slot != body && inert, nothing, slot)
	}
	for range shared.MaxRerolls {
		if slot := rng.Lookup(b.Dice, len(worn), aim); slot != nothing && b.scorch(worn[slot]) || slot == body {
			return
		}
	}
}

// scorch tests one piece, which may be nil, and reports whether that ends the search.
func (b *burning) scorch(piece item.Item) bool {
	if piece == nil || piece.Common().Gone || shared.Warded(b.Act, b.ward) || !item.GearOf(piece).Is(item.Flammable) {
		return false
	}
	state, old := piece.Common(), b.Quirk(quirk.OldScorch)
	switch wear := &state.Erosion; {
	case old && (wear.Proof || wear.Burnt == item.MaxErosion):
	case wear.Proof:
		if !state.Known.Proof {
			state.Known.Proof = true
			b.With(piece).Change(ids.FireProof)
		}
	case state.Beatitude == item.Blessed && shared.Lucky(b.Act, 4):
		if old {
			b.With(piece).Tell(ids.FireSpared)
		}
		return old
	case wear.Burnt < item.MaxErosion:
		wear.Burnt++
		b.With(piece).ChangeBy(ids.FireScorches, wear.Burnt)
		return true
	}
	return false
}
