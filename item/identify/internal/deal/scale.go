package deal

import (
	"math"
	"slices"
)

// A problem is a group's weights as plain numbers. They are scaled so that none is above 1 and the
// likeliest deal weighs exactly 1. So a weight that underflows to 0 is one that does not matter.
type problem struct {
	weights [][]float64 // by look and kind
	// unused is the weight of leaving a kind to no look.
	unused []float64
	// logScale is the logarithm of the true weight of the likeliest deal.
	logScale float64
}

// scale finds the scaling by the Hungarian method. Its potentials are the logarithms of a factor for
// each look and each kind.
func scale(fits [][]float64) problem {
	looks, kinds := len(fits), len(fits[0])
	h := hungarian{fits, make([]float64, looks), make([]float64, kinds), slices.Repeat([]int{nobody}, kinds)}
	for look := range looks {
		h.seat(look)
	}
	p := problem{weights: grid(looks, kinds), unused: make([]float64, kinds), logScale: sum(h.ofLook) + sum(h.ofKind)}
	for k := range kinds {
		p.unused[k] = math.Exp(-h.ofKind[k])
		for look := range looks {
			p.weights[look][k] = math.Exp(-h.slack(look, k))
		}
	}
	return p
}

// hungarian is the likeliest deal to the looks so far, with potentials that leave no slack negative.
type hungarian struct {
	fits           [][]float64
	ofLook, ofKind []float64
	owner          []int // of each kind
}

func (h *hungarian) slack(look, kind int) float64 {
	return h.ofLook[look] + h.ofKind[kind] - h.fits[look][kind]
}

// seat adds a look along the chain of moves that costs least.
func (h *hungarian) seat(newcomer int) {
	kinds := len(h.owner)
	cost, from, reached := slices.Repeat([]float64{math.Inf(1)}, kinds), make([]int, kinds), make([]bool, kinds)
	kind := nobody
	for look := newcomer; look != nobody; look = h.owner[kind] {
		next := nobody
		for k := range kinds {
			if reached[k] {
				continue
			}
			if slack := h.slack(look, k); slack < cost[k] {
				cost[k], from[k] = slack, kind
			}
			if next == nobody || cost[k] < cost[next] {
				next = k
			}
		}
		h.shift(newcomer, cost[next], cost, reached)
		kind, reached[next] = next, true
	}
	for ; from[kind] != nobody; kind = from[kind] {
		h.owner[kind] = h.owner[from[kind]]
	}
	h.owner[kind] = newcomer
}

// shift takes the slack out of the cheapest move.
func (h *hungarian) shift(newcomer int, by float64, cost []float64, reached []bool) {
	h.ofLook[newcomer] -= by
	for k := range cost {
		if reached[k] {
			h.ofLook[h.owner[k]] -= by
			h.ofKind[k] += by
		} else {
			cost[k] -= by
		}
	}
}
