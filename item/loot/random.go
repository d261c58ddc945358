package loot

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// A Find is what came up in a table of loot: an item, or a request for the game to make one. If nothing is found at
// the scene's depth, the class is [item.Other].
type Find struct {
	Class item.Class // item.Tool for a lamp or a marker

	Item item.Item // nil if the game has to make the item

	Kind item.Kind // set if Item is nil and the table names a kind of the game's
}

// Random chooses an item for a level from the table of a region, which by default is that of the scene's Place.
// Only kinds that are found at [item.Place.Depth] come up.
//
// In NetHack's dungeon, 16% of finds are scrolls, 4% are books and 8% are tools. Of the tools, 9% are lamps and
// 1.5% are markers. The rest are for the game to make.
//
// If the ruleset has no [rules.Loot.Regions], Random chooses among all kinds by their frequencies. If it lacks only
// this one of the library's regions, the dungeon stands in.
func Random(s *item.Scene, region rules.Region) (Find, error) {
	if err := s.Validate(); err != nil {
		return Find{}, err
	}
	row, err := regionRow(s, region)
	if err != nil {
		return Find{}, err
	}
	if s.Rules.Quirks.Has(quirk.KindDieFirst) && row.Region != rules.Container {
		if sides := commonKindDie(s); sides > 0 {
			return kindFirst(s, row.Shares, rng.Draw(s.Dice, sides))
		}
	}
	return take(s, pickHere(s, row.Shares))
}

// Stock chooses the item for one square of a shop. A general store has what [Random] finds.
func Stock(s *item.Scene, shop rules.Shop) (Find, error) {
	if err := s.Validate(); err != nil {
		return Find{}, err
	}
	row := s.Rules.Loot.Shop(shop)
	if row == nil {
		return Find{}, act.Unsupported(s.Rules, fmt.Sprintf("shop %q", shop))
	}
	if _, err := regionRow(s, ""); err != nil {
		return Find{}, err
	}
	share := pickHere(s, row.Stock)
	if share.Class == "" {
		return Random(s, "")
	}
	return take(s, share)
}

func regionRow(s *item.Scene, region rules.Region) (*rules.RegionRow, error) {
	region = cmp.Or(region, s.Place.Region, rules.Dungeon)
	if row := s.Rules.Loot.Region(region); row != nil {
		return row, nil
	}
	switch {
	case len(s.Rules.Loot.Regions) == 0:
		return &rules.RegionRow{Region: region, Shares: byFrequency(s.Rules)}, nil
	case region != rules.Dungeon && rules.Set[rules.Region]{rules.Gehennom, rules.RogueLevel, rules.Container}.Has(region):
		return regionRow(s, rules.Dungeon)
	}
	return nil, act.Unsupported(s.Rules, fmt.Sprintf("region %q", region))
}

// byFrequency is the table of a game that has none: every kind, with its frequency as its weight.
func byFrequency(r *rules.Ruleset) (shares []rules.Share) {
	for _, class := range []item.Class{item.Scroll, item.Book, item.Lamp, item.Marker} {
		for _, row := range r.Rows(class) {
			shares = append(shares, rules.Share{Weight: row.Frequency, Class: class, Kind: row.Kind})
		}
	}
	for i := range r.Classes {
		shares = appendKinds(shares, &r.Classes[i])
	}
	return shares
}

// pickHere is pick among the shares that can give something at the scene's depth.
func pickHere(s *item.Scene, shares []rules.Share) rules.Share {
	if s.Place.Depth != shared.AnyDepth {
		shares = slices.DeleteFunc(slices.Clone(shares), func(share rules.Share) bool { return !foundHere(s, share) })
	}
	return pick(s.Dice, shares)
}

// foundHere reports whether a share can give something at the scene's depth. One that the game fills always can.
func foundHere(s *item.Scene, share rules.Share) bool {
	if row := s.Rules.Find(share.Class.Of(share.Kind)); row != nil {
		return shared.FoundAt(row, s.Place.Depth)
	}
	if share.Kind != "" || !makes(s.Rules, share.Class) || share.Class == item.Tool {
		return true
	}
	return hasRandom(s, share.Class)
}

// makes reports whether the library makes the items of a class.
func makes(r *rules.Ruleset, class item.Class) bool {
	return class == item.Book || class == item.Scroll || class == item.Lamp || class == item.Marker || r.Class(class) != nil
}

// hasRandom reports whether [New] has a kind to choose for a class that the library makes.
func hasRandom(s *item.Scene, class item.Class) bool {
	if class == item.Marker {
		return shared.FoundAt(&s.Rules.Writing.Marker, s.Place.Depth)
	}
	return slices.ContainsFunc(s.Rules.Rows(class), func(row *rules.Row) bool {
		return row != &s.Rules.Lamps.Oil && shared.FrequencyAt(row, s.Place.Depth) > 0
	})
}

// pick chooses a share by weight. A table without weights has only the game's items.
func pick(dice rng.Source, shares []rules.Share) rules.Share {
	weights := make([]int, 0, 16)
	for _, share := range shares {
		weights = append(weights, share.Weight)
	}
	if i := rng.Pick(dice, weights); i >= 0 {
		return shares[i]
	}
	return rules.Share{Class: item.Other}
}

// take makes what a share stands for, if that is the library's to make.
func take(s *item.Scene, share rules.Share) (Find, error) {
	if share.Class == item.Tool && share.Kind == "" {
		share = asTool(pickHere(s, appendTools(make([]rules.Share, 0, 16), s.Rules)))
	}
	return findOf(s, share)
}

// appendTools appends the table of tools, with a share for each kind that goes by its frequency. So does a
// kind of the game's own whose class no table names, which would otherwise never be found.
func appendTools(shares []rules.Share, r *rules.Ruleset) []rules.Share {
	for _, share := range r.Loot.Tools {
		if !share.ByFrequency {
			shares = append(shares, share)
			continue
		}
		for _, row := range r.Rows(share.Class) {
			shares = append(shares, rules.Share{Weight: row.Frequency, Class: share.Class, Kind: row.Kind})
		}
	}
	for i := range r.Classes {
		if own := &r.Classes[i]; !inTables(&r.Loot, own.Class) {
			shares = appendKinds(shares, own)
		}
	}
	return shares
}

// inTables reports whether any table of loot has a share of a class.
func inTables(l *rules.Loot, class item.Class) bool {
	names := func(shares []rules.Share) bool {
		return slices.ContainsFunc(shares, func(share rules.Share) bool { return share.Class == class })
	}
	return names(l.Tools) ||
		slices.ContainsFunc(l.Regions, func(row rules.RegionRow) bool { return names(row.Shares) }) ||
		slices.ContainsFunc(l.Shops, func(row rules.ShopRow) bool { return names(row.Stock) })
}

// appendKinds appends a share for each kind of a game's own class, with its frequency as its weight.
func appendKinds(shares []rules.Share, own *rules.ClassRow) []rules.Share {
	for i := range own.Rows {
		shares = append(shares, rules.Share{Weight: own.Rows[i].Frequency, Class: own.Class, Kind: own.Rows[i].Kind})
	}
	return shares
}

func asTool(share rules.Share) rules.Share {
	if share.Class == item.Other {
		share.Class = item.Tool
	}
	return share
}

func findOf(s *item.Scene, share rules.Share) (Find, error) {
	class := share.Class
	switch class {
	case item.Lamp, item.Marker:
		class = item.Tool
	case item.Book, item.Scroll:
	default:
		random := share.Kind == "" && makes(s.Rules, class) && hasRandom(s, class)
		if !random && !isOwn(s.Rules, class.Of(share.Kind)) {
			return Find{Class: class, Kind: share.Kind}, nil
		}
	}
	it, err := New(s, share.Class.Of(share.Kind))
	if err != nil {
		return Find{}, err
	}
	return Find{Class: class, Item: it}, nil
}

// kindFirst chooses a class, and then its kind by a die that is already cast, for the quirk "kind-die-first". That
// changes the order of the dice, but not the odds. It needs the frequencies of books, of scrolls and of tools to
// have the same sum.
func kindFirst(s *item.Scene, shares []rules.Share, face int) (Find, error) {
	share := pickHere(s, shares)
	if share.Kind == "" {
		eachKind(s, share.Class, func(kind rules.Share) {
			if 0 <= face && face < kind.Weight {
				share = kind
			}
			face -= kind.Weight
		})
	}
	return findOf(s, share)
}

// commonKindDie returns the sides of the die that picks a book, a scroll or a tool
// alike, or 0 if their dice differ.
func commonKindDie(s *item.Scene) int {
	sides := func(class item.Class) (total int) {
		eachKind(s, class, func(kind rules.Share) { total += kind.Weight })
		return total
	}
	books := sides(item.Book)
	return act.If(books == sides(item.Scroll) && books == sides(item.Tool), books, 0)
}

// eachKind walks the table of a class that has a kind die.
func eachKind(s *item.Scene, class item.Class, visit func(rules.Share)) {
	r := s.Rules
	row := func(row *rules.Row) {
		visit(rules.Share{Weight: shared.FrequencyAt(row, s.Place.Depth), Class: class, Kind: row.Kind})
	}
	switch class {
	case item.Book:
		for i := range r.Books.Rows {
			row(&r.Books.Rows[i].Row)
		}
	case item.Scroll:
		for i := range r.Scrolls.Rows {
			row(&r.Scrolls.Rows[i].Row)
		}
	case item.Tool:
		for _, share := range appendTools(make([]rules.Share, 0, 16), r) {
			if s.Place.Depth == shared.AnyDepth || foundHere(s, share) {
				visit(asTool(share))
			}
		}
	}
}
