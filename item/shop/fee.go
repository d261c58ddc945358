package shop

import (
	"cmp"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

// Fee charges the hero for using an item that is not paid for, and returns the amount. Call it while
// handling an [event.Bill], with that event's Item and Use. If P is the [Keeper.Price] at that moment,
// the fee is:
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
// With the quirk "spent-book-free", a book that has no charges costs nothing to read, unless it is a
// [rules.RitualBook]. An item that is paid for has no fee.
//
// A fee above 0 is also sent as an [event.Adjust] of [event.Debt]. The hero then exercises wisdom,
// unless the hero is deaf or the shopkeeper is mute. With the quirk "fee-needs-no-ears", the hero does so even
// then. For [event.UsedUp], the Adjust is marked as unnoticed and there is no exercise.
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
		a.Noticed(told).Adjust(ids.ShopFee, fee)
		if told && (!k.Mute && !a.Is(item.Deaf) || a.Quirk(quirk.FeeNeedsNoEars)) {
			a.Exercise(event.Wis)
		}
	})
}

func feeFor(r *rules.Ruleset, it item.Item, use event.Use, price int64) (int64, error) {
	switch t := it.Type(); {
	case (use == event.UseOrdinary || use == event.UseCharge) && spentBook(r, it):
		return 0, nil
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
	t := it.Type()
	if own := r.Class(t.Class); own.Find(t.Kind) != nil && own.Use == rules.Charged {
		return price / 4
	}
	switch t.Class {
	case item.Book:
		return price - price/5
	case item.Lamp:
		if row := r.Lamps.Find(t.Kind); row != nil && row.Traits.Has(rules.Everlasting) {
			return 0 // lighting it uses nothing up
		}
		oil := r.Lamps.Find(r.Lamps.Powered(rules.PowerOil))
		if oil != nil && r.Lamps.Find(t.Kind).Power == rules.PowerDjinni {
			return int64(oil.Price)
		}
		return price
	case item.Marker:
		if drained(it) {
			return 0
		}
		return price / 2
	case item.Potion:
		return price / 5
	}
	return 0
}

// spentBook reports whether the item is a book that costs nothing to read, since it has no charges.
func spentBook(r *rules.Ruleset, it item.Item) bool {
	t := it.Type()
	return r.Quirks.Has(quirk.SpentBookFree) && t.Class == item.Book && drained(it) && r.Books.Find(t.Kind).Use != rules.RitualBook
}

func drained(it item.Item) bool {
	metered, ok := it.(item.Metered)
	if !ok {
		return false
	}
	charges, _ := metered.Meter()
	return charges == 0
}
