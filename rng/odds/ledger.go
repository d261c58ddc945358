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

	ways, sides product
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
	l.ways.reset()
	l.sides.reset()
	for i := range trail {
		l.ways.times(trail[i].ways)
		l.sides.times(trail[i].sides)
	}
	c := l.column(l.sides.value())
	if c == nil {
		return
	}
	place := l.outcomes.place(outcome)
	sum := c.ways[place]
	if sum == nil {
		sum = new(big.Int)
		c.ways[place] = sum
	}
	sum.Add(sum, l.ways.value())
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

// A product multiplies in a machine word for as long as that holds the result.
type product struct {
	word          uint64
	spilled       bool
	whole, factor big.Int
}

func (p *product) reset() { p.word, p.spilled = 1, false }

func (p *product) times(n int) {
	over, word := bits.Mul64(p.word, uint64(n))
	if over != 0 {
		p.value()
		word = uint64(n)
	}
	p.word = word
}

// value returns the product so far, which is valid until the next call.
func (p *product) value() *big.Int {
	if p.spilled {
		p.whole.Mul(&p.whole, p.factor.SetUint64(p.word))
	} else {
		p.whole.SetUint64(p.word)
	}
	p.word, p.spilled = 1, true
	return &p.whole
}
