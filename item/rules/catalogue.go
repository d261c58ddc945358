package rules

import (
	"reflect"
	"slices"
	"strings"
)

// This file is what Validate asks of the kinds and their switches.

const (
	maxLevel      = 7
	maxPrice      = 100_000
	maxStackPrice = 10_000 // of a kind that comes in stacks
	maxSmall      = 1 << 15
)

func (row *Row) check(priceLimit int) *fault {
	return every(
		need(row.Kind != "", "kind", "it has no name"),
		within("price", row.Price, 0, priceLimit),
		within("weight", row.Weight, 0, maxSmall),
		row.checkDepths(),
		checkTraits(row.Traits, kindTraits))
}

// checkOptional is check for a row that a game may leave empty.
func (row *Row) checkOptional(priceLimit int) *fault {
	if row.Kind == "" && row.Frequency == 0 && row.Price == 0 && row.Weight == 0 && row.Look == "" {
		return nil
	}
	return row.check(priceLimit)
}

func (s Span) check(field string, least int) *fault {
	return every(within("base", s.Base, least, maxFigure), within("sides", s.Sides, 1, maxFigure)).in(field)
}

func (r *Ruleset) checkBooks() *fault {
	b := &r.Books
	letters := map[string]bool{}
	return every(
		distinct("rows", b.Rows),
		each("rows", b.Rows, func(row *BookRow) *fault {
			taken := row.Letter != "" && letters[row.Letter]
			letters[row.Letter] = true
			return every(r.checkBook(row), need(!taken, "letter", "another spell has it"))
		}),
		need(len(b.Rows) == 0 || b.findable(), "rows", "no book but a novel has a frequency"),
		checkPool("covers", b.Covers, r.Rows(Book)),
		each("covers", b.Covers, func(cover *Cover) *fault { return checkTraits(cover.Traits, coverTraits) }),
		distinct("novels", b.Novels),
		within("studyMemory", b.StudyMemory, 1, maxFigure),
		within("startMemory", b.StartMemory, 1, maxFigure),
		need(b.MemoryCap == 0 || b.MemoryCap >= b.StudyMemory, "memoryCap", "it is less than studyMemory"),
		within("fadeAt", b.FadeAt, 1, maxFigure),
		b.BlindTurns.check("blindTurns", 1),
	)
}

func (r *Ruleset) checkBook(row *BookRow) *fault {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	lowest := 1
	if row.Use == BlankBook || row.Use == NovelBook {
		lowest = 0
	}
	related := r.Books.Find(row.Related)
	return every(
		row.check(maxPrice),
		within("level", row.Level, lowest, maxLevel),
		within("delay", row.Delay, 0, maxSmall),
		need(row.Use != SpellBook || row.School != "" || !r.Books.haveSchools(), "school", "a spell needs one, if any other has one"),
		need(row.Use == SpellBook || row.School == "", "school", "only a spell has one"),
		r.checkSchool(row.School).in("school"),
		need(related == nil || related.Use == SpellBook && related != row, "related", "it is not another spell"),
		need(len(row.Letter) <= 1 && strings.Contains(letters, row.Letter), "letter", "it is not one of a to z or A to Z"),
		need(row.Duration == Span{} || row.Duration.Sides > 0, "duration", "its die has no sides"),
		row.Spell.check().in("spell"),
	)
}

// The next three report whether a random choice in the class can find a kind.

func (b *Books) findable() bool {
	return slices.ContainsFunc(b.Rows, func(row BookRow) bool { return row.Frequency > 0 && row.Use != NovelBook })
}

func (s *Scrolls) findable() bool {
	return slices.ContainsFunc(s.Rows, func(row ScrollRow) bool { return row.Frequency > 0 })
}

func (l *Lamps) findable() bool {
	return slices.ContainsFunc(l.Rows, func(row LampRow) bool { return row.Frequency > 0 })
}

func (b *Books) haveSchools() bool {
	return slices.ContainsFunc(b.Rows, func(row BookRow) bool { return row.School != "" })
}

// checkSchool tells a game's own school from a misspelt one by its being named twice. Without roles,
// a book's word is enough.
func (r *Ruleset) checkSchool(school School) *fault {
	if school == "" || knownSchools.Has(school) ||
		slices.ContainsFunc(r.Books.Rows, func(row BookRow) bool { return row.School == school }) &&
			(len(r.Roles) == 0 || slices.ContainsFunc(r.Roles, func(row RoleRow) bool { return row.Schools.Has(school) })) {
		return nil
	}
	return faultf("%q is none of %q, and a new school needs both a book and a role", school, knownSchools)
}

// checkPool reports a look that two kinds could share, or too few to go round. With an empty pool,
// no look is dealt.
func checkPool[L Look | Cover](field string, pool []L, rows []*Row) (all *fault) {
	taken, dealt := map[string]bool{}, 0
	for _, look := range pool {
		taken[fold(nameOf(reflect.ValueOf(look)))] = true
	}
	for i, row := range rows {
		switch look := fold(row.Look); {
		case look == "" && dealt == len(pool) && dealt > 0:
			all = all.and(faultf("too few appearances: all %d %s are dealt before it", dealt, field).at(string(row.Kind), i))
		case look == "":
			dealt = min(dealt+1, len(pool))
		case taken[look]:
			all = all.and(faultf("%q is a duplicate", row.Look).in("look").at(string(row.Kind), i))
		default:
			taken[look] = true
		}
	}
	return every(all.in("rows"), distinct(field, pool))
}

func (r *Ruleset) checkScrolls() *fault {
	s := &r.Scrolls
	return every(
		distinct("rows", s.Rows),
		each("rows", s.Rows, func(row *ScrollRow) *fault {
			return every(row.check(maxStackPrice), need(row.Ink != 1, "ink", "it is 0, or 2 or more"), r.checkSchool(row.School).in("school"))
		}),
		need(len(s.Rows) == 0 || s.findable(), "rows", "no scroll has a frequency"),
		checkPool("labels", s.Labels, r.Rows(Scroll)),
		within("numberLimit", s.NumberLimit, 1, 10_000),
		within("wishCapacity", s.WishCapacity, 1, s.NumberLimit),
		within("storeBonus", s.StoreBonus, 0, s.NumberLimit),
	)
}

func (l *Lamps) check() *fault {
	return every(
		distinct("rows", l.Rows),
		each("rows", l.Rows, (*LampRow).checkLight),
		need(l.Powered(PowerOil) != "" || l.Powered(PowerDjinni) == "", "rows", `no lamp has the power "oil", which a magic lamp turns into`),
		need(len(l.Rows) == 0 || l.findable(), "rows", "no lamp has a frequency"),
		l.Oil.checkOptional(maxStackPrice).in("oil"),
		l.NewFuel.check("newFuel", 0),
		within("capacity", l.Capacity, 1, maxFigure),
		within("radius", l.Radius, 1, 100),
		within("radiusShift", l.RadiusShift, 0, l.Radius),
	)
}

func (row *LampRow) checkLight() *fault {
	stacks, burnsAway := row.Traits.Has(Stacks), row.Traits.Has(BurnsAway)
	priceLimit := maxPrice
	if stacks {
		priceLimit = maxStackPrice
	}
	return every(
		row.check(priceLimit),
		within("radius", row.Radius, 0, 100),
		need(!burnsAway || row.Power != PowerDjinni, "traits", "a magic lamp burns no fuel, so it cannot burn away"),
		need(!stacks || burnsAway, "traits", `a light that stacks needs "burns-away" too`),
		need(!stacks || row.NewFuel.Base > 0 && row.NewFuel.Sides <= 1, "newFuel", "a light that stacks needs a base of its own, and no die"),
	)
}

func (w *Writing) check() *fault {
	return every(
		w.Marker.checkOptional(maxPrice).in("marker"),
		w.NewCharges.check("newCharges", 0),
		within("scribeRange", w.ScribeRange, 1, 1000),
	)
}
