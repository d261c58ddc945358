package rng

import "math/bits"

// Seeded is a [Source] whose numbers depend only on its seed. They are the same on every platform
// and in every release of the library. Seeded is plain data, so a copy or a saved one continues
// exactly where the original was. The zero value has seed 0.
//
// The algorithm is SplitMix64, which is not safe for cryptography. Goroutines must not share a
// Seeded.
type Seeded struct {
	// State starts as the seed, and changes with every roll.
	State uint64 `json:"state,string"`
}

// New returns dice with the given seed.
func New(seed uint64) *Seeded { return &Seeded{State: seed} }

// Uint64 returns 64 random bits. With this method a Seeded is also a Source for math/rand/v2, so
// the rest of your game can use the same dice.
func (s *Seeded) Uint64() uint64 {
	if s == nil {
		return 0
	}
	s.State += 0x9e3779b97f4a7c15
	z := s.State
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1, each as likely as the others. It returns 0 if n is less than
// 1.
func (s *Seeded) IntN(n int) int {
	if s == nil || n < 1 {
		return 0
	}
	sides := uint64(n)
	for {
		// Lemire's method: the few products that would bias a face are rerolled.
		face, rest := bits.Mul64(s.Uint64(), sides)
		if rest >= sides || rest >= -sides%sides {
			return int(face)
		}
	}
}
