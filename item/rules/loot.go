package rules

import (
	"slices"

	"github.com/inkwick/inkwick/internal/spelling"
)

// Loot says where items are found. A game that places its items itself can leave it empty.
type Loot struct {
	// Regions has the mix of items for each sort of place, and must include the Dungeon. If it is empty, every kind
	// is found by its Frequency.
	Regions []RegionRow `json:"regions"`

	// Tools says what a random item of the class "tool" turns out to be, such as a lamp or a marker. If it is
	// empty, every tool is the game's own.
	Tools []Share `json:"tools"`

	// Shops says what each sort of shop sells and buys.
	Shops []ShopRow `json:"shops"`

	Hoards Hoards `json:"hoards"`

	// GiftKnowledge lets a god teach a spell instead of giving its book, one time in four; see nethack.Gift.
	GiftKnowledge bool `json:"giftKnowledge"`

	// GiftsEndAt is the last row of books among which a god chooses again, when a first gift was of no use.
	GiftsEndAt Kind `json:"giftsEndAt"`

	// CasterEnergy is the least energy that the game should give a hero who starts with a spell.
	CasterEnergy int `json:"casterEnergy"`
}

// Hoards names the books that nethack.From makes. One kind of a list is chosen at even odds, and an empty kind
// gives nothing.
type Hoards struct {
	// WizardCrowning and MonkCrowning are a god's gifts to a champion of each role.
	WizardCrowning Set[Kind] `json:"wizardCrowning"`
	MonkCrowning   Set[Kind] `json:"monkCrowning"`

	// SupplyChest is the book that may be the main item in a chest of supplies.
	SupplyChest Set[Kind] `json:"supplyChest"`

	// VladTower is in the vampire's tower of NetHack 5.0.0, and OldVladTower in that of earlier versions.
	OldVladTower Set[Kind] `json:"oldVladTower"`
	VladTower    Set[Kind] `json:"vladTower"`
}

func (h *Hoards) eachList(visit func(*Set[Kind]) *fault) *fault {
	return every(
		visit(&h.WizardCrowning).in("wizardCrowning"), visit(&h.MonkCrowning).in("monkCrowning"),
		visit(&h.SupplyChest).in("supplyChest"), visit(&h.OldVladTower).in("oldVladTower"), visit(&h.VladTower).in("vladTower"))
}

func (h *Hoards) unshare() {
	h.eachList(func(list *Set[Kind]) *fault {
		unshare(list)
		return nil
	})
}

// Traits of a kind that loot.Grant reads.
const (
	// Wishable lets a wish grant a magic lamp or a ritual book, in place of an oil lamp or a blank book.
	Wishable Trait = "wishable"
	// Unwishable makes a wish for the kind get nothing.
	Unwishable Trait = "unwishable"
)

// A Share is one row of a table from which an item is chosen by Weight. Without a Kind it stands for a random item
// of the Class, and without a Class for any item.
type Share struct {
	Weight int   `json:"weight"`
	Class  Class `json:"class,omitempty"`
	Kind   Kind  `json:"kind,omitempty"`

	// ByFrequency makes a share of the tools stand for every kind of its Class, each weighted by its Frequency. So
	// NetHack's table finds a light that you add.
	ByFrequency bool `json:"byFrequency,omitempty"`
}

// A Region is a sort of place that has its own mix of items.
type Region string

// The regions.
const (
	Dungeon    Region = "dungeon"   // an ordinary level
	Gehennom   Region = "gehennom"  // NetHack's underworld
	RogueLevel Region = "rogue"     // one level in the style of the game Rogue
	Container  Region = "container" // a box, chest or bag, on any level
)

// A RegionRow is the table of the items that are found in a region.
type RegionRow struct {
	Region Region  `json:"region"`
	Shares []Share `json:"shares"`
}

// A Shop is a sort of shop.
type Shop string

// The shops that deal in the library's items.
const (
	GeneralStore  Shop = "general"
	Bookstore     Shop = "scroll" // a second-hand bookstore, which has mostly scrolls
	RareBooks     Shop = "book"
	HardwareStore Shop = "tool"
	HealthStore   Shop = "health"
	LightingStore Shop = "light"
	PotionShop    Shop = "potion"
	OtherShop     Shop = "other" // any shop that deals in none of the library's items
)

// A ShopRow says what a sort of shop deals in. Stock is the table of what it sells.
type ShopRow struct {
	Shop  Shop    `json:"shop"`
	Stock []Share `json:"stock"`

	// Buys lists what the shopkeeper makes offers for. A type without a Kind stands for its whole class.
	Buys []Type `json:"buys,omitempty"`
}

// Region returns the row of a region, or nil.
func (l *Loot) Region(region Region) *RegionRow {
	if i := slices.IndexFunc(l.Regions, func(row RegionRow) bool { return spelling.Same(row.Region, region) }); i >= 0 {
		return &l.Regions[i]
	}
	return nil
}

// Shop returns the row of a sort of shop, or nil. If Shops is empty, there is still a [GeneralStore],
// which stocks random items and buys anything.
func (l *Loot) Shop(shop Shop) *ShopRow {
	if len(l.Shops) == 0 && spelling.Same(shop, GeneralStore) {
		store := generalStore()
		return &store
	}
	if i := slices.IndexFunc(l.Shops, func(row ShopRow) bool { return spelling.Same(row.Shop, shop) }); i >= 0 {
		return &l.Shops[i]
	}
	return nil
}
