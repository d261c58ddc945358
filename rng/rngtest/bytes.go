package rngtest

import (
	"slices"

	"github.com/inkwick/inkwick/rng"
)

// FromBytes returns dice that take their results from a fuzzer's input:
//
//	f.Fuzz(func(t *testing.T, data []byte) {
//		play(t, rngtest.FromBytes(data))
//	})
//
// Each roll reads as few bytes as it needs: none for a die with one side, one for up to 256 sides,
// two for up to 65,536, and so on. The result is the big-endian value of those bytes modulo the
// number of sides. So the fuzzer can reach every result, and lower bytes give lower results. This
// mapping will never change, so a saved corpus stays valid.
//
// A roll that finds too few bytes uses those that are left. After that, the dice roll as rng.New(0)
// does.
func FromBytes(data []byte) rng.Source { return &byteDice{data: slices.Clone(data)} }

type byteDice struct {
	data  []byte
	spare rng.Seeded
}

func (d *byteDice) IntN(n int) int {
	if len(d.data) == 0 || n < 1 {
		return d.spare.IntN(n)
	}
	var value uint64
	for top := n - 1; top > 0 && len(d.data) > 0; top >>= 8 {
		value, d.data = value<<8|uint64(d.data[0]), d.data[1:]
	}
	return int(value % uint64(n))
}
