package odds

import (
	"math/big"
	"math/bits"
	"slices"
)

// maxBits bounds the common denominator, and with it the cost of every sum.
const maxBits = 1 << 14

// A ledger adds up the chances of paths. It sums numerators by denominator and
// outcome, since reducing a fraction for each path would cost more than the walk.
type ledger[T comparable] struct {
	outcomes census[T]
	columns  map[string]*column // by denominator
	last     *column
	common   *big.Int // the least common multiple of the denominators

	ways, sides big.Int // the chance of the path being added
	factor      big.Int
	key         []byte
}

// A column holds the paths that have one denominator.
type column struct {
	sides *big.Int
	ways  map[int]*big.Int // by place in the census
}

func newLedger[T comparable]() *ledger[T] {
	return &ledger[T]{columns: map[string]*column{}, common: big.NewInt(1)}
}

// add counts a path, unless its denominator is too much to take in.
func (l *ledger[T]) add(outcome T, trail []step) {
	l.multiply(trail)
	c := l.column(&l.sides)
	if c == nil {
		return
	}
	place := l.outcomes.place(outcome)
	sum := c.ways[place]
	if sum == nil {
		sum = new(big.Int)
		c.ways[place] = sum
	}
	sum.Add(sum, &l.ways)
}

// multiply works out a trail's chance, a machine word's worth of steps at a time.
func (l *ledger[T]) multiply(trail []step) {
	ways, sides, rest := leadingChance(trail)
	l.ways.SetUint64(ways)
	l.sides.SetUint64(sides)
	for len(rest) > 0 {
		ways, sides, rest = leadingChance(rest)
		l.ways.Mul(&l.ways, l.factor.SetUint64(ways))
		l.sides.Mul(&l.sides, l.factor.SetUint64(sides))
	}
}

// leadingChance multiplies as many steps as 64 bits hold, and returns the rest.
func leadingChance(trail []step) (ways, sides uint64, rest []step) {
	ways, sides = 1, 1
	for i := range trail {
		over, product := bits.Mul64(sides, uint64(trail[i].sides))
		if over != 0 {
			return ways, sides, trail[i:]
		}
		ways, sides = ways*uint64(trail[i].ways), product
	}
	return ways, sides, nil
}

func (l *ledger[T]) column(sides *big.Int) *column {
	if l.last != nil && l.last.sides.Cmp(sides) == 0 {
		return l.last
	}
	size := (sides.BitLen() + 7) / 8
	l.key = sides.FillBytes(slices.Grow(l.key[:0], size)[:size])
	if l.last = l.columns[string(l.key)]; l.last != nil || sides.BitLen() > maxBits {
		return l.last
	}
	common := new(big.Int).GCD(nil, nil, l.common, sides)
	common.Mul(l.common, common.Quo(sides, common))
	if common.BitLen() <= maxBits {
		l.common, l.last = common, &column{new(big.Int).Set(sides), map[int]*big.Int{}}
		l.columns[string(l.key)] = l.last
	}
	return l.last
}

func (l *ledger[T]) distribution() Distribution[T] {
	var scale, scaled big.Int
	for _, c := range l.columns {
		scale.Quo(l.common, c.sides)
		for place, ways := range c.ways {
			sum := l.outcomes.shares[place].ways
			sum.Add(sum, scaled.Mul(ways, &scale))
		}
	}
	return l.outcomes.distribution(l.common)
}
