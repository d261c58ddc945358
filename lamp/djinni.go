package lamp

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// A djinni is one of the five that a lamp can hold, in the order of the dice.
type djinni int

const (
	generous djinni = iota
	tame
	peaceful
	departing
	hostile
)

var djinn = [...]notice.ID{
	generous:  notice.LampDjinniWish,
	tame:      notice.LampDjinniTame,
	peaceful:  notice.LampDjinniPeaceful,
	departing: notice.LampDjinniVanishes,
	hostile:   notice.LampDjinniHostile,
}

func (h handling) summon() notice.ID {
	if !h.Fits(notice.QueryDjinni, h.Hero.At) {
		return h.Tell(notice.LampNoDjinni)
	}
	which := h.rollDjinni()
	if which == tame && h.Is(item.Petless) && h.Quirk(quirk.PetlessDjinni) {
		which = peaceful
	}
	id := djinn[which]
	if which == hostile && h.Quirk(quirk.GreedyDjinni) && rng.OneIn(h.Dice, 5) {
		id = ids.LampDjinniHostileWishes
	}
	act.Send(h.Act, act.New[event.Summon](id))
	return id
}

func (h handling) rollDjinni() djinni {
	if h.opts.Djinni == variant.DjinniPercent {
		return rng.Lookup(h.Dice, 100, h.djinniByPercent)
	}
	switch first, beatitude := h.drawDjinni(5), h.lamp.Beatitude; {
	case beatitude == item.Uncursed:
		return first
	case beatitude == item.Blessed && first == hostile:
		return tame + h.drawDjinni(4)
	case beatitude == item.Blessed:
		return generous
	case first == generous:
		return h.drawDjinni(4)
	}
	return hostile
}

func (h handling) drawDjinni(n int) djinni {
	if h.opts.Djinni == variant.DjinniLucky {
		return djinni(shared.Luck(h.Act, n))
	}
	return djinni(rng.Draw(h.Dice, n))
}

func (h handling) djinniByPercent(draw int) djinni {
	switch {
	case draw < shared.ByBeatitude(h.lamp.Beatitude, 5, 20, 80):
		return generous
	case h.cursed() && draw >= 20:
		return hostile
	}
	return [...]djinni{hostile, tame, peaceful, departing}[draw%4]
}
