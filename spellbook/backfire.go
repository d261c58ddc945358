package spellbook

import (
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

// backfire lets the book strike its reader, who is the hero if monster is nil, and returns how.
func (r reading) backfire(monster *item.Monster) notice.ID {
	b := backfiring{r, r.Hero.Is, r.Hero.Gold, monster != nil}
	if monster != nil {
		b.is, b.gold = monster.Is, monster.Gold
	}
	reach, classic := r.reach(), r.opts.Failure == rules.FailureParalyzes
	switch which := table.Backfires(r.opts)[rng.Draw(r.Dice, reach)]; {
	case which == rules.BackfireTeleport && !classic && b.taints():
		return b.taint()
	case which == rules.BackfireTeleport:
		return b.wrench()
	case which == rules.BackfireAggravate:
		return b.aggravate()
	case which == rules.BackfireBlind:
		return b.blind()
	case which == rules.BackfireGold && classic:
		return b.takeGold()
	case which == rules.BackfireGold:
		return b.bite()
	case which == rules.BackfireConfuse && classic:
		return b.bewilder()
	case which == rules.BackfireConfuse:
		return b.freeze(reach)
	case which == rules.BackfirePoison:
		return b.poison()
	case which == rules.BackfireExplode:
		id := b.explode()
		r.Destroy(ids.ItemUsedUp)
		return id
	case classic:
		r.Tell(ids.BookBaffled) // any other form of failure has said so already
	}
	return ids.BookBaffled
}

// reach returns how many of the backfires the book can have.
func (r reading) reach() int {
	reach := r.row.Level
	if r.opts.Failure == rules.FailureBaffles {
		reach -= act.If(r.cover, 1, 0) + act.If(r.Memory.Spell(r.row.Kind) != nil, 1, 0)
	}
	return min(max(reach, 1), len(table.Backfires(r.opts)))
}

// backfiring is a reading together with the facts about its victim.
type backfiring struct {
	reading
	is      item.Conditions
	gold    int
	monster bool
}

func (b backfiring) taints() bool {
	return b.book.Beatitude != item.Cursed && b.Rules.HasBeatitudes(item.Book) && rng.OneIn(b.Dice, 4)
}

func (b backfiring) taint() notice.ID {
	b.book.Beatitude, b.book.Known.Beatitude = shared.Beatitude(b.book.Beatitude.Sign()-1), true
	b.Change(ids.BookBackfireTaint)
	return ids.BookBackfireTaint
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

func (b backfiring) bite() notice.ID {
	id := b.Tell(notice.BookBackfireBite)
	b.Hurt(3+rng.Draw(b.Dice, 5), event.BiteDamage)
	return id
}

func (b backfiring) bewilder() notice.ID {
	id := b.Tell(ids.BookBackfireConfuse)
	b.confuse(16+rng.Draw(b.Dice, 7), b.Quirk(quirk.ConfusionReplaces))
	return id
}

func (b backfiring) freeze(reach int) notice.ID {
	if b.opts.Failure == rules.FailureBaffles {
		rng.Discard(b.Dice, 2*reach) // dNetHack rolls the turns and, by a slip of sign, drops them
		return b.Tell(ids.BookBackfireFreeze)
	}
	turns := 16 + rng.Draw(b.Dice, 16)
	if b.is.Has(item.FreeAction) {
		return b.Tell(ids.BookBackfireFreezeResisted)
	}
	id := b.Tell(ids.BookBackfireFreeze)
	b.paralyze(turns)
	if !b.monster {
		b.Abuse(event.Dex)
	}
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
		b.Hurt(act.If(b.is.Has(item.PoisonResistant), 10, 15), event.PoisonDamage)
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

func (b backfiring) explode() notice.ID {
	if b.is.Has(item.MagicResistant) {
		if b.opts.RuneEnergy {
			rng.Discard(b.Dice, 10)
		}
		return b.Tell(ids.BookBackfireExplodeResisted)
	}
	id := b.Tell(ids.BookBackfireExplode)
	hp := 2*rng.Die(b.Dice, 10) + 5
	switch {
	case b.opts.Failure == rules.FailureBaffles:
		hp = act.If(b.is.Has(item.HalfSpell), shared.Half(hp+5), hp+5)
	case !b.monster:
		hp = shared.Soften(b.Act, hp)
	}
	b.Hurt(hp, event.ExplosionDamage)
	if b.opts.RuneEnergy && !b.monster {
		points := rng.Die(b.Dice, hp)
		surge := act.New[event.Energy](ids.BookEnergize)
		limit := shared.Add(b.Hero.MaxEnergy, points)
		surge.N, surge.Energy, surge.Max = points, limit, limit
		act.Send(b.Act, surge)
	}
	return id
}
