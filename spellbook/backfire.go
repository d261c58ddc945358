package spellbook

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
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// backfiring is a reading together with the facts about its victim.
type backfiring struct {
	reading
	is      item.Conditions
	gold    int
	monster bool
}

// backfire lets the book strike its reader, who is the hero if monster is nil, and returns how.
func (r reading) backfire(monster *item.Monster) notice.ID {
	b := backfiring{r, r.Hero.Is, r.Hero.Gold, monster != nil}
	if monster != nil {
		b.is, b.gold = monster.Is, monster.Gold
	}
	return r.failure().strike(b)
}

// reach returns how many of the backfires a book of some level can have.
func (b backfiring) reach(level int) int { return min(max(level, 1), len(table.Backfires(b.opts))) }

func (b backfiring) choose(reach int) rules.Backfire {
	return table.Backfires(b.opts)[rng.Draw(b.Dice, reach)]
}

// carryOut carries out NetHack's form of a backfire.
func (b backfiring) carryOut(which rules.Backfire) notice.ID {
	switch which {
	case rules.BackfireTeleport:
		return b.wrench()
	case rules.BackfireAggravate:
		return b.aggravate()
	case rules.BackfireBlind:
		return b.blind()
	case rules.BackfireGold:
		return b.takeGold()
	case rules.BackfireConfuse:
		return b.bewilder()
	case rules.BackfirePoison:
		return b.poison()
	case rules.BackfireExplode:
		return b.explode(backfiring.soften)
	}
	return ids.BookBaffled
}

// backfireSends returns the events of one backfire.
func backfireSends(r *rules.Ruleset, backfire rules.Backfire) []table.Send {
	return failureOf(&r.Books).backfireSends(r, backfire)
}

func (paralyzing) backfireSends(r *rules.Ruleset, backfire rules.Backfire) []table.Send {
	return slices.Concat(map[rules.Backfire][][]table.Send{
		rules.BackfireTeleport: {
			table.Needs(notice.Teleport), table.May(notice.AskDestination, notice.QueryLanding, ids.ScrollTeleportTo),
		},
		rules.BackfireAggravate: {table.Needs(ids.BookAggravate)},
		rules.BackfireBlind:     {table.Needs(notice.Blind)},
		rules.BackfireGold:      {table.Needs(notice.BookTakeGold, ids.BookTakeGoldNone)},
		rules.BackfireConfuse:   {table.Needs(notice.Confuse)},
		rules.BackfirePoison:    {table.Needs(ids.BookWeaken, notice.Damage), table.May(ids.BookCorrodeGloves)},
		rules.BackfireExplode:   {table.Needs(notice.Damage, ids.ItemUsedUp), table.Only(r.Books.RuneEnergy, table.Needs(ids.BookEnergize))},
	}[backfire]...)
}

func (b backfiring) wrench() notice.ID {
	id := b.Tell(notice.BookBackfireTeleport)
	if b.monster {
		b.Teleport(notice.Teleport)
	} else {
		shared.Teleport(b.Act)
	}
	return id
}

func (b backfiring) aggravate() notice.ID {
	id := b.Tell(ids.BookBackfireAggravate)
	act.Send(b.Act, act.New[event.Noise](ids.BookAggravate))
	return id
}

func (b backfiring) blind() notice.ID {
	id := b.Tell(notice.BookBackfireBlind)
	b.Afflict(notice.Blind, max(shared.Span(b.Dice, b.opts.BlindTurns), 1))
	return id
}

func (b backfiring) takeGold() notice.ID {
	id := b.Tell(ids.BookBackfireGold)
	b.Adjust(act.If(b.gold > 0, notice.BookTakeGold, ids.BookTakeGoldNone), -b.gold)
	return id
}

func (b backfiring) bewilder() notice.ID {
	id := b.Tell(ids.BookBackfireConfuse)
	b.confuse(16+rng.Draw(b.Dice, 7), b.Quirk(quirk.ConfusionReplaces))
	return id
}

func (b backfiring) poison() notice.ID {
	gloved := b.is.Has(item.WearsGloves)
	if !gloved && b.is.Has(item.PoisonImmune) && b.Quirk(quirk.PoisonImmunity) {
		return b.Tell(ids.BookBackfirePoisonResisted)
	}
	id := b.Tell(ids.BookBackfirePoison)
	switch {
	case gloved:
		b.Handle(ids.BookCorrodeGloves)
	case b.monster:
		b.HurtBy(false, b.is, act.If(b.is.Has(item.PoisonResistant), 10, 15), event.PoisonDamage)
	default:
		strength, hp := b.poisonDose()
		b.Adjust(ids.BookWeaken, -strength)
		b.Hurt(hp, event.PoisonDamage)
	}
	return id
}

func (b backfiring) poisonDose() (strength, hp int) {
	dice, resistance := b.Dice, act.If(b.is.Has(item.PoisonResistant), 100, b.Hero.PoisonResistance)
	switch {
	case b.opts.Poison == variant.PoisonGraded:
		exposure := 100 - resistance
		return (3+rng.Draw(dice, 4))*exposure/100 + rng.Die(dice, 2), rng.Die(dice, 6)*exposure/100 + rng.Die(dice, 6)
	case resistance == 100:
		return rng.Die(dice, 2), rng.Die(dice, 6)
	case b.opts.Poison == variant.PoisonPartial && resistance > 0:
		return rng.Die(dice, 2), rng.Die(dice, 8)
	}
	return 3 + rng.Draw(dice, 4), rng.Die(dice, 10)
}

// explode destroys the book. damage turns the roll into what the victim takes.
func (b backfiring) explode(damage func(backfiring, int) int) notice.ID {
	id := b.blast(damage)
	b.Destroy(ids.ItemUsedUp)
	return id
}

func (b backfiring) blast(damage func(backfiring, int) int) notice.ID {
	if b.is.Has(item.MagicResistant) {
		if b.opts.RuneEnergy {
			rng.Discard(b.Dice, 10)
		}
		return b.Tell(ids.BookBackfireExplodeResisted)
	}
	id := b.Tell(ids.BookBackfireExplode)
	hp := damage(b, 2*rng.Die(b.Dice, 10)+5)
	b.HurtBy(false, b.is, hp, event.ExplosionDamage)
	if b.opts.RuneEnergy && !b.monster {
		points := rng.Die(b.Dice, hp)
		surge := act.New[event.Energy](ids.BookEnergize)
		limit := shared.Add(b.Hero.MaxEnergy, points)
		surge.N, surge.Energy, surge.Max = points, limit, limit
		act.Send(b.Act, surge)
	}
	return id
}

func (b backfiring) soften(hp int) int {
	if b.monster {
		return hp
	}
	return shared.Soften(b.Act, hp)
}
