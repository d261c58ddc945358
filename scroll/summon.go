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
)

func (r reading) summon() ending {
	if r.onPaper() {
		r.Tell(ids.ScrollAnnounce)
	}
	r.discover()
	switch {
	case r.confused:
		act.Send(r.Act, act.New[event.Grant](ids.ScrollConjure))
	case r.cursed():
		r.summonAt(r.Hero.At, event.Hostile, 100)
		if r.onPaper() {
			act.Set(r.Act, &r.scroll.Known.Beatitude, true, event.AspectKnowledge)
		}
	default:
		if at, picked := r.pickPoint(notice.AskTarget, 0); picked {
			r.summonAt(at, event.Tame, act.If(r.blessed(), 20, 10))
		}
	}
	return obvious
}

func (listing) summon() []table.Send {
	return table.Needs(notice.AskTarget, ids.ScrollSummon, ids.ScrollConjure)
}

func (r reading) summonAt(at item.Point, mood event.Mood, turns int) {
	e := act.New[event.Summon](ids.ScrollSummon)
	e.Mood, e.Turns = mood, turns
	act.Send(r.At(at), e)
}

func (r reading) recall() ending {
	id := shared.ByBeatitude(r.power, notice.ScrollRecallHostiles, notice.ScrollRecallPets, notice.ScrollRecallAllPets)
	switch {
	case r.confused && r.Is(item.HasAmulet):
		r.Tell(ids.ScrollDisoriented)
		return unclear
	case r.confused:
		id = shared.ByBeatitude(r.power, notice.ScrollRecallHostilesReverse, notice.ScrollRecallPetsReverse, notice.ScrollRecallAllPetsReverse)
	}
	if r.Special(id) {
		return obvious
	}
	return r.feel(ids.FeelingLonely)
}

func (listing) recall() []table.Send {
	return slices.Concat(
		table.Needs(notice.ScrollRecallPets, notice.ScrollRecallAllPets, notice.ScrollRecallHostiles),
		table.Needs(notice.ScrollRecallPetsReverse, notice.ScrollRecallAllPetsReverse, notice.ScrollRecallHostilesReverse),
	)
}
