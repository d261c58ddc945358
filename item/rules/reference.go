package rules

import (
	"slices"
)

// A referenceVisitor is shown a kind that a table or switch names. It may be empty.
type referenceVisitor func(Class, *Kind) *fault

// eachReference visits every mention of a kind outside its own row.
func (r *Ruleset) eachReference(visit referenceVisitor) *fault {
	share := func(s *Share) *fault { return visit(s.Class, &s.Kind) }
	typ := func(t *Type) *fault { return visit(t.Class, &t.Kind) }
	return every(
		each("books.rows", r.Books.Rows, func(row *BookRow) *fault { return visit(Book, &row.Related).in("related") }),
		each("loot.regions", r.Loot.Regions, func(row *RegionRow) *fault { return each("shares", row.Shares, share) }),
		each("loot.tools", r.Loot.Tools, share),
		each("loot.shops", r.Loot.Shops, func(row *ShopRow) *fault {
			return every(each("stock", row.Stock, share), each("buys", row.Buys, typ))
		}),
		visit(Book, &r.Loot.GiftsEndAt).in("loot.giftsEndAt"),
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

// checkSupply reports a table that asks for a random item of a class that has no kinds.
func (r *Ruleset) checkSupply() *fault {
	supplied := func(class Class) *fault {
		return need(!r.makes(class) || len(r.Rows(class)) > 0, "class", "the ruleset has no kind of it")
	}
	share := func(s *Share) *fault {
		if s.Kind != "" || s.Weight == 0 {
			return nil
		}
		return supplied(s.Class)
	}
	return every(
		each("loot.regions", r.Loot.Regions, func(row *RegionRow) *fault { return each("shares", row.Shares, share) }),
		each("loot.tools", r.Loot.Tools, share),
		each("loot.shops", r.Loot.Shops, func(row *ShopRow) *fault { return each("stock", row.Stock, share) }),
		each("roles", r.Roles, func(row *RoleRow) *fault {
			return each("kit", row.Kit, func(step *KitStep) *fault {
				return each("items", step.Items, func(it *KitItem) *fault { return supplied(it.Class) })
			})
		}),
	)
}

func (r *Ruleset) checkReference(class Class, kind *Kind) *fault {
	switch {
	case *kind == "" || r.checkClass(class) != nil:
		return r.checkClass(class)
	case class == "":
		return faultf("%q has no class", *kind)
	case r.makes(class) && r.Find(class.Of(*kind)) == nil:
		return faultf("%w: there is no %s %q", ErrUnknownKind, class, *kind)
	}
	return nil
}

// owned reports whether the library makes the items of a class.
func (c Class) owned() bool { return c == Book || c == Scroll || c == Lamp || c == Marker }

func (l *Loot) check() *fault {
	return every(
		distinct("regions", l.Regions),
		need(len(l.Regions) == 0 || l.Region(Dungeon) != nil, "regions", `there is no "dungeon"`),
		each("regions", l.Regions, func(row *RegionRow) *fault { return checkShares("shares", row.Shares, "") }),
		l.checkTools(),
		distinct("shops", l.Shops),
		each("shops", l.Shops, func(row *ShopRow) *fault { return checkShares("stock", row.Stock) }),
	)
}

func (l *Loot) checkTools() *fault {
	if len(l.Tools) == 0 {
		return nil
	}
	return checkShares("tools", l.Tools, "", Tool)
}

// checkShares reports a table that yields nothing, or has a share of a class whose
// random items are drawn from this very table.
func checkShares(field string, shares []Share, circular ...Class) *fault {
	return every(
		each(field, shares, func(s *Share) *fault {
			return need(s.Kind != "" || !Set[Class](circular).Has(s.Class), "class", "it leads back to this table")
		}),
		need(slices.ContainsFunc(shares, func(s Share) bool { return s.Weight > 0 }), field, "no share has a weight"))
}
