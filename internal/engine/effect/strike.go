package effect

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A strike is one row of the table of what a step does to those that it reaches. It has one of three rules:
// each, once, or the pair of monster and hero.
type strike struct {
	name  rules.Strike
	sends func(listing) []table.Send

	// each works alike on any creature, and once on all that was reached.
	each func(casting)
	once func(casting, reach)

	// NetHack's strikes treat a monster and the hero differently. monster is nil for one that never
	// reaches a monster.
	monster func(casting, *item.Monster) impact
	hero    func(casting, approach)

	door   notice.ID // what happens to a shut door, if anything
	piles  bool      // a beam of it works on the items on the floor
	wounds bool      // it does damage
}

// An impact is how a monster has taken one of NetHack's strikes.
type impact int

const (
	struck  impact = iota
	dodged         // the strike has missed
	immune         // it has done nothing
	ignored        // it is nothing to be angry about
)

// An approach is how a spell has come to strike the hero.
type approach int

const (
	onPurpose approach = iota // the hero has cast it at the hero
	incoming                  // it is a monster's, or a ray that has come back
)

// plainStrikes do what is written, and no more.
var plainStrikes = []strike{
	{name: rules.StrikeDamage, sends: listing.damage, each: casting.damage},
	{name: rules.StrikeHeal, sends: needing(ids.EffectHeal), each: casting.mend},
	{name: rules.StrikeAfflict, sends: listing.afflict, each: casting.afflict},
	{name: rules.StrikeCure, sends: listing.cure, each: casting.cure},
	{name: rules.StrikeAdjust, sends: listing.adjust, each: casting.adjust},
	{name: rules.StrikePush, sends: needing(ids.EffectPush, ids.EffectPull), each: casting.push},
	{name: rules.StrikeTeleport, sends: listing.teleport, each: casting.teleport},
	{name: rules.StrikeTerrain, sends: listing.alter, once: casting.alter},
	{name: rules.StrikeSummon, sends: listing.summon, once: casting.summon},
	{name: rules.StrikeSpecial, sends: listing.special, once: casting.special},
}

// netHackStrikes has the other values of [rules.Strike], and the heal and teleport of a beam, ray or chain.
var netHackStrikes = []strike{
	{
		name: rules.StrikeForce, sends: listing.force,
		monster: casting.batter, hero: casting.batterHero, door: ids.SpellDoorBroken, piles: true, wounds: true,
	},
	{name: rules.StrikeMissile, sends: needing(notice.Damage), monster: casting.pierce, hero: casting.pierceHero, wounds: true},
	{name: rules.StrikeFire, sends: listing.fire, monster: casting.sear, hero: casting.searHero, wounds: true},
	{
		name: rules.StrikeCold, sends: listing.cold,
		monster: casting.sear, hero: casting.searHero, door: ids.SpellDoorBroken, wounds: true,
	},
	{name: rules.StrikeShock, sends: listing.shock, monster: casting.shock, hero: casting.searHero, wounds: true},
	{name: rules.StrikeFireball, sends: listing.fireball, hero: casting.explodeOnHero},
	{name: rules.StrikeSleep, sends: needing(notice.Sleep), monster: casting.lull, hero: casting.lullHero},
	{name: rules.StrikeHeal, sends: listing.heal, monster: casting.heal, hero: casting.healHero},
	{
		name: rules.StrikeDrain, sends: needing(notice.Damage, ids.SpellDrain),
		monster: casting.drain, hero: casting.drainHero, piles: true, wounds: true,
	},
	{name: rules.StrikeTurn, sends: listing.turn, monster: casting.turn, hero: casting.turnHero, piles: true, wounds: true},
	{
		name: rules.StrikeDeath, sends: needing(ids.SpellKills, ids.SpellKillsHero),
		monster: casting.slay, hero: casting.slayHero, wounds: true,
	},
	{name: rules.StrikeSlow, sends: listing.slow, monster: casting.slow, hero: casting.slowHero},
	{name: rules.StrikePolymorph, sends: listing.polymorph, monster: casting.polymorph, hero: casting.polymorphHero, piles: true},
	{name: rules.StrikeTeleport, sends: listing.banish, monster: casting.banish, hero: casting.banishHero, piles: true},
	{name: rules.StrikeCancel, sends: listing.cancel, monster: casting.cancel, hero: casting.cancelHero, piles: true},
	{
		name: rules.StrikeKnock, sends: listing.knock,
		monster: casting.knock, hero: casting.knockHero, door: ids.SpellDoorUnlocked, piles: true,
	},
	{
		name: rules.StrikeLock, sends: listing.lock,
		monster: casting.passBy, hero: casting.lockHero, door: ids.SpellDoorLocked, piles: true,
	},
	{name: rules.StrikeFlesh, sends: listing.flesh, monster: casting.passBy, hero: casting.softenHero, piles: true},
	{name: rules.StrikeDig, sends: needing(ids.SpellDig, ids.SpellDigHole, notice.Damage), hero: casting.spareHero},
}

// harmless is the strike of a step that has none.
var harmless = strike{sends: listing.nothing, each: func(casting) {}}

// strikeOf returns the row of a step's strike, or nil.
func strikeOf(spell *rules.Spell, of *family) *strike {
	name := cmp.Or(of.strike, spell.Strike)
	if name == "" {
		return &harmless
	}
	tables := [...][]strike{plainStrikes, netHackStrikes}
	if of.travels && spell.To == "" {
		slices.Reverse(tables[:])
	}
	for _, rows := range tables {
		if i := slices.IndexFunc(rows, func(s strike) bool { return s.name == name }); i >= 0 {
			return &rows[i]
		}
	}
	return nil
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
func (c casting) hurt(hp int) {
	if victim := c.To(c.victim); hp > 0 {
		victim.Tell(notice.SpellHits)
		victim.HurtBy(c.byHero(), c.conditionsOf(c.victim), hp, c.element())
	}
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
