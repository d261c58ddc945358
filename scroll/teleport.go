package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
	"github.com/inkwick/inkwick/rng"
)

func (r *reading) teleport() ending {
	if r.awry() {
		r.levelTeleport()
		return obviousIf(!r.Quirk(quirk.LevelTeleportUnclear))
	}
	switch r.opts.Teleport {
	case rules.TeleportConfirmed:
		return r.teleportConfirmed()
	case rules.TeleportConfirmedFirst:
		return r.teleportConfirmedFirst()
	}
	if hindrance := r.hinderTeleport(); hindrance != "" {
		return obviousIf(hindrance == notice.ScrollBarred)
	}
	r.Discover(r.kind())
	if steers := r.controls() || r.blessed() && !r.Is(item.Stunned); !steers || !r.steer() {
		r.Teleport()
	}
	return obvious
}

func (r *reading) teleportConfirmed() ending {
	switch hindrance := r.hinderTeleport(); {
	case hindrance != "":
		return obviousIf(hindrance == notice.ScrollBarred)
	case r.controls():
		if !r.steer() {
			r.Teleport()
		}
	case r.blessed():
		if r.Confirm(notice.AskTeleport) {
			r.Teleport()
		}
	default:
		return obviousIf(r.Teleport())
	}
	return obvious
}

func (r *reading) teleportConfirmedFirst() ending {
	gifted := r.Is(item.TeleportControl)
	asked := r.blessed() && !gifted
	stays := asked && !r.Confirm(notice.AskTeleport) || r.hinderTeleport() != "" || r.controls() && r.steer()
	far := !stays && r.Teleport()
	return obviousIf(far || asked || gifted)
}

func (r *reading) controls() bool { return r.Is(item.TeleportControl) && !r.Is(item.Stunned) }

// hinderTeleport returns what keeps the hero from moving on the level, if anything.
func (r *reading) hinderTeleport() notice.ID {
	switch {
	case r.Place.Is.Has(item.NoTeleport):
		return r.Tell(notice.ScrollBarred)
	case (r.Is(item.HasAmulet) || r.Place.Is.Has(item.Tower)) && rng.OneIn(r.Dice, 3):
		return r.Tell(notice.ScrollDisoriented)
	}
	return ""
}

// steer lets the player choose a square, and reports whether that has settled the matter.
func (r *reading) steer() bool {
	at, picked := r.PickPoint(notice.AskDestination, 0)
	switch {
	case !picked:
		return true
	case !r.Fits(notice.QueryLanding, at):
		r.Tell(notice.ScrollSorry)
		return false
	}
	if r.opts.Teleport == rules.TeleportConfirmed {
		r.Discover(r.kind())
	}
	act.Send(r.Act, event.Teleport{Notice: r.At(at).Notice(notice.ScrollTeleportTo), To: event.ChosenSquare})
	return true
}

func (r *reading) levelTeleport() {
	switch {
	case r.Is(item.HasAmulet), r.Place.Is.Has(item.Endgame), r.Place.Is.Has(item.Sokoban):
		r.Tell(notice.ScrollDisorientedVery)
		return
	case !r.controls():
		toRandomLevel(r.Act)
		return
	}
	switch level := act.Ask(r.Act, event.PickLevel{Notice: r.Notice(notice.AskLevel)}).Level; {
	case r.confused && !r.Lucky(5):
		r.Tell(notice.ScrollOops)
		toRandomLevel(r.Act)
	case level != nil:
		act.Send(r.Act, event.Teleport{Notice: r.Counted(notice.ScrollLevelTeleportChosen, *level), To: event.ChosenLevel, Level: *level})
	}
}

// toRandomLevel reports whether the creature has left the level.
func toRandomLevel(a act.Act) bool {
	return act.Send(a, event.Teleport{Notice: a.Notice(notice.ScrollLevelTeleport), To: event.RandomLevel}).Far
}
