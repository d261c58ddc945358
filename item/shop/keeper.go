package shop

import (
	"github.com/inkwick/inkwick/internal/engine/act"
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
// while an action is paused. Gear other than oil needs an [item.Gear.Price], or gives
// [item.ErrUnknownKind].
func (k Keeper) Price(s *item.Scene, it item.Item) (int, error) {
	goods, err := appraise(s, it)
	if err != nil {
		return 0, err
	}
	return k.Tariff(s.Rules, &s.Hero).Price(goods.base, goods.markedUp), nil
}

// An appraisal is all about an item that its price depends on.
type appraisal struct {
	base                 int
	unfamiliar, markedUp bool
}

func appraise(s *item.Scene, it item.Item) (appraisal, error) {
	switch {
	case s == nil || s.Rules == nil || s.Memory == nil:
		return appraisal{}, s.Validate()
	case act.IsNil(it):
		return appraisal{}, act.ErrNilItem
	}
	t, state := it.Type(), it.Common()
	row := s.Rules.Find(t)
	goods := appraisal{unfamiliar: !state.Known.Look || !s.Identified(t)}
	if row != nil {
		goods.base = row.Price
	} else if gear := item.GearOf(it); gear != nil && gear.Price > 0 {
		goods.base, goods.unfamiliar = gear.Price, goods.unfamiliar || gear.Secret
	} else {
		return appraisal{}, act.UnknownKind(s.Rules, t)
	}
	goods.markedUp = goods.unfamiliar && state.MarkedUp
	return goods, nil
}
