package rules

import (
	"reflect"
)

// This file is what Validate asks of the kinds of every class.

const (
	maxLevel      = 7
	maxPrice      = 100_000
	maxStackPrice = 10_000 // of a kind that comes in stacks
	maxSmall      = 1 << 15
)

// check takes the traits that the rules read for the row's class.
func (row *Row) check(priceLimit int, traits Traits) *fault {
	return every(
		need(row.Kind != "", "kind", "it has no name"), text("kind", row.Kind),
		count("frequency", row.Frequency),
		within("price", row.Price, 0, priceLimit),
		within("weight", row.Weight, 0, maxSmall),
		row.checkDepths(),
		text("look", row.Look), noneOr("color", row.Color),
		checkTraits(row.Traits, traits))
}

// checkOptional is check for a row that a game may leave empty.
func (row *Row) checkOptional(priceLimit int, traits Traits) *fault {
	if row.Kind == "" && row.Frequency == 0 && row.Price == 0 && row.Weight == 0 && row.Look == "" && row.Color == "" &&
		len(row.Traits) == 0 && row.MinDepth == 0 && row.MaxDepth == 0 {
		return nil
	}
	return row.check(priceLimit, traits)
}

func checkTraits(traits, read Traits) (all *fault) {
	if len(traits) > maxRows {
		return short("traits", traits)
	}
	for _, trait := range traits {
		all = all.and(among("traits", trait, read))
	}
	return all
}

func (s Span) check(field string, least int) *fault {
	return every(within("base", s.Base, least, maxFigure), count("sides", s.Sides)).in(field)
}

// checkPool reports a look that two kinds could share, or too few to go round. With an empty pool,
// no look is dealt.
func checkPool[L Look | Cover](field string, pool []L, rows []*Row) (all *fault) {
	taken, dealt := make(map[string]bool, len(pool)+len(rows)), 0
	inPool := each(field, pool, func(look *L) *fault {
		name := leadingName(reflect.ValueOf(look).Elem())
		return every(text("", name), claim(taken, name))
	})
	for i, row := range rows {
		switch {
		case row.Look == "" && dealt == len(pool) && dealt > 0:
			all = all.and(faultf("too few appearances: all %d %s are dealt before it", dealt, field).at(string(row.Kind), i))
		case row.Look == "":
			dealt = min(dealt+1, len(pool))
		case claim(taken, string(row.Look)) != nil:
			all = all.and(faultf("%.60q is a duplicate", row.Look).in("look").at(string(row.Kind), i))
		}
	}
	return every(all.in("rows"), inPool)
}
