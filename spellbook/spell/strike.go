package spell

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A strike is one row of the table of what an aimed spell does when it arrives.
type strike struct {
	name rules.Strike

	// monster is nil for a strike that never reaches a monster.
	monster func(casting, *item.Monster) impact
	hero    func(casting, approach)

	// door is what happens to a shut door, if anything.
	door notice.ID
	// piles reports whether a beam of it works on the items on the floor.
	piles bool

	// sends lists the events of monster and hero, apart from bare notices.
	sends ids
}

// An impact is how a monster has taken a strike.
type impact int

const (
	struck  impact = iota
	dodged         // the strike has missed
	immune         // it has done nothing
	ignored        // it is nothing to be angry about
)

// An approach is how the hero's own spell has come to strike the hero.
type approach int

const (
	onPurpose  approach = iota // it was aimed at the hero
	rebounding                 // it is a ray that has come back
)

// strikes has a row for every [rules.Strike].
var strikes = []strike{
	{rules.StrikeForce, casting.batter, casting.batterHero, notice.SpellDoorBroken, true, ids{notice.Damage}},
	{rules.StrikeMissile, casting.pierce, casting.pierceHero, "", false, ids{notice.Damage}},
	{rules.StrikeFire, casting.sear, casting.searHero, "", false, ids{notice.Damage, notice.SpellPack}},
	{rules.StrikeCold, casting.sear, casting.searHero, notice.SpellDoorBroken, false, ids{notice.Damage, notice.SpellPack}},
	{rules.StrikeShock, casting.shock, casting.searHero, "", false, ids{notice.Damage, notice.SpellPack}},
	{rules.StrikeFireball, nil, casting.explodeOnHero, "", false, ids{notice.SpellExplodeRay, notice.SpellExplodeSelf}},
	{rules.StrikeSleep, casting.lull, casting.lullHero, "", false, ids{notice.Sleep}},
	{rules.StrikeHeal, casting.heal, casting.healHero, "", false, ids{notice.Heal, notice.Cure, notice.ScrollAlignment}},
	{rules.StrikeDrain, casting.drain, casting.drainHero, "", true, ids{notice.Damage, notice.SpellDrain}},
	{rules.StrikeTurn, casting.turn, casting.turnHero, "", true, ids{notice.Damage, notice.SpellPack, notice.ScrollScare, notice.Stun}},
	{rules.StrikeDeath, casting.slay, casting.slayHero, "", false, ids{notice.SpellKills, notice.SpellKillsHero}},
	{rules.StrikeSlow, casting.slow, casting.slowHero, "", false, ids{notice.StatusSlowed, notice.CureFast}},
	{rules.StrikePolymorph, casting.polymorph, casting.polymorphHero, "", true, ids{notice.SpellPolymorph, notice.SpellKillsShock}},
	{rules.StrikeTeleport, casting.banish, casting.banishHero, "", true, ids{
		notice.Teleport, notice.ScrollTeleportTo, notice.AskDestination, notice.QueryLanding,
	}},
	{rules.StrikeCancel, casting.cancel, casting.cancelHero, "", true, ids{notice.StatusCancelled, notice.SpellPack, notice.ScrollRevert}},
	{rules.StrikeKnock, casting.knock, casting.knockHero, notice.SpellDoorUnlocked, true, ids{
		notice.SpellPush, notice.SpellPack, notice.ScrollUnchain,
	}},
	{rules.StrikeLock, casting.passBy, casting.lockHero, notice.SpellDoorLocked, true, ids{notice.SpellPack}},
	{rules.StrikeFlesh, casting.passBy, casting.softenHero, "", true, ids{notice.CureStoned, notice.SpellPack}},
	{rules.StrikeDig, nil, casting.spareHero, "", false, ids{notice.SpellDig, notice.SpellDigHole, notice.Damage}},
}

// harmless stands in for a strike that no valid ruleset has.
var harmless = strike{monster: casting.passBy, hero: casting.spareHero}

func (c casting) strike() *strike { return strikeOf(c.spell.Strike) }

func strikeOf(name rules.Strike) *strike {
	if i := slices.IndexFunc(strikes, func(s strike) bool { return s.name == name }); i >= 0 {
		return &strikes[i]
	}
	return &harmless
}

// element returns the type of the spell's damage.
func (c casting) element() event.DamageType {
	switch c.spell.Strike {
	case rules.StrikeFire, rules.StrikeFireball:
		return event.FireDamage
	case rules.StrikeCold:
		return event.ColdDamage
	case rules.StrikeShock:
		return event.ShockDamage
	}
	return event.MagicDamage
}

// resistances returns the condition that makes a creature immune to the spell's element, and the one that
// makes a monster suffer more from it.
func (c casting) resistances() (shield, weakness item.Condition) {
	switch c.element() {
	case event.FireDamage:
		return item.FireResistant, item.ColdResistant
	case event.ColdDamage:
		return item.ColdResistant, item.FireResistant
	}
	return item.ShockResistant, ""
}

// hurt deals the spell's damage to the victim.
func (c casting) hurt(victim act.Act, hp int) {
	if hp > 0 {
		victim.Tell(notice.SpellHits)
		victim.HurtBy(true, hp, c.element())
	}
}

// reachPack lets the spell into the victim's belongings.
func (c casting) reachPack(victim act.Act, strength int) {
	e := act.New[event.Belongings](notice.SpellPack)
	e.Strike, e.Strength = c.spell.Strike, min(strength, fire.MaxStrength)
	act.Send(victim, e)
}

// affect sends an effect that the game works out, and that may kill.
func affect(victim act.Act, id notice.ID, by int) {
	e := act.New[event.Affect](id)
	e.N, e.By = by, by
	if act.Send(victim, e).Killed {
		victim.Died()
	}
}

// deathless reports whether a creature with those conditions is safe from a death ray. A hero who aims one
// on purpose gets no help from resisting magic.
func deathless(is item.Conditions, how approach) bool {
	return is.Has(item.Nonliving) || is.Has(item.Demon) || is.Has(item.MagicResistant) && how != onPurpose
}
