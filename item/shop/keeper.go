package shop

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/pricing"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Keeper describes a shopkeeper. The game fills it in. The zero value keeps a general store, is
// calm, and has no gold.
type Keeper struct {
	// Shop decides what the shopkeeper buys. If it is empty, it is rules.GeneralStore.
	Shop rules.Shop `json:"shop,omitempty"`

	// Gold is what the shopkeeper has to pay with.
	Gold int `json:"gold,omitempty"`

	// Surcharge reports that the shopkeeper has been angered, and so asks a third more.
	Surcharge bool `json:"surcharge,omitempty"`

	// LowOffers reports that the shopkeeper always offers less for unfamiliar items. In NetHack, one
	// shopkeeper in four does.
	LowOffers bool `json:"lowOffers,omitempty"`

	// Mute reports that the shopkeeper cannot speak.
	Mute bool `json:"mute,omitempty"`

	// Race is the shopkeeper's race or species, such as "dwarf" or "lich". BlackMarket reports that the
	// shop is a black market. Only the tables of rules.Prices read these two.
	Race        rules.Race `json:"race,omitempty"`
	BlackMarket bool       `json:"blackMarket,omitempty"`
}

// Price returns what the shopkeeper asks for an item, or for one of a stack. That is [Tariff.Price] of
// its base price. The price is marked up if the item is unfamiliar and has [item.State.MarkedUp] set.
//
// Price rolls no dice, sends no event and does not allocate. It works for an item that is gone, and
// while an action is paused. It returns [item.ErrUnknownKind] for gear that has neither a row nor an
// [item.Gear.Price].
func (k Keeper) Price(s *item.Scene, it item.Item) (int, error) {
	goods, err := appraise(s, it)
	if err != nil {
		return 0, err
	}
	return k.tariffFor(s, goods.Goods).Price(goods.base, goods.MarkedUp), nil
}

// An appraisal is all about an item that its price depends on.
type appraisal struct {
	pricing.Goods
	base       int
	unfamiliar bool
}

func appraise(s *item.Scene, it item.Item) (appraisal, error) {
	switch {
	case s == nil || s.Rules == nil || s.Memory == nil:
		return appraisal{}, s.Validate()
	case act.IsNil(it):
		return appraisal{}, act.ErrNilItem
	}
	if s.ReadHero != nil {
		s.Hero = s.ReadHero()
	}
	t, state, gear := it.Type(), it.Common(), item.GearOf(it)
	goods := appraisal{Goods: pricing.Goods{Type: t, Erosion: state.Erosion}, unfamiliar: !state.Known.Look || !s.Identified(t)}
	if row := s.Rules.Find(t); row != nil {
		goods.base = row.Price
		if gear != nil && s.Rules.Class(t.Class).Find(t.Kind) != nil {
			goods.base = cmp.Or(gear.Price, row.Price)
		}
	} else if gear != nil && gear.Price > 0 {
		goods.base, goods.unfamiliar = gear.Price, goods.unfamiliar || gear.Secret
	} else {
		return appraisal{}, act.UnknownKind(s.Rules, t)
	}
	if made, ok := it.(item.Crafted); ok {
		goods.Material = made.MadeOf()
	}
	if gear.Is(item.Diluted) {
		goods.Erosion.Burnt = 1
	}
	goods.MarkedUp = goods.unfamiliar && state.MarkedUp
	return goods, nil
}
