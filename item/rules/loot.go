package rules

import "slices"

// Loot is the tables that say where items come from.
type Loot struct {
	Regions []RegionRow `json:"regions"`

	// Tools is what a random tool turns out to be.
	Tools []Share `json:"tools"`

	Shops []ShopRow `json:"shops"`

	// Hoards names the books that some of package loot's sources hold.
	Hoards Hoards `json:"hoards"`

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

// Hoards names the books of particular places and occasions. Each list holds kinds of book, of which
// one is chosen at even odds. If the ruleset lacks the chosen kind, the source gives nothing.
type Hoards struct {
	// WizardCrowning and MonkCrowning are a god's reward to a champion: finger of death, and restore
	// ability.
	WizardCrowning Set[Kind] `json:"wizardCrowning"`
	MonkCrowning   Set[Kind] `json:"monkCrowning"`

	// SupplyChest is the book that may be the main item of such a chest: healing.
	SupplyChest Set[Kind] `json:"supplyChest"`

	// OldVladTower is in the vampire lord's tower before 5.0.0: invisibility. VladTower is there in 5.0.0:
	// that or one of six others.
	OldVladTower Set[Kind] `json:"oldVladTower"`
	VladTower    Set[Kind] `json:"vladTower"`
}

func (h *Hoards) lists() []*Set[Kind] {
	return []*Set[Kind]{&h.WizardCrowning, &h.MonkCrowning, &h.SupplyChest, &h.OldVladTower, &h.VladTower}
}

// Traits of a kind that loot.Grant reads.
const (
	// Wishable lets a wish grant a magic lamp or a [RitualBook]. Without it, the wish gets an oil lamp or
	// a blank book. UnNetHack and EvilHack give it to the magic lamp.
	Wishable Trait = "wishable"
	// Unwishable makes a wish for the kind get nothing. No built-in game has it.
	Unwishable Trait = "unwishable"
)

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

// Shop returns the row of a sort of shop, or nil. If Shops is empty, there is still a [GeneralStore],
// which stocks random items and buys anything.
func (l *Loot) Shop(shop Shop) *ShopRow {
	if len(l.Shops) == 0 && shop == GeneralStore {
		store := generalStore()
		return &store
	}
	if i := slices.IndexFunc(l.Shops, func(row ShopRow) bool { return row.Shop == shop }); i >= 0 {
		return &l.Shops[i]
	}
	return nil
}
