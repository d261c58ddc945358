package rules

import (
	"errors"
	"slices"

	"github.com/inkwick/inkwick/internal/quirk"
)

// ErrInvalidRuleset is wrapped by every error from [Ruleset.Validate] and [Parse].
var ErrInvalidRuleset = errors.New("invalid ruleset")

// Validate reports everything in the ruleset that makes no sense. [Parse], item.Scene.Deal and
// loot.NewSave call it for you. The error has a line for each fault, up to 100, which names the place as
// JSON spells it:
//
//	invalid ruleset: books.rows["dig"].level: 0 is not from 1 to 7
//
// These are faults:
//
//   - A value is none of its type's constants, or a word of the game's own is nearly one of the
//     library's; see [Ruleset.OwnWords].
//   - Two rows have the same name, or a kind, school or the like is spelt in two ways.
//   - A table names a role or a kind that the ruleset lacks. For a kind, the error is also an [ErrUnknownKind].
//   - A field can never apply, such as the trait [Stacks] on a book.
//   - Something that play needs is missing, such as a label for a scroll or a book to fill a kit.
//   - A number is negative or too large, a list has over 1000 rows, or a name has over 200 bytes.
func (r *Ruleset) Validate() error {
	if r == nil {
		return faultf("it is nil").err()
	}
	// The other checks compare these lists with each other, and count on their limits.
	if f := every(
		short("books.rows", r.Books.Rows), short("scrolls.rows", r.Scrolls.Rows), short("lamps.rows", r.Lamps.Rows),
		short("classes", r.Classes), short("roles", r.Roles), short("ownWords", r.OwnWords),
	); f != nil {
		return f.err()
	}
	return every(
		checkFormat(r.Format), text("name", r.Name), texts("ownWords", r.OwnWords), r.checkWords(),
		r.checkBooks().in("books"), r.checkCasting().in("casting"), r.checkScrolls().in("scrolls"), r.Lamps.check().in("lamps"),
		r.checkClasses(), r.checkResistances(), r.Fire.check().in("fire"), r.Writing.check().in("writing"),
		r.eachReference(r.checkReference), r.checkLoot().in("loot"), r.checkPrices().in("prices"),
		distinct("roles", r.Roles), each("roles", r.Roles, r.checkRole), checkQuirks(r.Quirks).in("quirks"),
	).err()
}

func checkQuirks(quirks quirk.Set) (all *fault) {
	var unknown []quirk.Quirk
	for q := range quirks {
		if !knownQuirks().Has(q) {
			unknown = append(unknown, q)
		}
	}
	slices.Sort(unknown)
	for _, q := range unknown {
		all = all.and(faultf("unknown quirk %.60q", q))
	}
	return all
}
