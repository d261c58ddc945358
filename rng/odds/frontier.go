package odds

import (
	"math"
	"slices"
)

// A fork is a roll that a rule makes after certain results. It holds no pointer,
// so the garbage collector passes over millions of them.
type fork struct {
	reach  float64 // the chance of coming here
	sides  int     // of the die, or the total of the table
	taken  int     // branches followed so far
	via    int     // the rank of the parent's branch that leads here
	parent int32
	depth  int16
	start  int16 // the face of a fair die that is followed first
	table  int32 // index into explorer.tables, or fair
	below  int32 // the next fork in the same pile, plus 1
}

// A frontier holds the forks, and queues those with an open branch by its
// chance. Chances within 2% of each other may share a pile, which makes both
// ends of the queue take constant time.
type frontier struct {
	forks []fork
	piles []int32 // the top fork of each, plus 1; likeliest first
	first int     // the piles before this one are empty
}

func (q *frontier) add(f fork) int32 {
	if len(q.forks) == cap(q.forks) {
		// Append alone grows a long slice by a quarter, copying it far more often.
		q.forks = slices.Grow(q.forks, len(q.forks))
	}
	q.forks = append(q.forks, f)
	return int32(len(q.forks) - 1)
}

func (q *frontier) push(id int32, chance float64) {
	// A float's exponent and leading six bits serve as a logarithm that is the
	// same on every platform.
	pile := int((math.Float64bits(1) - math.Float64bits(chance)) >> 46)
	if missing := pile + 1 - len(q.piles); missing > 0 {
		q.piles = append(q.piles, make([]int32, missing)...)
	}
	q.forks[id].below, q.piles[pile] = q.piles[pile], id+1
	q.first = min(q.first, pile)
}

func (q *frontier) pop() (id int32, ok bool) {
	for ; q.first < len(q.piles); q.first++ {
		if top := q.piles[q.first]; top != 0 {
			q.piles[q.first] = q.forks[top-1].below
			return top - 1, true
		}
	}
	return 0, false
}
