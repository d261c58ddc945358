package scroll

import (
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// takeEffect runs the effect of the scroll's row. It is a switch, not a table, so that the reading
// stays off the heap.
func (r *reading) takeEffect() ending {
	switch r.row.Effect {
	case rules.EffectEnchantArmor:
		return r.enchantArmor()
	case rules.EffectDestroyArmor:
		return r.destroyArmor()
	case rules.EffectEnchantWeapon:
		return r.enchantWeapon()
	case rules.EffectRemoveCurse:
		return r.removeCurse()
	case rules.EffectIdentify:
		return r.identify()
	case rules.EffectCharging:
		return r.charging()
	case rules.EffectAmnesia:
		return r.amnesia()
	case rules.EffectPunishment:
		return r.punish()
	case rules.EffectConfuseMonster:
		return r.confuseMonster()
	case rules.EffectMail:
		return r.mail()
	case rules.EffectBlank:
		return r.blank()
	case rules.EffectFire:
		return r.fire()
	case rules.EffectLight:
		return r.light()
	case rules.EffectTeleportation:
		return r.teleport()
	case rules.EffectCreateMonster:
		return r.createMonster()
	case rules.EffectTaming:
		return r.tame()
	case rules.EffectScareMonster:
		return r.scareMonsters()
	case rules.EffectEarth:
		return r.earth()
	case rules.EffectGenocide:
		return r.genocide()
	case rules.EffectStinkingCloud:
		return r.stinkingCloud()
	case rules.EffectGoldDetection:
		return r.detectGold()
	case rules.EffectFoodDetection:
		return r.detectFood()
	case rules.EffectMagicMapping:
		return r.mapLevel()
	case rules.EffectFlood:
		return r.flood()
	case rules.EffectWater:
		return r.water()
	case rules.EffectDetectMagic, rules.EffectMagicDetection:
		return r.detectMagic()
	case rules.EffectAltar:
		return r.altar()
	case rules.EffectConsecration:
		return r.consecrate()
	case rules.EffectSummoning:
		return r.summon()
	case rules.EffectRecall:
		return r.recall()
	case rules.EffectWard:
		return r.ward()
	case rules.EffectWarding:
		return r.warding()
	case rules.EffectAntimagic:
		return r.antimagic()
	case rules.EffectResistance:
		return r.resistance()
	case rules.EffectLaw:
		return r.law()
	}
	return obviousIf(r.Special(notice.ScrollCustom))
}
