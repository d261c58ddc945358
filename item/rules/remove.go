package rules

import "slices"

// Remove takes kinds out of the ruleset, and out of every table that names them. It ignores a kind that
// the ruleset does not have.
//
//	r.Remove(rules.Scroll.Of("genocide"), rules.Book.Of("polymorph"))
//
// Whatever cannot do without those kinds goes too:
//
//   - A share of a loot table becomes one of the class [Other], which is the game's to fill.
//   - A starting kit loses the item, and a random item that no kind is left to fill.
//   - Magic lamps go with the last oil lamp.
//   - All the kinds of a class go, if none that is left can be found at random.
//   - Roles and scrolls lose a school of the game's own that no book has any more.
func (r *Ruleset) Remove(types ...Type) {
	if r == nil {
		return
	}
	r.removeRows(types)
	missing := func(class Class, kind Kind) bool {
		if kind == "" {
			return r.makes(class) && len(r.Rows(class)) == 0
		}
		return r.makes(class) && r.Find(class.Of(kind)) == nil
	}
	for i := range r.Books.Rows {
		if row := &r.Books.Rows[i]; missing(Book, row.Related) {
			row.Related = ""
		}
	}
	r.pruneLoot(missing)
	r.Casting.eachCaster(func(c *Caster) {
		c.Skilled, c.Expert = slices.DeleteFunc(c.Skilled, r.lacksSchool), slices.DeleteFunc(c.Expert, r.lacksSchool)
		c.Claims = slices.DeleteFunc(c.Claims, func(claim Claim) bool { return r.lacksSchool(claim.School) })
		if r.lacksSchool(c.Exempt) {
			c.Exempt = ""
		}
	})
	for i := range r.Scrolls.Rows {
		if row := &r.Scrolls.Rows[i]; r.lacksSchool(row.School) {
			row.School = ""
		}
	}
	for i := range r.Roles {
		r.pruneRole(&r.Roles[i], missing)
	}
}

func (r *Ruleset) lacksSchool(school School) bool { return r.checkSchool(school) != nil }

func (r *Ruleset) removeRows(types []Type) {
	named := func(class Class, kind Kind) bool { return slices.Contains(types, class.Of(kind)) }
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
	if named(Potion, l.Oil.Kind) {
		l.Oil = Row{}
	}
}

// A lack reports whether the ruleset is without a kind or, for an empty one, without the whole class.
type lack func(Class, Kind) bool

func (missing lack) ofType(t Type) bool { return missing(t.Class, t.Kind) }

func (r *Ruleset) pruneLoot(missing lack) {
	prune := func(shares []Share) {
		for i, share := range shares {
			if missing(share.Class, share.Kind) {
				shares[i] = Share{Weight: share.Weight, Class: Other}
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
		l.Shops[i].Buys = slices.DeleteFunc(l.Shops[i].Buys, missing.ofType)
	}
	if missing(Book, l.GiftsEndAt) || r.checkGifts(l.GiftsEndAt) != nil {
		l.GiftsEndAt = ""
	}
}

func (r *Ruleset) pruneRole(role *RoleRow, missing lack) {
	role.Shuns = slices.DeleteFunc(role.Shuns, missing.ofType)
	if missing(Book, role.GiftsEndAt) || r.checkGifts(role.GiftsEndAt) != nil {
		role.GiftsEndAt = ""
	}
	for _, schools := range []*Set[School]{&role.Schools, &role.Trained, &role.Adept} {
		*schools = slices.DeleteFunc(*schools, r.lacksSchool)
	}
	steps := role.Kit
	role.Kit = nil
	for _, step := range steps {
		// An item of the game's own keeps the place, so that the odds of the others stay as they are.
		for i := range step.Items {
			if it := &step.Items[i]; missing(it.Class, it.Kind) {
				it.Class, it.Kind = Other, ""
			}
		}
		if role.Kit = append(role.Kit, step); r.checkKitFills(role) != nil {
			role.Kit = role.Kit[:len(role.Kit)-1]
		}
	}
}
