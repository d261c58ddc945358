package rules

import (
	"errors"
	"slices"

	"github.com/inkwick/inkwick/internal/quirk"
)

// ErrInvalidRuleset is wrapped by every error from [Ruleset.Validate] and [Parse].
var ErrInvalidRuleset = errors.New("invalid ruleset")

// Validate reports everything in the ruleset that makes no sense, such as two rows of one name or a scroll that no
// label is left for; see docs/rulesets.md. [Parse], item.Scene.Deal and loot.NewSave call it for you. The error has
// a line for each fault, up to 100, which names the place as JSON spells it:
//
//	invalid ruleset: books.rows["dig"].level: 0 is not from 1 to 7
//
// A list may have 1000 rows, and a name 200 bytes. If a table names a kind that the ruleset lacks, the error is
// also an [ErrUnknownKind].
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
