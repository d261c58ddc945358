package shared

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// Controls reports whether the hero can choose where a teleport leads.
func Controls(a act.Act) bool { return a.Is(item.TeleportControl) && !a.Is(item.Stunned) }

// HinderTeleport tells and returns what keeps the hero from moving on the level, if anything.
func HinderTeleport(a act.Act) notice.ID {
	switch {
	case a.Place.Is.Has(item.NoTeleport):
		return a.Tell(ids.ScrollBarred)
	case (a.Is(item.HasAmulet) || a.Place.Is.Has(item.Tower)) && rng.OneIn(a.Dice, 3):
		return a.Tell(ids.ScrollDisoriented)
	}
	return ""
}

// Steer lets the player choose where to teleport, and calls departing, unless it is nil, just before
// the jump. It reports whether the matter is settled, which it is not if the square is unfit.
func Steer(a act.Act, departing func()) bool {
	at, picked := a.PickPoint(notice.AskDestination, 0)
	switch {
	case !picked:
		return true
	case !a.Fits(notice.QueryLanding, at):
		a.Tell(ids.ScrollSorry)
		return false
	case departing != nil:
		departing()
	}
	a.At(at).Teleport(ids.ScrollTeleportTo)
	return true
}

// Teleport moves the hero on the level, as a trap or a book does. A hero with control chooses the square.
func Teleport(a act.Act) {
	if HinderTeleport(a) == "" && (!Controls(a) || !Steer(a, nil)) {
		a.Teleport(notice.Teleport)
	}
}
