package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item/rules"
)

// An effect is one row of the table of what scrolls do.
type effect struct {
	name  rules.Effect
	rule  func(reading) ending
	reach reach
}

// effects has a row for every [rules.Effect]. Package table has the events that each can send.
var effects = []effect{
	{rules.EffectCustom, reading.custom, noItem},
	{rules.EffectEnchantArmor, reading.enchantArmor, thePack},
	{rules.EffectDestroyArmor, reading.destroyArmor, thePack},
	{rules.EffectEnchantWeapon, reading.enchantWeapon, thePack},
	{rules.EffectRemoveCurse, reading.removeCurse, thePack},
	{rules.EffectIdentify, reading.identify, thePack},
	{rules.EffectCharging, reading.charging, thePack},
	{rules.EffectAmnesia, reading.amnesia, noItem},
	{rules.EffectPunishment, reading.punish, noItem},
	{rules.EffectConfuseMonster, reading.confuseMonster, noItem},
	{rules.EffectMail, reading.mail, noItem},
	{rules.EffectBlank, reading.blank, noItem},
	{rules.EffectFire, reading.fire, aBlast},
	{rules.EffectLight, reading.light, thePack},
	{rules.EffectTeleportation, reading.teleport, noItem},
	{rules.EffectCreateMonster, reading.createMonster, noItem},
	{rules.EffectTaming, reading.tame, noItem},
	{rules.EffectScareMonster, reading.scareMonsters, noItem},
	{rules.EffectEarth, reading.earth, noItem},
	{rules.EffectGenocide, reading.genocide, noItem},
	{rules.EffectStinkingCloud, reading.stinkingCloud, noItem},
	{rules.EffectGoldDetection, reading.detectGold, noItem},
	{rules.EffectFoodDetection, reading.detectFood, noItem},
	{rules.EffectMagicMapping, reading.mapLevel, noItem},
	{rules.EffectFlood, reading.flood, noItem},
	{rules.EffectWater, reading.water, noItem},
	{rules.EffectDetectMagic, reading.detectMagic, thePack},
	{rules.EffectMagicDetection, reading.detectMagic, thePack},
	{rules.EffectAltar, reading.altar, noItem},
	{rules.EffectConsecration, reading.consecrate, thePack},
	{rules.EffectSummoning, reading.summon, noItem},
	{rules.EffectRecall, reading.recall, noItem},
	{rules.EffectWard, reading.ward, noItem},
	{rules.EffectWarding, reading.warding, noItem},
	{rules.EffectAntimagic, reading.antimagic, noItem},
	{rules.EffectResistance, reading.resistance, noItem},
	{rules.EffectLaw, reading.law, noItem},
}

// effectOf returns the row of an effect. One that no valid ruleset has counts as a game's own.
func effectOf(name rules.Effect) *effect {
	return &effects[max(slices.IndexFunc(effects, func(e effect) bool { return e.name == name }), 0)]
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
