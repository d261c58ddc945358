package odds

import (
	"cmp"
	"math/big"
	"reflect"
	"slices"
)

// A share is an outcome and the numerator of its chance.
type share[T comparable] struct {
	outcome T
	ways    *big.Int
}

// A census gathers the shares of a distribution, in the order first met.
type census[T comparable] struct {
	shares []share[T]
	places map[T]int
}

// place returns the index of an outcome's share, adding one if need be.
func (c *census[T]) place(outcome T) int {
	place, ok := c.places[outcome]
	if !ok {
		if c.places == nil {
			c.places = map[T]int{}
		}
		place = len(c.shares)
		c.places[outcome], c.shares = place, append(c.shares, share[T]{outcome, new(big.Int)})
	}
	return place
}

func (c *census[T]) add(outcome T, ways *big.Int) {
	place := c.place(outcome)
	sum := c.shares[place].ways
	sum.Add(sum, ways)
}

// distribution ends the census. What the shares leave of total is unexplored.
func (c *census[T]) distribution(total *big.Int) Distribution[T] {
	order := make([]int, len(c.shares))
	for i := range order {
		order[i] = i
	}
	value := func(i int) reflect.Value { return reflect.ValueOf(&c.shares[i].outcome).Elem() }
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(compare(value(a), value(b)), a-b) })

	d := Distribution[T]{shares: make([]share[T], len(order)), total: total, open: new(big.Int).Set(total)}
	for i, place := range order {
		d.shares[i] = c.shares[place]
		d.open.Sub(d.open, d.shares[i].ways)
	}
	return d
}

// compare orders two values of one type as [Distribution] describes. Pointers
// and channels tie, because addresses differ from run to run.
func compare(a, b reflect.Value) (order int) {
	switch kind := a.Kind(); {
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	case kind == reflect.String:
		return cmp.Compare(a.String(), b.String())
	case kind == reflect.Bool:
		return falseFirst(a.Bool(), b.Bool())
	case kind == reflect.Struct:
		for i := 0; i < a.NumField() && order == 0; i++ {
			order = compare(a.Field(i), b.Field(i))
		}
	case kind == reflect.Array:
		for i := 0; i < a.Len() && order == 0; i++ {
			order = compare(a.Index(i), b.Index(i))
		}
	case kind == reflect.Interface:
		return compareDynamic(a.Elem(), b.Elem())
	}
	return order
}

func compareDynamic(a, b reflect.Value) int {
	switch {
	case !a.IsValid() || !b.IsValid():
		return falseFirst(a.IsValid(), b.IsValid())
	case a.Type() != b.Type():
		return cmp.Compare(a.Type().String(), b.Type().String())
	}
	return compare(a, b)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
