package identify

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify/internal/simulate"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Found says that the hero has come across an item. That is evidence, because a look that turns up often is
// probably a common kind. Each item of a stack counts as one find. Each [Thing.Ref] counts only once.
type Found struct {
	Thing Thing `json:"thing"`

	// From says where the item came from, if that is certain. An example is the scroll that NetHack always puts
	// in a closet, or under the castle's chest. If From is empty, the tracker takes the item for a random one.
	// Even then it does not rule out a kind whose frequency is 0, but counts that frequency as 0.01.
	From Origin `json:"from,omitempty"`
}

func (e Found) describe() string {
	if len(e.From) > 0 {
		return fmt.Sprintf("%v was found in a telltale place", e.Thing)
	}
	return fmt.Sprintf("%v was found", e.Thing)
}

func (e Found) entry() (Thing, entry) { return e.Thing, entry{Found: &e} }

func (e Found) apply(q *weighing) error {
	shares := q.weigh(func(row *rules.Row) float64 {
		if len(e.From) == 0 {
			return frequency(row)
		}
		return e.From[e.Thing.Class.Of(row.Kind)]
	})
	if i := slices.IndexFunc(shares, func(share float64) bool { return share < 0 }); i >= 0 {
		return fmt.Errorf("%w: an origin with a share of %v", item.ErrInvalid, shares[i])
	}
	if q.found[e.Thing.Ref] {
		return nil
	}
	put(q, q.found, e.Thing.Ref, true)
	q.multiplyBy(shares, max(e.Thing.Count, 1))
	if q.alone {
		q.multiplyBy(q.weigh(frequency), -1) // its prior has already taken it for a random find
	}
	return nil
}

// An Origin says how often a place, creature or shop has each kind. Only the proportions within a class
// matter.
type Origin map[item.Type]float64

// OriginOf works out an [Origin] from the function that makes its items. That can be your own function, or
// a call of nethack.From or loot.Stock. It may return nil items.
//
// OriginOf runs the function once for every possible roll of its dice, on a separate scene with the
// ruleset's kinds. That takes a while, so keep the result. If the dice can fall in more than 20,000 ways,
// as they can for several random books, the result is an empty Origin. That stands for random items.
func OriginOf(r *rules.Ruleset, source func(*item.Scene) ([]item.Item, error)) (Origin, error) {
	const limit = 20_000
	if r == nil || source == nil {
		return nil, fmt.Errorf("%w: nil rules or source", item.ErrInvalid)
	}
	yields, complete, err := simulate.Walk(plain(r), item.Hero{Level: 1}, limit, func(s *item.Scene) (item.Type, error) {
		items, err := source(s)
		if len(items) > 0 {
			if it := items[rng.Draw(s.Dice, len(items))]; !act.IsNil(it) {
				return it.Type(), err
			}
		}
		return item.Type{}, err
	})
	if err != nil || !complete {
		return nil, err
	}
	origin := Origin{}
	for _, yield := range yields {
		if r.Find(yield.Outcome) != nil {
			origin[yield.Outcome] = yield.Chance
		}
	}
	return origin, nil
}

// plain returns the rules without the fuel, ink, titles and wards of new items, which would only widen a walk.
func plain(r *rules.Ruleset) *rules.Ruleset {
	p := *r
	p.Lamps.NewFuel.Sides, p.Writing.NewCharges.Sides = 1, 1
	p.Lamps.Rows = slices.Clone(p.Lamps.Rows)
	for i := range p.Lamps.Rows {
		fuel := &p.Lamps.Rows[i].NewFuel
		fuel.Sides = min(fuel.Sides, 1)
	}
	p.Books.Novels, p.Books.Warded = nil, false
	return &p
}
