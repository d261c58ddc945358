package identify

import (
	"fmt"
	"math"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Found is the first sight of an item. That is evidence in itself, since a look that turns up often
// is likely a common kind. Each of a stack counts as a find, and each [Thing.Ref] counts once.
//
// With neither From nor Shop, the item is taken to be a random one. Even so a kind without a
// frequency is not ruled out: it counts as having 0.01.
type Found struct {
	Thing Thing `json:"thing"`

	// From is set if the item is surely that source's own, such as the scroll in a [loot.Closet]
	// or under the [loot.CastleChest]. Where the level matters, it is taken to be of difficulty 5.
	// A source of several random books counts as a random find.
	From loot.Source `json:"from,omitempty"`

	// Shop is set if the item is part of such a shop's first stock.
	Shop rules.Shop `json:"shop,omitempty"`
}

func (e Found) String() string {
	switch {
	case e.From != "":
		return fmt.Sprintf("%v came from the source %q", e.Thing, e.From)
	case e.Shop != "":
		return fmt.Sprintf("%v was stock of the shop %q", e.Thing, e.Shop)
	}
	return fmt.Sprintf("%v was found", e.Thing)
}

func (e Found) entry() (Thing, entry) { return e.Thing, entry{Found: &e} }

func (e Found) bear(q *inquiry) error {
	yields, err := q.yields(origin{e.From, e.Shop})
	if err != nil || slices.Contains(q.found, e.Thing.Ref) {
		return err
	}
	q.found = append(slices.Clip(q.found), e.Thing.Ref)
	shares := q.weigh(func(row *rules.Row) float64 {
		if yields == nil {
			return frequency(row)
		}
		return yields[e.Thing.Class.Of(row.Kind)]
	})
	rescale(shares, faint)
	for k, share := range shares {
		if share > 0 {
			shares[k] = max(math.Pow(share, float64(max(e.Thing.Count, 1))), faint)
		}
		if q.alone {
			// Its prior has already taken it for a random find.
			shares[k] /= frequency(q.rows[k])
		}
	}
	q.multiply(shares)
	return nil
}

type origin struct {
	source loot.Source
	shop   rules.Shop
}

// yields returns how often an origin has each kind, or nil if its items count as random ones.
func (t *Tracker) yields(from origin) (map[item.Type]float64, error) {
	switch {
	case from == origin{}:
		return nil, nil
	case from.source != "" && from.shop != "":
		return nil, fmt.Errorf("%w: a find from both %q and the shop %q", item.ErrInvalid, from.source, from.shop)
	}
	return t.plays.origins.get(from, func() (map[item.Type]float64, error) {
		// What is rolled after the kind would only widen the walk.
		r := *t.rules
		r.Lamps.NewFuel.Sides, r.Writing.NewCharges.Sides, r.Quirks = 1, 1, nil
		r.Books.Novels, r.Books.Charged, r.Books.Warded = nil, false, false
		yields, complete, err := walk(&r, item.Hero{}, 40*len(r.Books.Rows)+40*len(r.Scrolls.Rows), from.yield)
		if !complete {
			return nil, err
		}
		byType := map[item.Type]float64{}
		for _, yield := range yields {
			byType[yield.outcome] = yield.chance
		}
		return byType, nil
	})
}

// yield returns one of the origin's items, or the zero type if it has none of the library's.
func (o origin) yield(s *item.Scene) (item.Type, error) {
	if o.shop != "" {
		find, err := loot.Stock(s, o.shop)
		if find.Item == nil {
			return item.Type{}, err
		}
		return find.Item.Type(), nil
	}
	bearer := &item.Monster{Level: 5, Is: item.Conditions{item.WearsHardHelmet}}
	items, err := loot.From(s, o.source, loot.Setting{Difficulty: 5, Depth: 5, Monster: bearer})
	if len(items) == 0 {
		return item.Type{}, err
	}
	return items[rng.Draw(s.Dice, len(items))].Type(), nil
}
