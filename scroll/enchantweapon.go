package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// safeWeapon is the enchantment beyond which a weapon may evaporate.
const safeWeapon = 5

func (r reading) enchantWeapon() ending {
	p := pieceOf(r.Act, act.InSlot(r.pack(), item.Wielded))
	if r.confused && p.takesProof() {
		return p.proof(r.power)
	}
	amount := act.If(r.cursed(), -1, 1)
	switch {
	case p.gear != nil:
		amount = r.classicGain(p.gear.Plus)
	case p.Item != nil:
		amount = r.classicGain(0)
	}
	switch weapon := p.gear; {
	case weapon == nil || weapon.Class != item.Weapon:
		end := r.feel(r.emptyHands(p))
		r.train(event.Dex)
		return end
	case weapon.Is(act.If(r.cursed(), item.Downgrades, item.Upgrades)):
		return r.transformWeapon(p)
	case r.cursed() && weapon.Is(item.Steadfast):
		p.Tell(ids.GearResists)
	case act.If(r.cursed(), -weapon.Plus, weapon.Plus) > safeWeapon && !rng.OneIn(r.Dice, 3):
		p.Destroy(ids.GearEvaporates)
	default:
		return r.sharpen(p, amount)
	}
	return unclear
}

func (l listing) enchantWeapon() []table.Send {
	return slices.Concat(
		table.Needs(ids.GearEvaporates), table.May(ids.GearEnchanted, ids.GearTransforms, ids.GearTransformsDown), l.proofing(),
	)
}

func (p piece) takesProof() bool {
	return p.gear != nil && (p.gear.Class == item.Weapon ||
		p.gear.Class != item.Armor && wearTrack(p.gear) != nil && !p.Quirk(quirk.ProofWeaponsOnly))
}

// emptyHands returns the feeling of a hero with no weapon, after freeing a tool that is stuck to
// the hand.
func (r reading) emptyHands(p piece) notice.ID {
	switch {
	case r.cursed():
		return ids.FeelingHandsItch
	case !p.gear.Is(item.Welds) || r.Quirk(quirk.ToolsStayWelded) || !shared.Uncurse(p.Act):
		return ids.FeelingHandsTwitch
	case r.Is(item.Blind):
		return ids.FeelingHandTingles
	}
	act.Set(p.Act, &p.gear.Known.Beatitude, !r.Is(item.Hallucinating), event.AspectKnowledge)
	return ids.FeelingAura
}

func (r reading) transformWeapon(p piece) ending {
	p.gear.Erosion.Proof, p.gear.Count = false, min(p.gear.Count, 1)
	if r.cursed() {
		p.Handle(ids.GearTransformsDown)
		return obviousIf(r.knowsPower())
	}
	shared.Uncurse(p.Act)
	p.Handle(ids.GearTransforms)
	return obvious
}

func (r reading) sharpen(p piece, amount int) ending {
	weapon := p.gear
	p.enchant(ids.GearEnchanted, amount)
	if amount > 0 {
		shared.Uncurse(p.Act)
	}
	plain := !r.Is(item.Blind) && weapon.Known.Details && (amount > 0 || amount < 0 && r.knowsPower())
	if plain {
		r.discover()
	}
	if weapon.Plus > safeWeapon && (weapon.Is(item.Attuned) || weapon.Artifact || rng.OneIn(r.Dice, 7)) {
		p.Tell(ids.GearVibrates)
	}
	return obviousIf(plain)
}
