package rules

import "slices"

// This file validates the tables of [Loot].

func (r *Ruleset) checkLoot() *fault {
	l := &r.Loot
	return every(
		distinct("regions", l.Regions),
		need(len(l.Regions) == 0 || l.Region(Dungeon) != nil, "regions", `there is no "dungeon"`),
		each("regions", l.Regions, func(row *RegionRow) *fault { return r.checkShares("shares", row.Shares, "") }),
		r.checkTools(),
		distinct("shops", l.Shops),
		each("shops", l.Shops, func(row *ShopRow) *fault {
			return every(r.checkShares("stock", row.Stock), each("buys", row.Buys, r.checkType))
		}),
		count("casterEnergy", l.CasterEnergy),
	)
}

func (r *Ruleset) checkTools() *fault {
	if len(r.Loot.Tools) == 0 {
		return nil
	}
	return r.checkShares("tools", r.Loot.Tools, "", toolClass)
}

// checkShares reports a table that yields nothing, or has a share of a class whose
// random items are drawn from this very table.
func (r *Ruleset) checkShares(field string, shares []Share, circular ...Class) *fault {
	ofTools := slices.Contains(circular, toolClass)
	return every(
		each(field, shares, func(s *Share) *fault {
			return every(
				r.checkShare(s),
				need(s.Kind != "" || !slices.Contains(circular, s.Class), "class", "it leads back to this table"),
				need(!s.ByFrequency || ofTools, "byFrequency", `only a share of "tools" can have it`))
		}),
		need(slices.ContainsFunc(shares, func(s Share) bool { return s.Weight > 0 || s.ByFrequency }), field, "no share has a weight"))
}

func (r *Ruleset) checkShare(s *Share) *fault {
	f := every(
		count("weight", s.Weight), r.checkClass(s.Class).in("class"),
		need(!s.ByFrequency || r.makes(s.Class) && s.Kind == "" && s.Weight == 0, "byFrequency", "it takes a class that has rows, and no kind or weight"))
	if s.Kind == "" && s.Weight > 0 {
		return f.and(r.checkSupply(s.Class))
	}
	return f
}
