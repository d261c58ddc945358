package rules

import (
	"errors"
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/spelling"
)

// Remove takes kinds out of the ruleset, and out of every table that names them. For a kind that the ruleset lacks,
// it returns [ErrUnknownKind], and still removes the others.
//
//	err := r.Remove(rules.Scroll.Of("genocide"), rules.Book.Of("polymorph"))
//
// Whatever cannot do without them goes too:
//
//   - A share of a loot table becomes one of the class "other", which is the game's to fill.
//   - A starting kit loses the item, and a random item that no kind is left to fill.
//   - A rate goes with the last of its goods, and magic lamps go with the last oil lamp.
//   - All the kinds of a class go, if none that is left can be found at random.
//   - Roles and scrolls lose a school of the game's own that no book has any more.
func (r *Ruleset) Remove(types ...Type) error {
	if r == nil {
		return r.Validate()
	}
	var unknown []error
	for _, t := range types {
		if t.Class = Class(fold(t.Class)); r.Find(t.Class.Of(r.spelled(t))) == nil {
			unknown = append(unknown, fmt.Errorf("%w: there is no %s %.60q%s", ErrUnknownKind, t.Class, t.Kind, didYouMean(t.Kind, r.kinds(t.Class))))
		}
	}
	before := r.Clone()
	r.removeRows(types)
	r.pruneSchools()
	r.prune(r.lacksType)
	r.Loot.Tools = keepOdds(r.Loot.Tools, before, r.lacksType)
	for i := range r.Roles {
		r.dropUnfillable(&r.Roles[i])
	}
	return errors.Join(unknown...)
}

func (r *Ruleset) removeRows(types []Type) {
	named := func(class Class, kind Kind) bool {
		return slices.ContainsFunc(types, func(t Type) bool { return spelling.Same(t.Class, class) && spelling.Same(t.Kind, kind) })
	}
	b, s, l := &r.Books, &r.Scrolls, &r.Lamps
	b.Rows = slices.DeleteFunc(b.Rows, func(row BookRow) bool { return named(Book, row.Kind) })
	s.Rows = slices.DeleteFunc(s.Rows, func(row ScrollRow) bool { return named(Scroll, row.Kind) })
	l.Rows = slices.DeleteFunc(l.Rows, func(row LampRow) bool { return named(Lamp, row.Kind) })
	for i := range r.Classes {
		c := &r.Classes[i]
		c.Rows = slices.DeleteFunc(c.Rows, func(row GearRow) bool { return named(c.Class, row.Kind) })
	}
	if l.Powered(PowerOil) == "" {
		l.Rows = slices.DeleteFunc(l.Rows, func(row LampRow) bool { return row.Power == PowerDjinni })
	}
	if !b.findable() {
		b.Rows = nil
	}
	if !s.findable() {
		s.Rows = nil
	}
	if !l.findable() {
		l.Rows = nil
	}
	if named(Marker, r.Writing.Marker.Kind) {
		r.Writing.Marker = Row{}
	}
	if named(potionClass, l.Oil.Kind) {
		l.Oil = Row{}
	}
}

// A lack reports whether a ruleset is without a kind or, for an empty one, without the whole class.
type lack func(Type) bool

func (r *Ruleset) lacksType(t Type) bool {
	if t.Kind == "" {
		return r.makes(t.Class) && len(r.Rows(t.Class)) == 0
	}
	return r.makes(t.Class) && r.Find(t) == nil
}

func (missing lack) book(kind Kind) bool { return kind != "" && missing(Book.Of(kind)) }

// prune takes what is missing out of every table.
func (r *Ruleset) prune(missing lack) {
	for i := range r.Books.Rows {
		if row := &r.Books.Rows[i]; missing.book(row.Related) {
			row.Related, row.RelatedAt, row.AdeptAt = "", "", ""
		}
	}
	for i := range r.Lamps.Rows {
		row := &r.Lamps.Rows[i]
		row.RefuelsFrom = without(row.RefuelsFrom, func(kind Kind) bool { return missing(Lamp.Of(kind)) })
	}
	r.Casting.prune(missing)
	r.pruneLoot(missing)
	r.Prices.prune(missing)
	for i := range r.Roles {
		r.pruneRole(&r.Roles[i], missing)
	}
}

func (c *Casting) prune(missing lack) {
	c.eachCaster(func(c *Caster) *fault {
		if missing.book(c.Special) {
			c.Special, c.Knack = "", 0
		}
		c.Claims = without(c.Claims, func(claim Claim) bool { return missing.book(claim.Spell) })
		return nil
	})
}

func (r *Ruleset) pruneSchools() {
	lacks := func(school School) bool { return r.checkSchool(&school) != nil }
	r.Casting.eachCaster(func(c *Caster) *fault {
		c.Skilled, c.Expert = without(c.Skilled, lacks), without(c.Expert, lacks)
		c.Claims = without(c.Claims, func(claim Claim) bool { return lacks(claim.School) })
		if lacks(c.Exempt) {
			c.Exempt = ""
		}
		return nil
	})
	for i := range r.Scrolls.Rows {
		if row := &r.Scrolls.Rows[i]; lacks(row.School) {
			row.School = ""
		}
	}
	for i := range r.Roles {
		role := &r.Roles[i]
		role.Schools, role.Trained, role.Adept = without(role.Schools, lacks), without(role.Trained, lacks), without(role.Adept, lacks)
	}
}

// pruneLoot leaves the odds of all other items as they are.
func (r *Ruleset) pruneLoot(missing lack) {
	prune := func(shares []Share) {
		for i, share := range shares {
			if !share.ByFrequency && missing(share.Class.Of(share.Kind)) {
				shares[i] = Share{Weight: share.Weight, Class: otherClass}
			}
		}
	}
	l := &r.Loot
	prune(l.Tools)
	for _, row := range l.Regions {
		prune(row.Shares)
	}
	for i := range l.Shops {
		prune(l.Shops[i].Stock)
		l.Shops[i].Buys = without(l.Shops[i].Buys, missing)
	}
	l.Hoards.prune(missing)
	if missing.book(l.GiftsEndAt) || r.checkGifts(l.GiftsEndAt) != nil {
		l.GiftsEndAt = ""
	}
}

// keepOdds gives the game the weights that missing kinds had in the shares that go by frequency.
func keepOdds(shares []Share, before *Ruleset, missing lack) (kept []Share) {
	for _, share := range shares {
		kept = append(kept, share)
		for _, row := range before.Rows(share.Class) {
			if share.ByFrequency && row.Frequency > 0 && missing(share.Class.Of(row.Kind)) {
				kept = append(kept, Share{Weight: row.Frequency, Class: otherClass})
			}
		}
	}
	return kept
}

func (h *Hoards) prune(missing lack) {
	h.eachList(func(list *Set[Kind]) *fault {
		for i, kind := range *list {
			if missing.book(kind) {
				(*list)[i] = ""
			}
		}
		if len(*list) == 1 && (*list)[0] == "" {
			*list = nil
		}
		return nil
	})
}

func (p *Prices) prune(missing lack) {
	p.Materials = without(p.Materials, func(row MaterialRow) bool { return row.Kind != "" && missing(Lamp.Of(row.Kind)) })
	// A rate that was left with no goods would apply to all.
	p.Rates = without(p.Rates, func(rate Rate) bool { return len(rate.Goods) > 0 && len(without(rate.Goods, missing)) == 0 })
	for i := range p.Rates {
		p.Rates[i].Goods = without(p.Rates[i].Goods, missing)
	}
}

func (r *Ruleset) pruneRole(role *RoleRow, missing lack) {
	role.Shuns = without(role.Shuns, missing)
	if missing.book(role.GiftsEndAt) || r.checkGifts(role.GiftsEndAt) != nil {
		role.GiftsEndAt = ""
	}
	for _, step := range role.Kit {
		// An item of the game's own keeps the place, so that the odds of the others stay as they are.
		for i, it := range step.Items {
			if missing(it.Class.Of(it.Kind)) {
				step.Items[i] = KitItem{Class: otherClass, OneIn: it.OneIn}
			}
		}
	}
}

// dropUnfillable takes the steps out of a kit whose random item no kind can fill.
func (r *Ruleset) dropUnfillable(role *RoleRow) {
	steps := role.Kit
	role.Kit = nil
	for _, step := range steps {
		if role.Kit = append(role.Kit, step); r.checkKitFills(role) != nil {
			role.Kit = role.Kit[:len(role.Kit)-1]
		}
	}
}

// without returns a list less some of its elements, and leaves the original alone.
func without[S ~[]E, E any](list S, unwanted func(E) bool) (rest S) {
	if !slices.ContainsFunc(list, unwanted) {
		return list
	}
	for _, element := range list {
		if !unwanted(element) {
			rest = append(rest, element)
		}
	}
	return rest
}
