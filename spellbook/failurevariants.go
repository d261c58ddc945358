package spellbook

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// confusing is xNetHack's failure.
type confusing struct{}

func (confusing) affliction() notice.ID { return notice.Confuse }

func (confusing) fail(r reading) notice.ID {
	wasCursed := r.cursed()
	r.Tell(ids.BookBaffled)
	r.confuse(r.time(), true)
	backfire := r.backfire(nil)
	r.crumbleIf(!r.Gone() && (r.oneUse() || wasCursed))
	return backfire
}

func (confusing) muddleAtStart(r reading) notice.ID { return r.muddle() }

func (confusing) muddleInStudy(r reading) item.Result {
	outcome := r.muddle()
	r.dropBookmark()
	return act.Spent(outcome)
}

func (confusing) lashOut(r reading) {
	r.backfire(nil)
	r.Destroy(ids.BookCrumbles)
}

func (confusing) strike(b backfiring) notice.ID {
	which := b.choose(b.reach(b.row.Level))
	if which == rules.BackfireConfuse {
		return b.freeze()
	}
	return b.carryOutVariant(which)
}

func (confusing) backfireSends(r *rules.Ruleset, backfire rules.Backfire) []table.Send {
	if backfire == rules.BackfireConfuse {
		return table.Needs(notice.Paralyze)
	}
	return variantBackfireSends(r, backfire)
}

// baffling is dNetHack's failure.
type baffling struct{}

func (baffling) affliction() notice.ID { return notice.Paralyze }

func (baffling) fail(r reading) notice.ID {
	wasCursed := r.cursed()
	r.Tell(ids.BookBaffled)
	backfire := r.backfire(nil)
	r.crumbleIf(!r.Gone() && (r.oneUse() || wasCursed || rng.OneIn(r.Dice, 3)))
	r.setLeft(0)
	return backfire
}

func (baffling) muddleAtStart(r reading) notice.ID {
	outcome := r.muddle()
	r.setLeft(0)
	return outcome
}

func (baffling) muddleInStudy(r reading) item.Result {
	return act.Free(paralyzing{}.muddleInStudy(r).Outcome)
}

func (baffling) lashOut(reading) {}

func (baffling) strike(b backfiring) notice.ID {
	reach := b.reach(b.row.Level - act.If(b.cover, 1, 0) - act.If(b.Memory.Spell(b.row.Kind) != nil, 1, 0))
	switch which := b.choose(reach); which {
	case rules.BackfireConfuse:
		rng.Discard(b.Dice, 2*reach) // dNetHack rolls the turns and, by a slip of sign, drops them
		return b.Tell(ids.BookBackfireFreeze)
	case rules.BackfireExplode:
		return b.explode(func(b backfiring, hp int) int { return act.If(b.is.Has(item.HalfSpell), shared.Half(hp+5), hp+5) })
	default:
		return b.carryOutVariant(which)
	}
}

func (baffling) backfireSends(r *rules.Ruleset, backfire rules.Backfire) []table.Send {
	return table.Only(backfire != rules.BackfireConfuse, variantBackfireSends(r, backfire))
}

// carryOutVariant has the backfires that both variants change in the same way.
func (b backfiring) carryOutVariant(which rules.Backfire) notice.ID {
	switch {
	case which == rules.BackfireTeleport && b.taints():
		return b.taint()
	case which == rules.BackfireGold:
		return b.bite()
	}
	return b.carryOut(which)
}

func variantBackfireSends(r *rules.Ruleset, backfire rules.Backfire) []table.Send {
	if backfire == rules.BackfireGold {
		return table.Needs(notice.Damage)
	}
	return slices.Concat(paralyzing{}.backfireSends(r, backfire), table.Only(backfire == rules.BackfireTeleport, table.May(ids.BookBackfireTaint)))
}

func (b backfiring) taints() bool {
	return b.book.Beatitude != item.Cursed && b.Rules.HasBeatitudes(item.Book) && rng.OneIn(b.Dice, 4)
}

func (b backfiring) taint() notice.ID {
	b.book.Beatitude, b.book.Known.Beatitude = shared.Beatitude(b.book.Beatitude.Sign()-1), true
	b.Change(ids.BookBackfireTaint)
	return ids.BookBackfireTaint
}

func (b backfiring) bite() notice.ID {
	id := b.Tell(notice.BookBackfireBite)
	b.HurtBy(false, b.is, 3+rng.Draw(b.Dice, 5), event.BiteDamage)
	return id
}

func (b backfiring) freeze() notice.ID {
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
