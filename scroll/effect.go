package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item/rules"
)

// An effectRow is one row of the table of what scrolls do.
type effectRow struct {
	name  rules.Effect
	rule  func(reading) ending
	sends func(listing) []table.Send // the events that the rule can send
	reach reach
}

// effects has a row for every [rules.Effect].
var effects = []effectRow{
	{rules.EffectCustom, reading.custom, listing.custom, noItem},
	{rules.EffectEnchantArmor, reading.enchantArmor, listing.enchantArmor, thePack},
	{rules.EffectDestroyArmor, reading.destroyArmor, listing.destroyArmor, thePack},
	{rules.EffectEnchantWeapon, reading.enchantWeapon, listing.enchantWeapon, thePack},
	{rules.EffectRemoveCurse, reading.removeCurse, listing.removeCurse, thePack},
	{rules.EffectIdentify, reading.identify, listing.identify, thePack},
	{rules.EffectCharging, reading.charging, listing.charging, thePack},
	{rules.EffectAmnesia, reading.amnesia, listing.amnesia, noItem},
	{rules.EffectPunishment, reading.punish, listing.punish, noItem},
	{rules.EffectConfuseMonster, reading.confuseMonster, listing.confuseMonster, noItem},
	{rules.EffectMail, reading.mail, listing.mail, noItem},
	{rules.EffectBlank, reading.blank, listing.blank, noItem},
	{rules.EffectFire, reading.fire, listing.fire, aBlast},
	{rules.EffectLight, reading.light, listing.light, thePack},
	{rules.EffectTeleportation, reading.teleport, listing.teleport, noItem},
	{rules.EffectCreateMonster, reading.createMonster, listing.createMonster, noItem},
	{rules.EffectTaming, reading.tame, listing.tame, noItem},
	{rules.EffectScareMonster, reading.scareMonsters, listing.scareMonsters, noItem},
	{rules.EffectEarth, reading.earth, listing.earth, noItem},
	{rules.EffectGenocide, reading.genocide, listing.genocide, noItem},
	{rules.EffectStinkingCloud, reading.stinkingCloud, listing.stinkingCloud, noItem},
	{rules.EffectGoldDetection, reading.detectGold, listing.detectGold, noItem},
	{rules.EffectFoodDetection, reading.detectFood, listing.detectFood, noItem},
	{rules.EffectMagicMapping, reading.mapLevel, listing.mapLevel, noItem},
	{variant.EffectFlood, reading.flood, listing.flood, noItem},
	{variant.EffectWater, reading.water, listing.water, noItem},
	{variant.EffectDetectMagic, reading.detectMagic, listing.detectMagic, thePack},
	{variant.EffectMagicDetection, reading.detectMagic, listing.detectMagic, thePack},
	{variant.EffectAltar, reading.altar, listing.altar, noItem},
	{variant.EffectConsecration, reading.consecrate, listing.consecrate, thePack},
	{variant.EffectSummoning, reading.summon, listing.summon, noItem},
	{variant.EffectRecall, reading.recall, listing.recall, noItem},
	{variant.EffectWard, reading.ward, listing.ward, noItem},
	{variant.EffectWarding, reading.warding, listing.warding, noItem},
	{variant.EffectAntimagic, reading.antimagic, listing.antimagic, noItem},
	{variant.EffectResistance, reading.resistance, listing.resistance, noItem},
	{variant.EffectLaw, reading.law, listing.law, noItem},
}

// effectOf returns the row of an effect. One that no valid ruleset has counts as a game's own.
func effectOf(name rules.Effect) *effectRow {
	return &effects[max(slices.IndexFunc(effects, func(e effectRow) bool { return e.name == name }), 0)]
}

// A reach is the other items that an effect may change. They are checked before the first die.
type reach int

const (
	noItem reach = iota
	thePack
	aBlast // the pack, the monsters' packs and the piles around the reader
)

func (r reach) check(a act.Act) error {
	switch r {
	case thePack:
		return act.CheckAll(a.Rules, a.Pack())
	case aBlast:
		return checkBlast(a, a.Hero.At)
	}
	return nil
}
