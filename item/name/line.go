package name

import (
	"math"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Line holds what an inventory line shows, in no particular language. Whatever the line does not show is
// zero, so a Line tells the player no secrets. Lines can be compared with ==.
type Line struct {
	// Letter is the inventory letter, or 0 for none. The game sets it.
	Letter rune

	// Count is the size of the stack, and is at least 1. Definite puts "the" before a single item.
	Count    int
	Definite bool

	// Beatitude says whether the item is blessed, uncursed or cursed. It counts only if HasBeatitude is set.
	// Otherwise the line has none of those words.
	Beatitude    item.Beatitude
	HasBeatitude bool

	// Greased and Erosion are the grease, wear and proofing that the line mentions.
	Greased bool
	Erosion item.Erosion

	// Plus is an enchantment that the line shows: "a +2 ring of protection".
	Plus int

	// Magical reports that the line says "magical". EvilHack shows a wizard that word on a magical item
	// that is not identified.
	Magical bool

	// Material is what a lamp or marker is made of, if the line says so: "a silver lamp".
	Material rules.Material

	// Class is book, scroll, lamp, marker or one of the ruleset's own. Novel reports that a book is
	// plainly not a spellbook. Even a blind hero can tell that.
	Class item.Class
	Novel bool

	// Form is the shape of the noun. It says which of Kind, Look and Called the noun shows. Called is the
	// player's name for the whole kind.
	//
	// Parse may set more of the three than the Form needs, if the text gave them. Line.Format leaves those
	// out.
	Form   Form
	Kind   item.Kind
	Look   rules.Look
	Called string

	// Name is the name of this one item, which follows the word "named".
	Name string

	// Gauge says which of Charges, Recharged and Fuel are shown.
	Gauge              Gauge
	Charges, Recharged int
	Fuel               int

	// Lit reports that a lamp is burning.
	Lit bool

	// Slot says how the hero holds the item. It is item.Wielded, item.Alternate, item.Quiver or empty.
	Slot item.Slot

	Price Price
}

// A Form is the shape of a noun. It depends on how much the hero knows about the item.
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

// A Gauge says how a line shows the charges or fuel that an item has left.
type Gauge string

// The gauges. A line without one has the zero value.
const (
	ShowsCharges Gauge = "charges" // Recharged and Charges: "magic marker (1:37)"
	ShowsFuel    Gauge = "fuel"    // Fuel, where the rules note it: "oil lamp (fuel 120)"
	ShowsEmpty   Gauge = "empty"   // where the rules note it: "empty oil lamp"
)

// A Price is the price at the end of a line. The zero value means that the line has none.
type Price struct {
	Tag Tag

	// Amount is in zorkmids, the unit of gold. It is 0 if the line gives no number. It is the price of the
	// whole stack, unless Each is set.
	Amount int
	Each   bool
}

// A Tag says how a line words its price.
type Tag string

// The tags.
const (
	Unpaid   Tag = "unpaid"    // in the hero's pack: "(unpaid, 133 zorkmids)"
	ForSale  Tag = "for-sale"  // on the shop's floor: "(for sale, 133 zorkmids)"
	NoCharge Tag = "no-charge" // on the shop's floor, but not the shop's: "(no charge)"
	Listed   Tag = "listed"    // in NetHack 3.4.3's list of a pile: ", price 133 zorkmids"
)

// Quote adds a price to the line. Call it for an item that is unpaid, or that lies on the floor of the shop
// that the hero is in. Pass the price of one item, or 0 if the item is free. The line then shows the price
// of the whole stack.
//
// If the ruleset has the quirk "floor-price-apart", only an unpaid item gets a price.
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

// PriceOfOne returns the price of one item of the stack, or 0 if the line gives no number.
func (l *Line) PriceOfOne() int {
	if l.Price.Each {
		return l.Price.Amount
	}
	return l.Price.Amount / max(l.Count, 1)
}

func hasQuirk(r *rules.Ruleset, q quirk.Quirk) bool { return r != nil && r.Quirks.Has(q) }

func isTool(class item.Class) bool { return class == item.Lamp || class == item.Marker }

// isOwn reports whether a line's class is one of the game's own.
func isOwn(class item.Class) bool {
	return class != item.Book && class != item.Scroll && !isTool(class)
}

// namesClass reports whether a kind has the word for its class in it, as "wedding ring" does.
func namesClass(t item.Type) bool {
	kind, class := string(t.Kind), string(t.Class)
	_, first := cutWord(kind, class)
	return first || indexWord(kind, class) >= 0
}
