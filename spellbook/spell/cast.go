package spell

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Cast casts one of the spells that the hero has learned:
//
//  1. The hero may be refused: by the spell's RefusedBy or cooldown, or for being mute, without a free hand,
//     starving, very weak, overloaded or short of energy. A forgotten spell confuses or stuns the hero instead.
//  2. The player aims the spell, and may back out for free. Beams and rays are aimed after step 3, unless
//     [rules.Casting.AimFirst] is set.
//  3. The hero uses up some nutrition, and rolls against the [Chance]. A confused hero always fails. A failure
//     takes half of the [Cost].
//  4. The spell takes effect, as in [Invoke], and earns practice in its school.
//
// The game stores the new energy from [event.Energy], and the nutrition and practice from [event.Adjust]. A game
// without nutrition or strength leaves those fields of [item.Hero] at zero.
//
// The outcome is [notice.SpellWorks], [notice.SpellFails], [notice.SpellForgotten], [notice.SpellNone] if the hero
// has no spells, the id of a prompt that the player backed out of, or one of the family "spell.refused". A refusal
// is free, except that [notice.SpellRefusedLoad] takes the move, as does one that [rules.Casting.Amulet] causes.
func Cast(s *item.Scene, kind item.Kind) (result item.Result, err error) {
	err = act.Alone(s, func(a act.Act) {
		pack := a.Pack()
		loan := lent(s, pack)
		if len(s.Memory.Spells) == 0 && loan == "" {
			result = act.Free(a.Tell(notice.SpellNone))
			return
		}
		c, ok := find(a, kind)
		if !ok || a.Refuse(act.CheckAll(s.Rules, pack)) {
			return
		}
		known := s.Memory.Spell(kind)
		if loan == kind {
			known = &item.Spell{Turns: item.Forever}
		}
		if known == nil {
			a.Report(fmt.Errorf("%w: the hero has not learned %q", item.ErrInvalid, kind))
		} else if e := c.effect(); e != nil {
			c.Act = c.Because(&act.Cause{About: item.Book.Of(kind)})
			result = c.attempt(e, known.Turns)
		}
	})
	return result, err
}

// lent returns the spell that the hero can cast straight from a wielded book, if any.
func lent(s *item.Scene, pack []item.Item) item.Kind {
	if held := act.InSlot(pack, item.Wielded); held != nil && shared.Lends(s, held) {
		return held.Type().Kind
	}
	return ""
}

// attempt casts a spell that has the given turns of memory left.
func (c casting) attempt(e *effect.Effect, memory int) item.Result {
	if why := e.Refusal(); why != "" {
		return act.Free(why)
	}
	if wait := c.Memory.Cooldowns[c.row.Kind]; wait > 0 {
		return act.Free(c.TellCount(notice.SpellRefusedCooldown, wait))
	}
	if why := c.earlyRefusal(); why != "" {
		return act.Free(c.Tell(why))
	}
	if memory == 0 {
		return c.lapse()
	}
	c.warnOfFading(memory)
	if why := c.lateRefusal(); why != "" {
		return item.Result{Outcome: c.Tell(why), Time: why == notice.SpellRefusedLoad}
	}
	cost := c.cost()
	if e.AimsFirst() && c.Energy() < cost {
		return act.Free(c.Tell(c.shortage(cost)))
	}
	if backedOut := e.Aim(); backedOut != "" {
		return act.Free(backedOut)
	}
	return c.pay(e, cost)
}

// pay takes the price of a spell that nothing has refused, and lets it take effect if the casting succeeds.
func (c casting) pay(e *effect.Effect, cost int) item.Result {
	cost, drained := c.payToll(cost)
	if c.Energy() < cost {
		return item.Result{Outcome: c.Tell(c.shortage(cost)), Time: drained}
	}
	c.burnFood(cost)
	if !c.succeeds() {
		c.Tell(notice.SpellFails)
		c.Spend(ids.SpellEnergy, cost/2)
		return act.Spent(notice.SpellFails)
	}
	c.Spend(ids.SpellEnergy, cost)
	c.Exercise(event.Wis)
	shared.Renew(c.Act, c.Memory.Spell(c.row.Kind))
	c.startCooldown()
	c.Tell(notice.SpellWorks)
	e.Run()
	c.practice()
	return act.Spent(notice.SpellWorks)
}

func (c casting) startCooldown() {
	if c.row.Cooldown <= 0 {
		return
	}
	if c.Memory.Cooldowns == nil {
		c.Memory.Cooldowns = map[item.Kind]int{}
	}
	c.Memory.Cooldowns[c.row.Kind] = c.row.Cooldown
}

func (c casting) handsFull() bool { return c.Is(item.NoFreeHand) && !c.wieldsStaff(c.Pack()) }

// earlyRefusal is what stops the hero before a spell is even chosen.
func (c casting) earlyRefusal() notice.ID {
	switch {
	case c.Quirk(quirk.LateRefusals):
	case c.Is(item.Stunned) && c.Rules.Casting.StunHinders:
		return notice.SpellRefusedStunned
	case c.Is(item.Mute):
		return notice.SpellRefusedMute
	case c.handsFull():
		return notice.SpellRefusedHands
	}
	return ""
}

func (c casting) lateRefusal() notice.ID {
	const starving, feeble = 10, 3
	switch {
	case c.needsFood() && c.Hero.Nutrition <= starving:
		return notice.SpellRefusedHunger
	case c.Hero.Str > 0 && c.Hero.Str <= feeble && !c.spell.Traits.Has(rules.NeedsNoStrength):
		return notice.SpellRefusedStrength
	case c.Is(item.Overtaxed):
		return notice.SpellRefusedLoad
	case c.handsFull():
		return notice.SpellRefusedHands
	case c.paysForRisk() && c.odds() == 0:
		return ids.SpellRefusedHopeless
	}
	return ""
}

// payToll lets the Amulet take its share. It returns the spell's cost, and whether energy was lost.
func (c casting) payToll(cost int) (total int, drained bool) {
	surcharge := c.Rules.Casting.Amulet == variant.TollSurcharges
	if !c.Is(item.HasAmulet) || cost == 0 || !surcharge && c.Energy() < cost {
		return cost, false
	}
	c.Tell(ids.SpellAmulet)
	toll := rng.Die(c.Dice, 2*cost)
	if surcharge {
		return cost + toll, false
	}
	c.Spend(ids.SpellEnergy, toll)
	return cost, true
}

// shortage returns the refusal for too little energy.
func (c casting) shortage(cost int) notice.ID {
	if c.Quirk(quirk.EnergyLimitUntold) || c.Energy() != c.Hero.MaxEnergy {
		return notice.SpellRefusedEnergy
	}
	return act.If(c.Hero.PeakEnergy < cost, ids.SpellRefusedUnreached, ids.SpellRefusedLost)
}

func (c casting) needsFood() bool {
	return shared.Hungers(c.Act) && !c.spell.Traits.Has(rules.NeedsNoFood)
}

func (c casting) burnFood(cost int) {
	const reserve = 3 // casting never takes the last of the hero's nutrition
	if !c.needsFood() {
		return
	}
	hunger := int(min(int64(c.Rules.Casting.HungerPerEnergy)*int64(cost), act.MaxFigure))
	switch wits := c.Hero.Int; {
	case !c.caster.Thrifty:
	case wits >= 17:
		hunger = 0
	case wits == 16:
		hunger /= 4
	case wits == 15:
		hunger /= 2
	}
	if hunger = min(hunger, c.Hero.Nutrition-reserve); hunger > 0 {
		c.Adjust(ids.SpellHunger, -hunger)
	}
}

func (c casting) succeeds() bool {
	switch {
	case c.Rules.Casting.NeverFails:
		return c.chance() > 0
	case c.Is(item.Confused):
		return false
	}
	return c.paysForRisk() || rng.Below(c.Dice, c.chance(), 100)
}
