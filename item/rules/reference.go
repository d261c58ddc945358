package rules

import "slices"

// A referenceVisitor is shown a kind that a table or setting names. It may be empty.
type referenceVisitor func(Class, *Kind) *fault

// eachReference visits every mention of a kind outside its own row.
func (r *Ruleset) eachReference(visit referenceVisitor) *fault {
	share := func(s *Share) *fault { return visit(s.Class, &s.Kind) }
	typ := func(t *Type) *fault { return visit(t.Class, &t.Kind) }
	return every(
		each("books.rows", r.Books.Rows, func(row *BookRow) *fault { return visit(Book, &row.Related).in("related") }),
		each("lamps.rows", r.Lamps.Rows, func(row *LampRow) *fault {
			return each("refuelsFrom", row.RefuelsFrom, func(kind *Kind) *fault { return visit(Lamp, kind) })
		}),
		r.Casting.eachCaster(func(c *Caster) *fault {
			return every(
				visit(Book, &c.Special).in("special"),
				each("claims", c.Claims, func(claim *Claim) *fault { return visit(Book, &claim.Spell) }))
		}).in("casting"),
		each("loot.regions", r.Loot.Regions, func(row *RegionRow) *fault { return each("shares", row.Shares, share) }),
		each("loot.tools", r.Loot.Tools, share),
		each("loot.shops", r.Loot.Shops, func(row *ShopRow) *fault {
			return every(each("stock", row.Stock, share), each("buys", row.Buys, typ))
		}),
		r.Loot.Hoards.eachList(func(list *Set[Kind]) *fault {
			return each("", *list, func(kind *Kind) *fault { return visit(Book, kind) })
		}).in("loot.hoards"),
		visit(Book, &r.Loot.GiftsEndAt).in("loot.giftsEndAt"),
		each("prices.rates", r.Prices.Rates, func(rate *Rate) *fault { return each("goods", rate.Goods, typ) }),
		each("prices.materials", r.Prices.Materials, func(row *MaterialRow) *fault { return visit(Lamp, &row.Kind).in("kind") }),
		each("roles", r.Roles, func(row *RoleRow) *fault {
			return every(
				each("kit", row.Kit, func(step *KitStep) *fault {
					return each("items", step.Items, func(it *KitItem) *fault { return visit(it.Class, &it.Kind) })
				}),
				each("shuns", row.Shuns, typ),
				visit(Book, &row.GiftsEndAt).in("giftsEndAt"))
		}),
	)
}

func (r *Ruleset) checkReference(class Class, kind *Kind) *fault {
	t := class.Of(*kind)
	switch {
	case t.Kind == "" || r.Find(t) != nil:
		return nil
	case class == "":
		return faultf("%.60q has no class", t.Kind)
	case r.spelled(t) != t.Kind:
		return faultf("%w: write %.60q as %q", ErrUnknownKind, t.Kind, r.spelled(t))
	case r.makes(class):
		return faultf("%w: there is no %s %.60q%s", ErrUnknownKind, class, t.Kind, didYouMean(t.Kind, r.kinds(class)))
	}
	return text("", t.Kind)
}

// spelled returns a type's kind as its row spells it, or unchanged if it has no row.
func (r *Ruleset) spelled(t Type) Kind {
	if t.Kind == "" || r.Find(t) != nil {
		return t.Kind
	}
	folded := fold(t.Kind)
	for _, row := range r.Rows(t.Class) {
		if fold(row.Kind) == folded {
			return row.Kind
		}
	}
	return t.Kind
}

func (r *Ruleset) kinds(class Class) (kinds []Kind) {
	for _, row := range r.Rows(class) {
		kinds = append(kinds, row.Kind)
	}
	return kinds
}

// checkSupply reports a class from which no random item can be made.
func (r *Ruleset) checkSupply(class Class) *fault {
	return need(!r.makes(class) || len(r.Rows(class)) > 0, "class", "the ruleset has no kind of it")
}

func (r *Ruleset) checkType(t *Type) *fault {
	return every(need(t.Class != "", "", "it has no class"), r.checkClass(t.Class))
}

// checkRoleNamed reports a role that a table names, and that the game does not have.
func (r *Ruleset) checkRoleNamed(role *Role) *fault {
	if *role == "" || r.Role(*role) != nil || r.OwnWords.Has(string(*role)) {
		return nil
	}
	var roles []Role
	for i := range r.Roles {
		roles = append(roles, r.Roles[i].Role)
	}
	return faultf(`there is no role %.60q in "roles" or "ownWords"%s`, *role, didYouMean(*role, roles))
}

// checkSchool reports a school of the game's own that no book has.
func (r *Ruleset) checkSchool(school *School) *fault {
	if *school == "" || librarySchool(*school) || r.Books.teach(*school) {
		return nil
	}
	var schools Set[School]
	for i := range r.Books.Rows {
		schools.Add(r.Books.Rows[i].School)
	}
	return faultf("no book is of the school %.60q%s", *school, didYouMean(*school, schools))
}

func (b *Books) teach(school School) bool {
	for i := range b.Rows {
		if b.Rows[i].School == school {
			return true
		}
	}
	return false
}

// rolesHaveSchools reports whether the game says which role can train which school.
func (r *Ruleset) rolesHaveSchools() bool {
	return slices.ContainsFunc(r.Roles, func(row RoleRow) bool { return len(row.Schools) > 0 })
}
