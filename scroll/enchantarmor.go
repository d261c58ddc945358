package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/rng"
)

func (r reading) enchantArmor() ending {
	p := r.pickArmor(r.worn())
	switch {
	case p.gear == nil:
		end := r.feel(act.If(r.Is(item.Blind), ids.FeelingSkinWarm, ids.FeelingSkinGlows))
		r.train(event.Con, event.Str)
		return end
	case r.confused:
		return p.proof(r.power)
	}
	armor := p.gear
	safe, strain := act.If(armor.Is(item.Attuned), 5, 3), act.If(r.cursed(), -armor.Plus, armor.Plus)
	if strain > safe && !rng.OneIn(r.Dice, strain) {
		p.Destroy(ids.GearEvaporates)
		return unclear
	}
	amount := r.armorGain(armor, strain)
	if armor.Is(item.Upgrades) && amount >= 0 {
		return r.upgradeArmor(p)
	}
	p.enchant(ids.GearEnchanted, amount)
	if r.power != item.Uncursed || !r.Quirk(quirk.EnchantedStaysCursed) {
		r.imbue(p)
	}
	if armor.Plus > safe && (armor.Is(item.Attuned) || rng.OneIn(r.Dice, 7)) {
		p.Tell(ids.GearVibrates)
	}
	return obviousIf(amount != 0 && armor.Known.Details)
}

func (l listing) enchantArmor() []table.Send {
	return slices.Concat(table.Needs(ids.GearEvaporates), table.May(ids.GearEnchanted, ids.GearTransforms), l.proofing())
}

func (listing) proofing() []table.Send {
	return table.May(ids.GearProofShimmering, ids.GearProofMottled, ids.GearProofWarm, ids.GearRepaired)
}

// armorGain rolls the amount. strain is the enchantment in the direction in which the scroll pushes.
func (r reading) armorGain(armor *item.Gear, strain int) (amount int) {
	if r.opts.ArmorGain == variant.GainClassic {
		return r.classicGain(armor.Plus)
	}
	power := (4 - strain) / 2
	for _, bonus := range [...]bool{armor.Is(item.Attuned), !armor.Is(item.Magical), r.blessed()} {
		power += act.If(bonus, 1, 0)
	}
	switch {
	case power > 0:
		amount = min(rng.Die(r.Dice, power), 11)
	case armor.Plus > 0 && rng.OneIn(r.Dice, armor.Plus):
		amount = 1
	}
	return act.If(r.cursed(), -amount, amount)
}

func (r reading) upgradeArmor(p piece) ending {
	p.gear.Known.Details = true
	if r.blessed() {
		p.gear.Plus, p.gear.Beatitude = shared.Raise(p.gear.Plus, p.gear.Plus+1, r.opts.NumberLimit), p.possible(item.Blessed)
	} else {
		shared.Uncurse(p.Act)
	}
	p.Handle(ids.GearTransforms)
	return unclear
}

// imbue gives armor the scroll's blessing or curse. An uncursed scroll only lifts a curse.
func (r reading) imbue(p piece) {
	if r.power == item.Uncursed {
		shared.Uncurse(p.Act)
	} else {
		act.Set(p.Act, &p.gear.Beatitude, p.possible(r.power), event.AspectBeatitude)
	}
}
