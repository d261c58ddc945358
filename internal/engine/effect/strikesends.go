package effect

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/blaze"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// This file lists the events of NetHack's strikes, whose rules are in monster.go and hero.go.

func (listing) force() []table.Send {
	return slices.Concat(table.Needs(notice.Damage), table.May(ids.SpellDoorBroken))
}

func (l listing) fire() []table.Send { return l.element(ids.FireBurns, optional(blaze.Sends())) }

func (l listing) cold() []table.Send {
	return l.element(ids.ColdShatters, table.May(ids.SpellDoorBroken))
}

func (l listing) shock() []table.Send {
	return l.element(ids.ShockExplodes, table.May(ids.ShockCrumbles))
}

func (l listing) element(loss notice.ID, own []table.Send) []table.Send {
	pack := needs(&event.Belongings{Strike: l.Strike}, ids.SpellPack)
	return slices.Concat(table.Needs(notice.Damage), table.Only(l.rules.Casting.ReachesPacks, pack, table.Needs(loss)), own)
}

func (listing) fireball() []table.Send {
	return slices.Concat(table.Needs(ids.SpellExplodeRay, ids.SpellExplodeSelf), blaze.Sends())
}

func (l listing) heal() []table.Send {
	return slices.Concat(
		table.Needs(ids.Heal), cures(cureID, l.conditions()...), optional(cures(cureID, item.Blind)), table.May(ids.ScrollAlignment))
}

func (listing) turn() []table.Send {
	return slices.Concat(table.Needs(notice.Damage, ids.ScrollScare), table.May(ids.SpellPack, ids.Stun))
}

func (listing) slow() []table.Send {
	return slices.Concat(table.Needs(ids.StatusSlowed), table.May(ids.CureFast))
}

func (l listing) polymorph() []table.Send {
	return slices.Concat(table.Needs(ids.SpellPolymorph), table.Only(l.rules.Casting.PolymorphKills, table.Needs(ids.SpellKillsShock)))
}

func (listing) banish() []table.Send {
	return slices.Concat(table.Needs(notice.Teleport), table.May(ids.ScrollTeleportTo, notice.AskDestination, notice.QueryLanding))
}

func (listing) cancel() []table.Send {
	return slices.Concat(table.Needs(ids.StatusCancelled, ids.SpellPack), table.May(ids.ScrollRevert))
}

func (l listing) knock() []table.Send {
	return slices.Concat(table.NeedsIf(l.atDoors(), ids.SpellDoorUnlocked), table.May(ids.SpellPush, ids.SpellPack, ids.ScrollUnchain))
}

func (l listing) lock() []table.Send {
	return slices.Concat(table.NeedsIf(l.atDoors(), ids.SpellDoorLocked), table.May(ids.SpellPack))
}

// atDoors reports whether the step's family works on doors.
func (l listing) atDoors() bool { return l.Family == rules.FamilyBeam || l.Family == rules.FamilyRay }

func (listing) flesh() []table.Send {
	return slices.Concat(table.Needs(ids.SpellPack), table.May(ids.CureStoned))
}
