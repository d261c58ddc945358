package loot

import (
	"cmp"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// Grant makes the item of a wish from [name.ParseWish], as [New] does and then as asked,
// within these limits:
//
//   - A magic lamp comes as an oil lamp, the Book of the Dead as a blank book, and mail
//     as [scroll.Stale].
//   - A number of scrolls is honored only if a d6 beats it. Otherwise there is one.
//   - A marker never gets more charges than it rolled.
//   - A hero with negative luck who asks for any beatitude gets a cursed item.
func Grant(s *item.Scene, wish name.Wish) (item.Item, error) {
	if err := cmp.Or(s.Validate(), wish.Beatitude.Validate()); err != nil {
		return nil, err
	}
	if min(wish.Count, wish.Charges) < 0 {
		return nil, fmt.Errorf("%w: a wish with count %d and charges %d", item.ErrInvalid, wish.Count, wish.Charges)
	}
	kind := wish.Kind
	if wish.Class == item.Lamp {
		kind = lamp.Wished(s.Rules, lampAsked(s, wish))
	}
	it, err := New(s, wish.Class.Of(kind))
	if err != nil {
		return nil, err
	}
	fulfill(s, it, wish)
	state := it.Common()
	state.Greased, state.Name = wish.Greased, cmp.Or(wish.Name, state.Name)
	if wish.HasBeatitude {
		state.Beatitude = act.If(s.Hero.Luck < 0, item.Cursed, wish.Beatitude)
	}
	return it, nil
}

// lampAsked returns the kind of a wish, or if that is open, one of those with its look.
func lampAsked(s *item.Scene, wish name.Wish) item.Kind {
	if wish.Kind != "" {
		return wish.Kind
	}
	var shares []rules.Share
	for _, row := range s.Rules.Rows(item.Lamp) {
		if wish.Look == "" || wish.Look == row.Look {
			shares = append(shares, rules.Share{Weight: max(row.Frequency, 1), Kind: row.Kind})
		}
	}
	return pick(s.Dice, shares).Kind
}

// fulfill does the part of a wish that belongs to one class.
func fulfill(s *item.Scene, it item.Item, wish name.Wish) {
	switch it := it.(type) {
	case *spellbook.Book:
		if s.Rules.Books.Find(it.Kind).Use == rules.RitualBook {
			it.Kind = s.Rules.Books.Blank()
		}
	case *scroll.Scroll:
		if s.Rules.Scrolls.Find(it.Kind).Effect == rules.EffectMail {
			it.Origin = scroll.Stale
		}
		if wish.Count > 1 && !rng.Below(s.Dice, wish.Count, 6) {
			it.Count = wish.Count
		}
	case *lamp.Lamp:
		it.Lit = wish.Lit && it.Fuel > 0
	case *marker.Marker:
		if wish.HasCharges {
			it.Charges = min(it.Charges, wish.Charges)
		}
	}
}
