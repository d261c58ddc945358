package rules

import "slices"

// Loot is the tables that say where items come from.
type Loot struct {
	Regions []RegionRow `json:"regions"`

	// Tools is what a random tool turns out to be.
	Tools []Share `json:"tools"`

	Shops []ShopRow `json:"shops"`

	// GiftKnowledge lets a god teach a spell outright, one time in four, instead of
	// giving its book.
	GiftKnowledge bool `json:"giftKnowledge"`

	// GiftsEndAt, if set, is the last row that a god considers after a first choice
	// proved useless. See also [RoleRow.GiftsEndAt].
	GiftsEndAt Kind `json:"giftsEndAt"`

	// CasterEnergy is the least energy of a hero who starts with a spell: 5 in xNetHack,
	// and otherwise 0. It is for the game to act on.
	CasterEnergy int `json:"casterEnergy"`
}

// A Share is one row of a weighted table of items. Without a Kind it stands for a
// random item of the Class, and without a Class for a random item of any class.
type Share struct {
	Weight int   `json:"weight"`
	Class  Class `json:"class,omitempty"`
	Kind   Kind  `json:"kind,omitempty"`
}

// A Region is a sort of place that has its own mix of items.
type Region string

// The regions.
const (
	Dungeon    Region = "dungeon"
	Gehennom   Region = "gehennom"
	RogueLevel Region = "rogue"
	Container  Region = "container" // a box, chest or bag, on any level
)

// A RegionRow is the mix of classes in a region.
type RegionRow struct {
	Region Region  `json:"region"`
	Shares []Share `json:"shares"`
}

// A Shop is a sort of shop.
type Shop string

// The shops that deal in the library's items.
const (
	GeneralStore  Shop = "general"
	Bookstore     Shop = "scroll" // second-hand, mostly scrolls
	RareBooks     Shop = "book"
	HardwareStore Shop = "tool"
	HealthStore   Shop = "health"
	LightingStore Shop = "light"
	PotionShop    Shop = "potion"
	OtherShop     Shop = "other" // any that deals in none of them
)

// A ShopRow is what a sort of shop deals in.
type ShopRow struct {
	Shop  Shop    `json:"shop"`
	Stock []Share `json:"stock"`

	// Buys lists what the shopkeeper makes offers for. A type without a Kind is the
	// whole class.
	Buys []Type `json:"buys,omitempty"`
}

// Region returns the row of a region, or nil.
func (l *Loot) Region(region Region) *RegionRow {
	if i := slices.IndexFunc(l.Regions, func(row RegionRow) bool { return row.Region == region }); i >= 0 {
		return &l.Regions[i]
	}
	return nil
}

// Shop returns the row of a sort of shop, or nil.
func (l *Loot) Shop(shop Shop) *ShopRow {
	if i := slices.IndexFunc(l.Shops, func(row ShopRow) bool { return row.Shop == shop }); i >= 0 {
		return &l.Shops[i]
	}
	return nil
}
