package spell

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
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

// strikes has a row for every [rules.Strike]. Package table has the events that each can send.
var strikes = []strike{
	{rules.StrikeForce, casting.batter, casting.batterHero, ids.SpellDoorBroken, true},
	{rules.StrikeMissile, casting.pierce, casting.pierceHero, "", false},
	{rules.StrikeFire, casting.sear, casting.searHero, "", false},
	{rules.StrikeCold, casting.sear, casting.searHero, ids.SpellDoorBroken, false},
	{rules.StrikeShock, casting.shock, casting.searHero, "", false},
	{rules.StrikeFireball, nil, casting.explodeOnHero, "", false},
	{rules.StrikeSleep, casting.lull, casting.lullHero, "", false},
	{rules.StrikeHeal, casting.heal, casting.healHero, "", false},
	{rules.StrikeDrain, casting.drain, casting.drainHero, "", true},
	{rules.StrikeTurn, casting.turn, casting.turnHero, "", true},
	{rules.StrikeDeath, casting.slay, casting.slayHero, "", false},
	{rules.StrikeSlow, casting.slow, casting.slowHero, "", false},
	{rules.StrikePolymorph, casting.polymorph, casting.polymorphHero, "", true},
	{rules.StrikeTeleport, casting.banish, casting.banishHero, "", true},
	{rules.StrikeCancel, casting.cancel, casting.cancelHero, "", true},
	{rules.StrikeKnock, casting.knock, casting.knockHero, ids.SpellDoorUnlocked, true},
	{rules.StrikeLock, casting.passBy, casting.lockHero, ids.SpellDoorLocked, true},
	{rules.StrikeFlesh, casting.passBy, casting.softenHero, "", true},
	{rules.StrikeDig, nil, casting.spareHero, "", false},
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
	e := act.New[event.Belongings](ids.SpellPack)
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
