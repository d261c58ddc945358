package rng

import "reflect"

// A Source is a generator of random numbers. The library calls it only from the goroutine that runs
// the action.
type Source interface {
	// IntN returns a number from 0 to n-1, each as likely as the others. The library never passes
	// an n below 1.
	IntN(n int) int
}

// A Brancher is a [Source] that can be told which results of a roll mean the same. For example,
// OneIn(dice, 1000) reaches it as one choice between two branches, and not as a die with 1000
// sides. Package odds implements it to explore a rule in few steps. A game's dice do not need to.
//
// A roll that can have only one result may reach a Brancher as IntN(1).
type Brancher interface {
	Source

	// Below returns true k times in n. The caller ensures that 0 < k < n.
	Below(k, n int) bool

	// Branch returns an index into weights. The chance of each index is in proportion to its
	// weight. The caller ensures that no weight is negative, and that at least one is positive.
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

// An Intner is a generator with an Intn method, such as a *rand.Rand from math/rand or
// golang.org/x/exp/rand.
type Intner interface {
	Intn(n int) int
}

// Adapt returns a [Source] that gets its numbers from r. It returns nil if r is nil.
func Adapt(r Intner) Source {
	if absent(r) {
		return nil
	}
	return adapter{r}
}

type adapter struct{ Intner }

func (a adapter) IntN(n int) int { return a.Intn(n) }
