package loot

import (
	"cmp"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// Grant makes the item that a player has wished for; see [name.ParseWish]. It changes an item from [New] as asked,
// at any depth, within these limits:
//
//   - For a kind that is [rules.Unwishable], the item and the error are both nil.
//   - A magic lamp comes as an oil lamp, and the Book of the Dead as a blank book, unless they are
//     [rules.Wishable]. Mail comes as [scroll.Stale].
//   - Several items are granted only if a d6 exceeds their number.
//   - An item never gets more charges than it rolled.
//   - A hero with negative luck who asks for any beatitude gets a cursed item, if the class has curses.
//   - A book or scroll can be fireproof only with [rules.Fire.Proofing].
func Grant(s *item.Scene, wish name.Wish) (item.Item, error) {
	if err := cmp.Or(s.Validate(), wish.Beatitude.Validate()); err != nil {
		return nil, err
	}
	if min(wish.Count, wish.Charges) < 0 {
		return nil, fmt.Errorf("%w: a wish with count %d and charges %d", item.ErrInvalid, wish.Count, wish.Charges)
	}
	if err := (&item.State{Erosion: wish.Erosion}).Check(); err != nil {
		return nil, err
	}
	kind := wish.Kind
	if wish.Class == item.Lamp {
		kind = lampAsked(s, wish)
	}
	if unwishable(s.Rules, wish.Class.Of(kind)) {
		return nil, nil
	}
	if wish.Class == item.Lamp {
		kind = lamp.Wished(s.Rules, kind)
	}
	anywhere := *s
	anywhere.Place.Depth = shared.AnyDepth
	it, err := New(&anywhere, wish.Class.Of(kind))
	if err != nil || unwishable(s.Rules, it.Type()) {
		return nil, err
	}
	if ritual(s.Rules, it) && s.Rules.Books.Blank() == "" {
		return nil, nil
	}
	fulfill(s, it, wish)
	state := it.Common()
	state.Greased, state.Name = wish.Greased, cmp.Or(wish.Name, state.Name)
	state.Erosion = wear(s, it, wish.Erosion)
	if wish.HasBeatitude && s.Rules.HasBeatitudes(wish.Class) {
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
		if ritual(s.Rules, it) {
			it.Kind = s.Rules.Books.Blank()
		}
	case *scroll.Scroll:
		if s.Rules.Scrolls.Find(it.Kind).Effect == rules.EffectMail {
			it.Origin = scroll.Stale
		}
		multiply(s.Dice, &it.State, wish.Count)
	case *lamp.Lamp:
		if s.Rules.Lamps.Find(it.Kind).Traits.Has(rules.Stacks) {
			multiply(s.Dice, &it.State, wish.Count)
		}
		it.Lit = wish.Lit && (it.Fuel > 0 || s.Rules.Lamps.Find(it.Kind).Traits.Has(rules.Everlasting)) && it.Count <= 1
	case *marker.Marker:
		if wish.HasCharges {
			it.Charges = min(it.Charges, wish.Charges)
		}
	case *item.Gear:
		if wish.HasCharges {
			it.Charges = min(it.Charges, wish.Charges)
		}
		if isConsumed(s.Rules, it.Type()) {
			multiply(s.Dice, &it.State, wish.Count)
		}
	}
}

func unwishable(r *rules.Ruleset, t item.Type) bool {
	row := r.Find(t)
	return row != nil && row.Traits.Has(rules.Unwishable)
}

// ritual reports whether an item is a Book of the Dead that no wish may have.
func ritual(r *rules.Ruleset, it item.Item) bool {
	row := r.Books.Find(it.Type().Kind)
	return it.Type().Class == item.Book && row.Use == rules.RitualBook && !row.Traits.Has(rules.Wishable)
}

func multiply(dice rng.Source, stack *item.State, count int) {
	if count > 1 && !rng.Below(dice, count, 6) {
		stack.Count = count
	}
}

// wear returns the rust, burns or proofing that a wish grants. Apart from rules.Fire.Proofing, that needs the quirk
// "wished-wear" and a material that can take them. A hero with negative luck, or one who also asks for wear, gets
// no proofing.
func wear(s *item.Scene, it item.Item, asked item.Erosion) (granted item.Erosion) {
	t := it.Type()
	paper := t.Class == item.Book || t.Class == item.Scroll
	proof := asked == item.Erosion{Proof: true} && s.Hero.Luck >= 0
	if !s.Rules.Quirks.Has(quirk.WishedWear) || isOwn(s.Rules, t) {
		return item.Erosion{Proof: proof && paper && s.Rules.Fire.Proofing}
	}
	// Paper burns and rots, a marker's plastic only burns, copper only corrodes, and iron also rusts.
	burns, corrodes := true, paper
	if t.Class == item.Lamp {
		material := s.Rules.Lamps.Find(t.Kind).Material
		burns, corrodes = material == "iron", material == "iron" || material == "copper"
	}
	return item.Erosion{
		Burnt: act.If(burns, asked.Burnt, 0), Corroded: act.If(corrodes, asked.Corroded, 0), Proof: proof && (burns || corrodes),
	}
}
