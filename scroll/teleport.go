package scroll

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
)

func (r reading) teleport() ending {
	if r.awry() {
		r.levelTeleport()
		return obviousIf(!r.Quirk(quirk.LevelTeleportUnclear))
	}
	switch r.opts.Teleport {
	case variant.TeleportConfirmed:
		return r.teleportConfirmed()
	case variant.TeleportConfirmedFirst:
		return r.teleportConfirmedFirst()
	}
	if hindrance := shared.HinderTeleport(r.Act); hindrance != "" {
		return obviousIf(hindrance == ids.ScrollBarred)
	}
	r.discover()
	if steers := shared.Controls(r.Act) || r.blessed() && !r.Is(item.Stunned); !steers || !r.steer() {
		r.Teleport(notice.Teleport)
	}
	return obvious
}

func (l listing) teleport() []table.Send {
	return slices.Concat(
		table.Needs(notice.Teleport), table.NeedsIf(l.awry(), ids.ScrollLevelTeleport),
		table.NeedsIf(l.Blessed && l.rules.Scrolls.Teleport == variant.TeleportSteered, notice.AskDestination, ids.ScrollTeleportTo),
		table.May(ids.ScrollLevelTeleportChosen, notice.AskTeleport, notice.AskLevel, notice.QueryLanding),
	)
}

func (r reading) teleportConfirmed() ending {
	switch hindrance := shared.HinderTeleport(r.Act); {
	case hindrance != "":
		return obviousIf(hindrance == ids.ScrollBarred)
	case shared.Controls(r.Act):
		if !r.steer() {
			r.Teleport(notice.Teleport)
		}
	case r.blessed():
		if r.Confirm(notice.AskTeleport) {
			r.Teleport(notice.Teleport)
		}
	default:
		return obviousIf(r.Teleport(notice.Teleport))
	}
	return obvious
}

func (r reading) teleportConfirmedFirst() ending {
	gifted := r.Is(item.TeleportControl)
	asked := r.blessed() && !gifted
	stays := asked && !r.Confirm(notice.AskTeleport) || shared.HinderTeleport(r.Act) != "" || shared.Controls(r.Act) && r.steer()
	far := !stays && r.Teleport(notice.Teleport)
	return obviousIf(far || asked || gifted)
}

// steer lets the player choose a square, and reports whether that has settled the matter.
func (r reading) steer() bool {
	return shared.Steer(r.Act, func() {
		if r.opts.Teleport == variant.TeleportConfirmed {
			r.discover()
		}
	})
}

func (r reading) levelTeleport() {
	switch {
	case r.Is(item.HasAmulet), r.Place.Is.Has(item.Endgame), r.Place.Is.Has(item.Sokoban):
		r.Tell(ids.ScrollDisorientedVery)
		return
	case !shared.Controls(r.Act):
		r.Teleport(ids.ScrollLevelTeleport)
		return
	}
	switch level := act.Ask(r.Act, act.New[event.PickLevel](notice.AskLevel)).Level; {
	case r.confused && !shared.Lucky(r.Act, 5):
		r.Tell(ids.ScrollOops)
		r.Teleport(ids.ScrollLevelTeleport)
	case level != nil:
		jump := act.New[event.Teleport](ids.ScrollLevelTeleportChosen)
		jump.N, jump.Level = *level, *level
		act.Send(r.Act, jump)
	}
}
