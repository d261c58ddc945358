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
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Rub rubs the lamp, to see whether a spirit called a djinni lives in it. If the hero must first take the lamp in
// hand, the result is Busy: call Rub again on the next move.
//
// A magic lamp releases its djinni one time in three, and becomes an oil lamp. Otherwise it smokes one time in two.
// The djinni arrives as an [event.Summon], unless the map, or the answer to [notice.QueryDjinni], leaves it no room. It grants
// a wish, becomes a pet, stays in peace, leaves or attacks, with equal odds. From a blessed lamp it grants a wish
// four times in five, and from a cursed one it attacks as often. The outcome is then in the [notice.ID.Family] of
// [notice.LampDjinniWish].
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
	eager, blind := h.opts.Rubbing == variant.RubReleases, h.Is(item.Blind)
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
	id := h.Tell(act.If(blind, ids.LampSmokeSmelled, notice.LampSmoke))
	if h.opts.Rubbing != variant.RubSmokes {
		h.recognize(h.lamp.Type())
	}
	return id
}

func (h handling) recognize(magic item.Type) {
	shared.Discover(h.Act, magic)
	if h.opts.Rubbing == variant.RubIdentifiesBoth {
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
