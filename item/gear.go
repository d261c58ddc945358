package item

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/item/rules"
)

// Gear describes one of the game's own items, such as a weapon or a potion, so that scrolls, spells and fire can
// change it. Use it as it is, or embed it in your own type:
//
//	type weapon struct {
//		item.Gear
//		Sides int
//	}
type Gear struct {
	Class Class `json:"class"` // from Potion on, or one of the ruleset's

	// Kind names the item's row, if the ruleset has its class. Otherwise only a potion uses it, and must then be
	// identified.
	Kind Kind `json:"kind,omitempty"`

	State

	Traits Traits `json:"traits,omitempty"`

	// Noun is what messages call the item, such as "leather armor". The default is its slot or class.
	Noun string `json:"noun,omitempty"`

	Plus int `json:"plus,omitempty"` // the enchantment, as in "+2 dagger" or "-1 helm"

	// Charges is the uses left, or -1 for a wand that has lost its magic. Recharged counts its rechargings.
	Charges   int `json:"charges,omitempty"`
	Recharged int `json:"recharged,omitempty"`

	// Blast is the number of sides on the damage dice of a wand that explodes. 0 means 6.
	Blast int `json:"blast,omitempty"`

	// Fuel is the turns that a potion of oil or a candle can burn, which the game counts down. Lit reports that it
	// is burning, or that Radiant gear shines.
	Fuel int  `json:"fuel,omitempty"`
	Lit  bool `json:"lit,omitempty"`

	Wetness int `json:"wetness,omitempty"` // of a towel; 0 is dry

	// Weight and Price are those of one item, and override its row's. Shops trade only in gear that has a price.
	Weight int `json:"weight,omitempty"`
	Price  int `json:"price,omitempty"`

	// Secret reports that only the game knows something about the item, such as its contents. Identifying clears
	// it.
	Secret bool `json:"secret,omitempty"`
}

// These are the kinds of potion that the rules act on.
const (
	PotionOfOil       Kind = "oil"
	PotionOfAmnesia   Kind = "amnesia"
	PotionOfGainLevel Kind = "gain level"
)

// FreshOil returns a new potion of oil, with 400 turns of fuel.
func FreshOil() *Gear { return &Gear{Class: Potion, Kind: PotionOfOil, Fuel: 400} }

// GearOf returns the Gear that an item is or embeds, or nil.
func GearOf(it Item) *Gear {
	if g, ok := it.(geared); ok && !flow.IsNil(it) {
		return g.gear()
	}
	return nil
}

// A geared is a [Gear], or a type that embeds one.
type geared interface{ gear() *Gear }

func (g *Gear) gear() *Gear { return g }

// Type implements [Item].
func (g *Gear) Type() Type {
	if g == nil {
		return Type{}
	}
	return g.Class.Of(g.Kind)
}

// Is reports whether the gear has a trait. A nil Gear has none.
func (g *Gear) Is(trait Trait) bool { return g != nil && g.Traits.Has(trait) }

// Split takes n items off the stack, which must keep at least one, and returns them as a stack with no
// Ref and no Slot. It sends no event.
func (g *Gear) Split(n int) (Gear, error) {
	switch {
	case g == nil:
		return Gear{}, fmt.Errorf("%w: nil item", ErrInvalid)
	case g.Gone:
		return Gear{}, fmt.Errorf("%w: %s", ErrGone, g.Type())
	case n < 1 || n >= g.Quantity():
		return Gear{}, fmt.Errorf("%w: splitting %d off a stack of %d", ErrInvalid, n, g.Quantity())
	}
	part := *g
	part.Ref, part.Slot, part.Count, part.Traits = 0, "", n, slices.Clone(g.Traits)
	g.Count -= n
	return part, nil
}

// weight returns the weight of one item.
func (g *Gear) weight(r *rules.Ruleset) int {
	if row := r.Class(g.Class).Find(g.Kind); row != nil && g.Weight == 0 {
		return row.Weight
	}
	return g.Weight
}

// gearLimit bounds the numbers of gear, so that no rule overflows or rolls for ever.
const gearLimit = 1 << 15

// Validate implements [Item]. No number may be beyond ±32768, except the Count of [Gold].
func (g *Gear) Validate(r *rules.Ruleset) error {
	if g == nil {
		return fmt.Errorf("%w: nil item", ErrInvalid)
	}
	if err := checkGearType(r, g.Type()); err != nil {
		return err
	}
	if own := r.Class(g.Class); g.Count > 1 && own.Find(g.Kind) != nil && own.Use == rules.Charged {
		return fmt.Errorf("%w: %s with count %d", ErrInvalid, g.Type(), g.Count)
	}
	for _, field := range [...]struct {
		name       string
		value, min int
	}{
		{"plus", g.Plus, -gearLimit}, {"charges", g.Charges, -1}, {"recharged", g.Recharged, 0}, {"blast", g.Blast, 0},
		{"fuel", g.Fuel, 0}, {"wetness", g.Wetness, 0}, {"weight", g.Weight, 0}, {"price", g.Price, 0},
	} {
		if field.value < field.min || field.value > gearLimit {
			return fmt.Errorf("%w: %s with %s %d", ErrInvalid, g.Class, field.name, field.value)
		}
	}
	state := g.State
	if g.Class == Gold {
		state.Count = min(state.Count, MaxCount) // no rule counts coins, so a hoard may be any size
	}
	return state.Check()
}

// checkGearType accepts a row of the game's own classes, and plain gear, which has no row.
func checkGearType(r *rules.Ruleset, t Type) error {
	own := r.Class(t.Class)
	if own.Find(t.Kind) != nil {
		return nil
	}
	switch t.Class {
	case Potion, Armor, Weapon, Wand, Ring, Tool, Food, Gem, Amulet, Gold, Other:
		if own == nil || t.Kind == "" || isKnownPotion(r, t) {
			return nil
		}
	}
	if own == nil {
		return fmt.Errorf("%w: gear of class %q", ErrInvalid, t.Class)
	}
	return fmt.Errorf("%w: %s has no %s %q", ErrUnknownKind, r.Name, t.Class, t.Kind)
}

// isKnownPotion reports whether a type is one of the potions that the rules for lamps act on.
func isKnownPotion(r *rules.Ruleset, t Type) bool {
	return t.Class == Potion && (t.Kind == r.Lamps.Oil.Kind || t.Kind == PotionOfAmnesia || t.Kind == PotionOfGainLevel)
}
