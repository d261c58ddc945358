package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// newWard rolls the sign on a new scroll of ward. The last is the rarest.
func newWard(dice rng.Source) item.Ward {
	wards := [...]item.Ward{"garuda", "cat lord", "queen", "eye", "elder sign", "hamsa", "pentagram", "hexagram"}
	return rng.Lookup(dice, 73, func(draw int) item.Ward { return wards[draw/10] })
}

func (r reading) groundResists() bool {
	return r.Place.Is.Has(item.OnLava) || r.Place.Is.Has(item.OnAltar)
}

// drawWard reports whether the ground has taken the ward.
func (r reading) drawWard(id notice.ID, ward item.Ward) bool {
	if r.groundResists() {
		r.Tell(ids.ScrollNotHere)
		return false
	}
	sign := act.New[event.Terrain](id)
	sign.Word, sign.Ward = string(ward), ward
	act.Send(r.Act, sign)
	return true
}

func (r reading) ward() ending {
	var ward item.Ward
	if r.onPaper() && !r.Is(item.Hallucinating) {
		ward = r.scroll.Ward
	}
	if r.confused && !r.Is(item.Hallucinating) {
		r.startleNeighbors()
	}
	if !r.drawWard(shared.ByBeatitude(r.power, ids.ScrollWardBlood, ids.ScrollWardEngraved, ids.ScrollWardEngravedFull), ward) {
		return unclear
	}
	if ward != "" {
		r.Memory.Wards.Add(ward)
	}
	return obvious
}

func (listing) ward() []table.Send {
	return slices.Concat(
		table.Needs(ids.ScrollWardEngraved, ids.ScrollWardEngravedFull, ids.ScrollWardBlood),
		table.Needs(ids.ScrollScare, ids.ScrollRouse),
	)
}

func (r reading) startleNeighbors() {
	monsters := r.Monsters()
	for i := range monsters {
		switch m := &monsters[i]; {
		case m.At.Moves(r.Hero.At) != 1:
		case r.cursed():
			r.To(m).Sway(ids.ScrollRouse)
		case !r.resists(m):
			startle(untold(r.Act, m), m)
		}
	}
}

func (r reading) warding() ending {
	switch {
	case r.cursed():
		r.Alter(ids.ScrollWardsErased, 0)
		return unclear
	case r.Is(item.Hallucinating):
		r.Alter(ids.ScrollWardsScrambled, 0)
		return unclear
	}
	id := act.If(r.blessed(), ids.ScrollWardBurntFull, ids.ScrollWardBurnt)
	switch {
	case r.confused:
		r.drawWard(id, "")
	case len(r.Memory.Wards) == 0:
		r.Tell(ids.ScrollNothing)
	default:
		options := make([]event.Option, 0, 16)
		for _, ward := range r.Memory.Wards {
			options = append(options, event.Option(ward))
		}
		if choice := r.PickOne(notice.AskWard, options); choice != "" {
			r.drawWard(id, item.Ward(choice))
		}
	}
	return obvious
}

func (listing) warding() []table.Send {
	return slices.Concat(
		table.Needs(ids.ScrollWardBurnt, ids.ScrollWardBurntFull, ids.ScrollWardsErased),
		table.May(notice.AskWard, ids.ScrollWardsScrambled),
	)
}
