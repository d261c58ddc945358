package shop

import (
	"cmp"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
)

// Fee charges the hero for a use of an unpaid item, and returns the amount. A host calls it from
// inside an [event.Bill], with that event's Item and Use. The fee follows from the [Keeper.Price]
// P at that moment:
//
//	reading a book             P - P/5
//	spending a book's charge   P/10
//	lighting a lamp            P
//	lighting a magic lamp      the oil lamp's base price
//	releasing a djinni         P + P/3
//	writing with a marker      P/2, or nothing if it is dry
//	lighting or pouring oil    P/5
//	using anything up          P for each of the stack
//
// Unless the amount is 0, as it is for an item that is paid for, it is also sent as an
// [event.Adjust] of [event.Debt]. Being told of a usage fee then exercises wisdom; a deaf hero or
// a mute shopkeeper prevents that, except under [quirk.FeeNeedsNoEars]. For [event.UsedUp] the
// bill has said all, so the Adjust is unnoticed and there is no exercise.
func (k Keeper) Fee(s *item.Scene, it item.Item, use event.Use) (int, error) {
	price, err := k.Price(s, it)
	if err != nil {
		return 0, err
	}
	if err := cmp.Or(s.Validate(), it.Validate(s.Rules)); err != nil {
		return 0, err
	}
	due, err := feeFor(s.Rules, it, use, int64(price))
	if err != nil || due == 0 || !it.Common().Unpaid {
		return 0, err
	}
	fee := amount(due)
	return fee, act.Alone(s, func(a act.Act) {
		a = a.With(it) // which may be gone
		told := use != event.UsedUp
		a.Noticed(told).Adjust(notice.ShopFee, fee)
		if told && (!k.Mute && !a.Is(item.Deaf) || a.Quirk(quirk.FeeNeedsNoEars)) {
			a.Exercise(event.Wis)
		}
	})
}

func feeFor(r *rules.Ruleset, it item.Item, use event.Use, price int64) (int64, error) {
	switch t := it.Type(); {
	case use == event.UseOrdinary:
		return ordinaryFee(r, it, price), nil
	case use == event.UsedUp:
		// Quantity would be 0 for a stack that is already gone.
		return price * int64(max(it.Common().Count, 1)), nil
	case use == event.UseDjinni && t.Class == item.Lamp:
		return price + price/3, nil
	case use == event.UseCharge && t.Class == item.Book:
		return price / 10, nil
	default:
		return 0, fmt.Errorf("%w: use %q of %s", item.ErrInvalid, use, t)
	}
}

func ordinaryFee(r *rules.Ruleset, it item.Item, price int64) int64 {
	switch t := it.Type(); t.Class {
	case item.Book:
		return price - price/5
	case item.Lamp:
		oil := r.Lamps.Find(r.Lamps.Powered(rules.PowerOil))
		if oil != nil && r.Lamps.Find(t.Kind).Power == rules.PowerDjinni {
			return int64(oil.Price)
		}
		return price
	case item.Marker:
		if marker, ok := it.(item.Metered); ok {
			if charges, _ := marker.Meter(); charges == 0 {
				return 0
			}
		}
		return price / 2
	case item.Potion:
		return price / 5
	}
	return 0
}
