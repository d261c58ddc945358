package name

import (
	"math"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
)

// A Line is what an inventory line shows, in no language. What the line does not show is zero, so
// a Line holds nothing that the player could not know. Lines can be compared with ==.
type Line struct {
	// Letter is the inventory letter, or 0. It is the game's to set.
	Letter rune

	// Count is the size of the stack, from 1. Definite puts "the" before a single item.
	Count    int
	Definite bool

	// Beatitude counts only if HasBeatitude is set, which tells "uncursed" from no word at all.
	Beatitude    item.Beatitude
	HasBeatitude bool

	Greased bool
	Erosion item.Erosion

	// Magical reports that the line says "magical". EvilHack shows a wizard that word on a magical item
	// that is not identified.
	Magical bool

	// Material is what a lamp or marker is made of, if the line says so: "a silver lamp".
	Material rules.Material

	// Class is [item.Book], [item.Scroll], [item.Lamp] or [item.Marker]. Novel is set for a book
	// that is plainly no spellbook, which even a blind hero can tell.
	Class item.Class
	Novel bool

	// Form is the shape of the noun, and says which of Kind, Look and Called are set.
	Form   Form
	Kind   item.Kind
	Look   rules.Look
	Called string

	// Name is the item's own name.
	Name string

	// Gauge says which of Charges, Recharged and Fuel are shown.
	Gauge              Gauge
	Charges, Recharged int
	Fuel               int

	Lit bool

	// Slot is [item.Wielded], [item.Alternate], [item.Quiver] or empty.
	Slot item.Slot

	Price Price
}

// A Form is the shape of a noun.
type Form string

// The forms, with the fields that each sets.
const (
	Unseen    Form = ""          // "scroll", "spellbook", or for a novel "book"
	Labeled   Form = "labeled"   // Look: "scroll labeled KIRJE"
	Described Form = "described" // Look: "unlabeled scroll", "red spellbook", "paperback book", "lamp"
	Called    Form = "called"    // Called, and for a lamp or marker Look: "scroll called junk", "lamp called junk"
	OfKind    Form = "of-kind"   // Kind: "scroll of fire", "spellbook of dig"
	ByKind    Form = "by-kind"   // Kind: "oil lamp", "novel", "Book of the Dead"
)

// A Gauge is how a line shows what is left in an item.
type Gauge string

// The gauges. A line without one has the zero value.
const (
	ShowsCharges Gauge = "charges" // Recharged and Charges: "magic marker (1:37)"
	ShowsFuel    Gauge = "fuel"    // Fuel, under [rules.NoteFuel]: "oil lamp (fuel 120)"
	ShowsEmpty   Gauge = "empty"   // under [rules.NoteEmpty]: "empty oil lamp"
)

// A Price is the price at the end of a line. The zero value is none.
type Price struct {
	Tag Tag

	// Amount is in zorkmids, or 0 if the line gives no figure. It is for the whole stack unless Each
	// is set.
	Amount int
	Each   bool
}

// A Tag is how a price is shown.
type Tag string

// The tags.
const (
	Unpaid   Tag = "unpaid"    // in the hero's pack: "(unpaid, 133 zorkmids)"
	ForSale  Tag = "for-sale"  // on the shop's floor: "(for sale, 133 zorkmids)"
	NoCharge Tag = "no-charge" // on the shop's floor, but not the shop's: "(no charge)"
	Listed   Tag = "listed"    // in 3.4.3's list of a pile: ", price 133 zorkmids"
)

// Quote puts a price on the line of an item that is unpaid or lies on the floor of the shop that
// the hero is in. It takes the price of one, which is 0 if the item is free, and shows that of the
// stack. Under [quirk.FloorPriceApart] only an unpaid item has a price in its line.
func (l *Line) Quote(r *rules.Ruleset, each int) {
	count := max(l.Count, 1)
	total := min(max(each, 0), math.MaxInt32/count) * count
	switch {
	case l.Price.Tag == Unpaid:
		l.Price = Price{Tag: Unpaid, Amount: total}
	case hasQuirk(r, quirk.FloorPriceApart):
		l.Price = Price{}
	case total == 0:
		l.Price = Price{Tag: NoCharge}
	default:
		l.Price = Price{Tag: ForSale, Amount: total}
	}
}

// PriceOfOne returns the price of one of the stack, or 0 if the line gives no figure.
func (l *Line) PriceOfOne() int {
	if l.Price.Each {
		return l.Price.Amount
	}
	return l.Price.Amount / max(l.Count, 1)
}

func hasQuirk(r *rules.Ruleset, q quirk.Quirk) bool { return r != nil && r.Quirks.Has(q) }

func isTool(class item.Class) bool { return class == item.Lamp || class == item.Marker }
