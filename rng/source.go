// Package rng is the library's dice.
//
// Every rule rolls through a [Source] that the game supplies. A *rand.Rand of
// math/rand/v2 is one as it is, [Adapt] fits the older generators, and [New]
// gives dice that can be saved with the game.
//
// The helpers say what a roll is for: [Draw], [Die], [Roll], [OneIn], [Below],
// [Pick], [Lookup], [Discard] and [Luck]. To plain dice each is a fixed sequence
// of IntN calls. To a [Brancher] they also tell which results lead to the same
// place, so that exact odds take few paths.
//
// No helper panics. A die with no sides is not rolled and gives 0, and a result
// that a faulty Source puts out of range counts as the nearest face.
package rng

import "reflect"

// A Source rolls dice. The library calls it only from the goroutine that runs
// the action.
type Source interface {
	// IntN returns a uniform number from 0 to n-1. n is at least 1.
	IntN(n int) int
}

// A Brancher is a [Source] that takes a roll as a choice between weighted
// branches. The odds walker is one; a game's dice need not be. A roll whose
// result is foregone may reach it as IntN(1).
type Brancher interface {
	Source

	// Below reports true with chance k/n, where 0 < k < n.
	Below(k, n int) bool

	// Branch returns an index into weights, with a chance in proportion to the
	// weight there. No weight is negative and at least one is positive.
	Branch(weights []int) int
}

// widestMerge is the largest die whose faces a helper sorts into branches. A
// Brancher gets a larger one as it is, since sorting takes time for every face.
const widestMerge = 1 << 14

// absent reports whether a generator is nil, or is a nil pointer or function.
func absent[G any](generator G) bool {
	v := reflect.ValueOf(generator)
	return !v.IsValid() || (v.Kind() == reflect.Pointer || v.Kind() == reflect.Func) && v.IsNil()
}

func branching(dice Source) (Brancher, bool) {
	b, ok := dice.(Brancher)
	return b, ok && !absent(b)
}

// branch asks b for an index into weights.
func branch(b Brancher, weights []int) int { return nearest(b.Branch(weights), len(weights)) }

// nearest holds a result to the faces of a draw of n.
func nearest(face, n int) int { return max(min(face, n-1), 0) }

// An Intner is a generator of math/rand or golang.org/x/exp/rand.
type Intner interface {
	Intn(n int) int
}

// Adapt returns a Source that rolls with r, or nil if r is nil.
func Adapt(r Intner) Source {
	if absent(r) {
		return nil
	}
	return adapter{r}
}

type adapter struct{ Intner }

func (a adapter) IntN(n int) int { return a.Intn(n) }
