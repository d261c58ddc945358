package shop

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Keeper is the game's facts about a shopkeeper. The zero value is the calm and penniless
// keeper of a general store.
type Keeper struct {
	// Shop decides what the shopkeeper buys. If it is empty, it is [rules.GeneralStore].
	Shop rules.Shop `json:"shop,omitempty"`

	// Gold is what the shopkeeper has to pay with.
	Gold int `json:"gold,omitempty"`

	// Surcharge is set once the shopkeeper has been angered.
	Surcharge bool `json:"surcharge,omitempty"`

	// LowOffers marks one who always offers less for what is unfamiliar. NetHack makes one
	// shopkeeper in four so.
	LowOffers bool `json:"lowOffers,omitempty"`

	// Mute is set if the shopkeeper cannot speak.
	Mute bool `json:"mute,omitempty"`
}

// Price returns what the shopkeeper asks for one of a stack: [Tariff.Price] of its base price,
// marked up if the item is [item.State.MarkedUp] and unfamiliar.
//
// It rolls no dice, sends no event and does not allocate. It works for an item that is gone, and
// while an action is paused. Gear other than oil has no base price and gives
// [item.ErrUnknownKind].
func (k Keeper) Price(s *item.Scene, it item.Item) (int, error) {
	base, err := basePrice(s, it)
	if err != nil {
		return 0, err
	}
	return k.ask(s, it, base), nil
}

func (k Keeper) ask(s *item.Scene, it item.Item, base int) int {
	return k.Tariff(s.Rules, &s.Hero).Price(base, it.Common().MarkedUp && unfamiliar(s, it))
}

func basePrice(s *item.Scene, it item.Item) (int, error) {
	switch {
	case s == nil || s.Rules == nil || s.Memory == nil:
		return 0, s.Validate()
	case act.IsNil(it):
		return 0, fmt.Errorf("%w: nil item", item.ErrInvalid)
	}
	t := it.Type()
	row := s.Rules.Find(t)
	if row == nil {
		return 0, act.UnknownKind(s.Rules, t)
	}
	return row.Price, nil
}

func unfamiliar(s *item.Scene, it item.Item) bool {
	return !it.Common().Known.Look || !s.Identified(it.Type())
}
