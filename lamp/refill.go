package lamp

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Refill gives the lamp the fuel of a source, up to its capacity, and takes the hero's move. The outcome is usually
// [notice.LampFilled], [notice.LampFull], or [notice.LampUnfillable] if the source does not suit it.
//
// The source may be a light that is listed in [rules.LampRow.RefuelsFrom], which keeps what does not fit. A stack
// may be its own source, and then uses up a spare.
//
// Or it is a potion of oil, such as [item.FreshOil], which is used up. That gives twice its fuel, or one and a half
// times if it is diluted. Cursed oil spills, and burning oil at most lights the lamp. A lit lamp sets the oil off,
// in an [event.Explode] of 6d6.
func (l *Lamp) Refill(s *item.Scene, source item.Item) (item.Result, error) {
	return l.move(s, func(h handling) item.Result {
		if other, ok := source.(light); ok {
			return h.refuel(other)
		}
		if h.Lacks(h.opts.Oil.Kind != "", "oil") || h.Refuse(checkPotion(s, source, h.opts.Oil.Kind)) {
			return item.Result{}
		}
		return act.Spent(dipping{h, h.With(source), item.GearOf(source)}.dip())
	})
}

func checkPotion(s *item.Scene, potion item.Item, kind item.Kind) error {
	if err := act.Check(s, potion); err != nil {
		return err
	}
	if item.GearOf(potion) == nil || potion.Type() != item.Potion.Of(kind) {
		return fmt.Errorf("%w: %s is no potion of %s", item.ErrInvalid, potion.Type(), kind)
	}
	if gear := item.GearOf(potion); kind == s.Rules.Lamps.Oil.Kind && gear.Fuel == 0 {
		return fmt.Errorf("%w: %s with fuel 0; see item.FreshOil", item.ErrInvalid, potion.Type())
	}
	return nil
}

// dipping is a lamp in a potion of oil.
type dipping struct {
	handling
	potion act.Act
	oil    *item.Gear
}

func (d dipping) dip() notice.ID {
	switch {
	case d.oil.Lit:
		return d.waste(d.singe())
	case d.oil.Beatitude == item.Cursed:
		return d.waste(d.spill(notice.LampOilSpills))
	case !d.holdsOil(), d.row().Traits.Has(rules.Unfillable):
		return d.Tell(notice.LampUnfillable)
	case d.lamp.Lit:
		return d.explode()
	}
	if d.magic() && d.lamp.Spent {
		d.becomeOilLamp(0)
	}
	act.Set(d.Act, &d.lamp.Spent, false, event.AspectCharges)
	if row := d.row(); d.lamp.Fuel > row.RefillLimit || d.lamp.Fuel >= row.Capacity {
		d.Tell(notice.LampFull)
		d.learnOil()
		return notice.LampFull
	}
	return d.fill()
}

func (d dipping) singe() notice.ID {
	if d.catch(item.InPack()) {
		return notice.LampCatches
	}
	if d.Quirk(quirk.OilScorches) {
		rng.Discard(d.Dice, 100)
		d.Tell(notice.LampScorched)
	}
	return notice.LampScorched
}

func (d dipping) waste(outcome notice.ID) notice.ID {
	d.Abuse(event.Wis)
	d.learnOil()
	d.potion.UseUp()
	return outcome
}

func (d dipping) explode() notice.ID {
	d.potion.UseUp()
	blowUp(d.Act, notice.LampExplodes, rng.Roll(d.Dice, 6, 6))
	d.Abuse(event.Wis)
	return notice.LampExplodes
}

func blowUp(at act.Act, id notice.ID, damage int) {
	blast := act.New[event.Explode](id)
	blast.N, blast.Damage = damage, damage
	effect.Detonate(at, blast)
}

func (d dipping) fill() notice.ID {
	gain := 2 * d.oil.Fuel
	if d.oil.Is(item.Diluted) && !d.Quirk(quirk.DilutedOilFull) {
		gain = 3 * d.oil.Fuel / 2
	}
	d.lamp.Fuel = min(d.lamp.Fuel+gain, d.row().Capacity)
	d.Change(notice.LampFilled)
	shared.Fee(d.potion, event.UseOrdinary)
	if d.Quirk(quirk.OilLearnedFirst) {
		d.learnOil()
	}
	d.Exercise(event.Wis)
	d.potion.UseUp()
	d.learnOil()
	return notice.LampFilled
}

func (d dipping) learnOil() {
	if d.oil.Known.Look || d.Quirk(quirk.OilLearnedUnseen) {
		shared.Discover(d.Act, d.oil.Type())
	}
}
