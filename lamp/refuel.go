package lamp

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// A light is a Lamp, or a game's own type that embeds one.
type light interface {
	item.Item
	asLamp() *Lamp
}

func (l *Lamp) asLamp() *Lamp { return l }

// refuel moves fuel from another light into the lamp.
func (h handling) refuel(source light) item.Result {
	if h.Refuse(act.Check(h.Scene, source)) {
		return item.Result{}
	}
	giver := source.asLamp().handle(h.With(source))
	switch {
	case giver.lamp == h.lamp && h.lamp.Quantity() == 1:
		h.Report(fmt.Errorf("%w: a single %s cannot refuel itself", item.ErrInvalid, h.lamp.Type()))
		return item.Result{}
	case !h.row().RefuelsFrom.Has(giver.lamp.Kind):
		h.Tell(ids.LampUnfillableLight)
		return act.Spent(notice.LampUnfillable)
	case h.lamp.Fuel >= h.row().Capacity:
		h.Tell(ids.LampFullLight)
		return act.Spent(notice.LampFull)
	case giver.lamp == h.lamp:
		h.gain(h.row().NewFuel.Base)
		h.Change(ids.LampFilledLight)
		shared.Fee(h.Act, event.UseOrdinary)
		h.UseUp()
	case giver.lamp.Fuel == 0:
		giver.proveEmpty()
		return act.Spent(notice.LampEmpty)
	default:
		h.takeFrom(giver)
	}
	return act.Spent(notice.LampFilled)
}

// gain adds as much of the fuel as fits, and returns that amount.
func (h handling) gain(fuel int) int {
	fuel = min(fuel, h.row().Capacity-h.lamp.Fuel)
	h.lamp.Fuel += fuel
	h.lamp.Spent, h.lamp.KnownEmpty = false, false
	return fuel
}

// takeFrom changes both lights before the first event, so that the host never sees an impossible one.
func (h handling) takeFrom(giver handling) {
	source := giver.lamp
	source.Fuel -= h.gain(source.Fuel)
	goesOut := source.Lit && source.Fuel == 0
	source.Lit = source.Lit && !goesOut
	h.Change(ids.LampFilledLight)
	giver.Changed(event.AspectCharges)
	shared.Fee(giver.Act, event.UseOrdinary)
	if goesOut {
		giver.Noticed(!h.Is(item.Blind)).Change(ids.LampSnuffed)
	}
	giver.discardStub()
}
