package rng

import "math/bits"

// Seeded is a [Source] whose stream depends on its seed alone: it is the same
// on every platform and in every release. It is plain data, so a copy or a save
// goes on exactly where the original stood. The zero value has seed 0.
//
// The generator is SplitMix64. It is not for secrets, and goroutines must not
// share one.
type Seeded struct {
	State uint64 `json:"state,string"`
}

// New returns dice with the given seed.
func New(seed uint64) *Seeded { return &Seeded{State: seed} }

// Uint64 returns 64 random bits. It makes Seeded a Source of math/rand/v2, so
// that the rest of a game can share the stream.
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

// IntN returns a uniform number from 0 to n-1, or 0 if n is less than 1.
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
