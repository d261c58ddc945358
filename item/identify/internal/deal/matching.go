package deal

import "slices"

// nobody owns a kind that no look has been given.
const nobody = -1

// A matching gives each look, a row of logarithms of weights, a possible kind of its own.
type matching struct {
	weights [][]float64
	owner   []int // of each kind
}

// match returns nil if there is no matching.
func match(weights [][]float64) *matching {
	m := &matching{weights: weights}
	if len(weights) == 0 {
		return m
	}
	m.owner = slices.Repeat([]int{nobody}, len(weights[0]))
	tried := make([]bool, len(m.owner))
	for look := range weights {
		if clear(tried); !m.seat(look, tried) {
			return nil
		}
	}
	return m
}

// seat finds a kind for a look, moving other looks on if it must.
func (m *matching) seat(look int, tried []bool) bool {
	for k, weight := range m.weights[look] {
		if Possible(weight) && m.owner[k] == nobody {
			m.owner[k] = look
			return true
		}
	}
	for k, weight := range m.weights[look] {
		if Possible(weight) && !tried[k] {
			if tried[k] = true; m.seat(m.owner[k], tried) {
				m.owner[k] = look
				return true
			}
		}
	}
	return false
}

// prune returns the weights without the pairs that are in no matching, and for each kind whether
// some matching leaves it over.
func (m *matching) prune() (weights [][]float64, spared []bool) {
	weights, spared = grid(len(m.weights), len(m.owner)), make([]bool, len(m.owner))
	moved := make([]bool, len(m.weights))
	for k := range m.owner {
		clear(moved)
		spared[k] = m.evict(k, moved)
		// A look can take the kind if its owner can make way, to a free kind or to the look's own.
		for look := range weights {
			if weights[look][k] = Impossible(); spared[k] || moved[look] {
				weights[look][k] = m.weights[look][k]
			}
		}
	}
	return weights, spared
}

// evict reports whether a chain of moves can free a kind. If not, moved has every look that such a
// chain reaches.
func (m *matching) evict(kind int, moved []bool) bool {
	look := m.owner[kind]
	if look == nobody {
		return true
	}
	if moved[look] {
		return false
	}
	moved[look] = true
	for k, weight := range m.weights[look] {
		if Possible(weight) && m.evict(k, moved) {
			return true
		}
	}
	return false
}

// A group is looks that compete with each other for some kinds, and with no other look.
type group struct{ looks, kinds []int }

func groups(weights [][]float64) (all []group) {
	placed, claimed := make([]bool, len(weights)), make([]bool, len(weights[0]))
	var gather func(g *group, look int)
	gather = func(g *group, look int) {
		placed[look], g.looks = true, append(g.looks, look)
		for k, weight := range weights[look] {
			if !Possible(weight) || claimed[k] {
				continue
			}
			claimed[k], g.kinds = true, append(g.kinds, k)
			for rival := range weights {
				if !placed[rival] && Possible(weights[rival][k]) {
					gather(g, rival)
				}
			}
		}
	}
	for look := range weights {
		if !placed[look] {
			all = append(all, group{})
			gather(&all[len(all)-1], look)
		}
	}
	return all
}

func grid(rows, columns int) [][]float64 {
	return slices.Collect(slices.Chunk(make([]float64, rows*columns), columns))
}
