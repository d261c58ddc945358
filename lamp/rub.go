package lamp

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Rub rubs the lamp, to see whether a djinni lives in it. The hero first wields the lamp, if need
// be. In NetHack 5.0.0 that is a move of its own: the result is Busy, and the game calls Rub again
// on the hero's next move.
//
// A magic lamp releases its djinni one time in three, and becomes an oil lamp. If it does not, it
// smokes one time in two. An oil lamp never smokes.
//
// The djinni arrives as an [event.Summon], unless the game answers no to [notice.QueryDjinni]. It
// may grant a wish, become a pet, stay in peace, leave or attack. From an uncursed lamp these are
// equally likely. From a blessed lamp it grants a wish four times in five, and from a cursed one it
// attacks as often.
//
// The outcome is in the family of [notice.LampDjinniWish], or is [notice.LampNoDjinni],
// [notice.LampSmoke], [notice.LampSmokeSmelled], [notice.LampNothing], [notice.LampElectric],
// [notice.LampWield], [notice.LampCannotWield] or [notice.LampNoHands].
func (l *Lamp) Rub(s *item.Scene) (item.Result, error) {
	return l.move(s, func(h handling) item.Result {
		if h.handless() || h.handsFull() {
			return act.Free(h.Tell(notice.LampNoHands))
		}
		if l.Slot != item.Wielded && !h.Quirk(quirk.RubUnwielded) {
			if h.Is(item.NoHands) || h.Is(item.CannotWield) {
				return act.Free(h.Tell(notice.LampCannotWield))
			}
			l.Slot = item.Wielded
			h.Handle(notice.LampWield)
			if !h.Quirk(quirk.WieldIsFree) {
				return act.Busy(notice.LampWield)
			}
		}
		return act.Spent(h.rub())
	})
}

func (h handling) rub() notice.ID {
	eager, blind := h.opts.Rubbing == rules.RubReleases, h.Is(item.Blind)
	switch {
	case h.electric():
		return h.Tell(notice.LampElectric)
	case !h.magic() || h.Gone():
		return h.Tell(notice.LampNothing)
	case !h.lamp.Spent && (eager || rng.OneIn(h.Dice, 3)):
		return h.release()
	case eager || rng.OneIn(h.Dice, 2) || blind && h.Quirk(quirk.SmokeUnsmelt):
		return h.Tell(notice.LampNothing)
	}
	id := h.Tell(act.If(blind, notice.LampSmokeSmelled, notice.LampSmoke))
	if h.opts.Rubbing != rules.RubSmokes {
		h.recognize(h.lamp.Type())
	}
	return id
}

func (h handling) recognize(magic item.Type) {
	shared.Discover(h.Act, magic)
	if h.opts.Rubbing == rules.RubIdentifiesBoth {
		shared.Discover(h.Act, item.Lamp.Of(h.opts.Powered(rules.PowerOil)))
	}
}

func (h handling) release() notice.ID {
	magic, late := h.lamp.Type(), h.Quirk(quirk.FuelAfterDjinni)
	// Spent at once, so that a host that rubs again during these events gets no second djinni.
	h.lamp.Spent = true
	shared.Fee(h.Act, event.UseDjinni)
	if h.Quirk(quirk.DiscoverBeforeDjinni) {
		shared.Discover(h.Act, magic)
	}
	if !late {
		h.becomeOilLamp(shared.Span(h.Dice, h.oilLamp().NewFuel))
	}
	outcome := h.summon()
	h.recognize(magic)
	if late {
		h.becomeOilLamp(shared.Span(h.Dice, h.oilLamp().NewFuel))
	}
	return outcome
}
