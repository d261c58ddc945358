package item

import (
	"fmt"

	"github.com/inkwick/inkwick/item/rules"
)

// Gear describes an item that is the game's own, by the traits that the rules read.
// The library changes its enchantment, erosion, charges and beatitude in place.
type Gear struct {
	Class Class `json:"class"`

	// Kind matters only for a potion, which has to be identified. The rules know
	// [PotionOfOil], [PotionOfAmnesia] and [PotionOfGainLevel].
	Kind Kind `json:"kind,omitempty"`

	State

	Traits Traits `json:"traits,omitempty"`

	// Noun is what messages call it, such as "leather armor". If it is empty, they use
	// its slot or class.
	Noun string `json:"noun,omitempty"`

	// Plus is the enchantment.
	Plus int `json:"plus,omitempty"`

	// Charges is -1 for a cancelled wand. Recharged counts the chargings.
	Charges   int `json:"charges,omitempty"`
	Recharged int `json:"recharged,omitempty"`

	// Blast is the sides of the dice with which a wand explodes; 0 means 6.
	Blast int `json:"blast,omitempty"`

	// Fuel and Lit are for oil and candles, which the game burns down itself, and Lit
	// also for what is [Radiant].
	Fuel int  `json:"fuel,omitempty"`
	Lit  bool `json:"lit,omitempty"`

	// Wetness is how wet a towel is.
	Wetness int `json:"wetness,omitempty"`

	// Weight and Price are those of one. A shop deals in gear that has a base price.
	Weight int `json:"weight,omitempty"`
	Price  int `json:"price,omitempty"`

	// Secret means that identifying it would teach something that only the game
	// knows, such as its kind or its contents.
	Secret bool `json:"secret,omitempty"`
}

// The potions that the rules know.
const (
	PotionOfOil       Kind = "oil"
	PotionOfAmnesia   Kind = "amnesia"
	PotionOfGainLevel Kind = "gain level"
)

// FreshOil returns a potion of oil that has never been alight.
func FreshOil() *Gear { return &Gear{Class: Potion, Kind: PotionOfOil, Fuel: 400} }

// GearOf returns the Gear that an item is or embeds, or nil.
func GearOf(it Item) *Gear {
	if g, ok := it.(interface{ gear() *Gear }); ok {
		return g.gear()
	}
	return nil
}

func (g *Gear) gear() *Gear { return g }

// Type returns the class and kind.
func (g *Gear) Type() Type { return g.Class.Of(g.Kind) }

// Is reports whether the gear has a trait. Nil gear has none.
func (g *Gear) Is(trait Trait) bool { return g != nil && g.Traits.Has(trait) }

// gearLimit bounds the numbers of gear, so that no rule overflows or rolls for ever.
const gearLimit = 1 << 15

// Validate reports an impossible value. No number may be beyond ±32768.
func (g *Gear) Validate(*rules.Ruleset) error {
	switch g.Class {
	case Potion, Armor, Weapon, Wand, Ring, Tool, Food, Gem, Amulet, Gold, Other:
	default:
		return fmt.Errorf("%w: gear of class %q", ErrInvalid, g.Class)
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
