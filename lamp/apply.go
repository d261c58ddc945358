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

// Apply lights the lamp, or puts it out if it is lit. Lighting needs hands and fuel, and fails under water. A
// cursed lamp fails one time in two, and may spill oil that makes the hero's fingers slippery ([item.Glib]).
//
// The outcome is [notice.LampOn], [notice.LampOff], or a reason for the failure, such as [notice.LampEmpty].
func (l *Lamp) Apply(s *item.Scene) (item.Result, error) {
	return l.move(s, func(h handling) item.Result {
		result := h.apply()
		if h.opts.Breakable && h.breaks() {
			result.Outcome = ids.LampBreaks
		}
		return result
	})
}

func (h handling) apply() item.Result {
	drowned := h.Is(item.Underwater) && !h.dives()
	switch {
	case h.handless():
		return act.Free(h.Tell(notice.LampNoHands))
	case h.lamp.Lit && (!drowned || !h.Quirk(quirk.UnderwaterBlocksOff)):
		h.lamp.Lit = false
		h.Change(notice.LampOff)
		return act.Spent(notice.LampOff)
	case h.handsFull():
		return act.Spent(h.Tell(notice.LampNoHands))
	case drowned:
		return item.Result{Outcome: h.Tell(notice.LampUnderwater), Time: !h.Quirk(quirk.DivingTakesNoTime)}
	case h.empty():
		return act.Spent(h.proveEmpty())
	case h.cursed() && rng.OneIn(h.Dice, 2):
		return act.Spent(h.balk())
	}
	return act.Spent(h.light())
}

func (h handling) handless() bool { return h.Is(item.NoHands) && !h.Quirk(quirk.HandlessLamps) }

func (h handling) handsFull() bool {
	return (h.Is(item.NoHands) || h.Is(item.NoFreeHand)) && h.Quirk(quirk.NeedsFreeHand)
}

func (h handling) dives() bool { return h.Quirk(quirk.MagicLampDives) && h.magic() }

func (h handling) proveEmpty() notice.ID {
	outcome := act.If(h.electric(), notice.LampEmptyBattery, notice.LampEmpty)
	if h.electric() && h.Is(item.Blind) && h.opts.BlindFailure == variant.FailsVaguely {
		h.Tell(ids.LampUnclear)
		return outcome
	}
	h.Tell(outcome)
	switch h.opts.EmptyNote {
	case variant.NoteFuel:
		act.Set(h.Act, &h.lamp.Known.Details, true, event.AspectKnowledge)
	case variant.NoteEmpty:
		act.Set(h.Act, &h.lamp.KnownEmpty, true, event.AspectKnowledge)
	}
	return outcome
}

// balk is a cursed lamp's failure to light.
func (h handling) balk() notice.ID {
	switch blind := h.Is(item.Blind); {
	case h.opts.CursedSpill && h.holdsOil() && rng.OneIn(h.Dice, 3):
		return h.spill(notice.LampSpills)
	case blind && h.opts.BlindFailure == variant.FailsVaguely:
		h.Tell(ids.LampUnclear)
	case !blind || h.opts.BlindFailure == variant.FailsOpenly:
		h.Tell(notice.LampSputters)
		h.showBeatitude(h.opts.Telltale == variant.TellsOnFailure)
	}
	return notice.LampSputters
}

func (h handling) spill(id notice.ID) notice.ID {
	h.Tell(id)
	h.Afflict(ids.Glib, rng.Roll(h.Dice, 2, 10))
	return id
}

// showBeatitude makes the lamp's beatitude known, if it plainly shows or lighting tells a sighted hero.
func (h handling) showBeatitude(plainly bool) {
	if plainly || h.opts.Telltale == variant.TellsOnLighting && !h.Is(item.Blind) {
		act.Set(h.Act, &h.lamp.Known.Beatitude, true, event.AspectKnowledge)
	}
}

func (h handling) light() notice.ID {
	shared.Fee(h.Act, event.UseOrdinary)
	if h.Gone() || h.empty() {
		return notice.LampEmpty // the host has got at it over the bill
	}
	h.lamp.Lit, h.lamp.KnownEmpty = true, false
	h.Change(notice.LampOn)
	h.showBeatitude(false)
	h.dazzle()
	return notice.LampOn
}

func (h handling) dazzle() {
	if h.Is(item.LightHating) && h.Quirk(quirk.MagicLampDazzles) && h.magic() && !h.cursed() {
		h.To(nil).Hurt(shared.Soften(h.Act, rng.Die(h.Dice, 5)), event.LightDamage)
	}
}

// breaks lets a worn lamp fall apart.
func (h handling) breaks() bool {
	wear := h.lamp.Erosion
	if wear.Proof || h.Gone() || !rng.Below(h.Dice, max(wear.Burnt, wear.Corroded), shared.ByBeatitude(h.lamp.Beatitude, 5, 10, 100)) {
		return false
	}
	h.Destroy(ids.LampBreaks)
	return true
}

// Tip turns the lamp over to see whether it has oil, which costs no fuel. The outcome is
// [notice.LampDrips] or [notice.LampNothing].
func (l *Lamp) Tip(s *item.Scene) (item.Result, error) {
	return l.move(s, func(h handling) item.Result {
		switch {
		case h.Lacks(h.opts.Tipping, "tipping"):
			return item.Result{}
		case !h.holdsOil(), h.empty(), !h.magic() && h.reserve() == 0:
			return act.Free(h.Tell(notice.LampNothing))
		}
		return act.Spent(h.Tell(notice.LampDrips))
	})
}
