package odds

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
)

// fair stands for the table of a die whose faces are equally likely.
const fair = -1

// A table is the weights of a roll's branches.
type table struct {
	weights []int
	total   int
	ranking []int // the branches that can happen, likeliest first
}

// tables keeps one copy of each table, for all the forks that roll on it.
type tables struct {
	list []table
	ids  map[string]int32
	key  []byte
}

func (ts *tables) find(weights []int) (int32, error) {
	ts.key = ts.key[:0]
	for _, w := range weights {
		ts.key = binary.AppendUvarint(ts.key, uint64(w))
	}
	if id, ok := ts.ids[string(ts.key)]; ok {
		return id, nil
	}
	t, err := newTable(slices.Clone(weights))
	if err != nil {
		return 0, err
	}
	if ts.ids == nil {
		ts.ids = map[string]int32{}
	}
	id := int32(len(ts.list))
	ts.list, ts.ids[string(ts.key)] = append(ts.list, t), id
	return id, nil
}

func newTable(weights []int) (table, error) {
	t := table{weights: weights}
	for i, w := range weights {
		if w < 0 || w > math.MaxInt-t.total {
			return table{}, fmt.Errorf("%w: weight %d is negative or overflows the total", ErrInvalid, w)
		}
		if w > 0 {
			t.total, t.ranking = t.total+w, append(t.ranking, i)
		}
	}
	if t.total == 0 {
		return table{}, fmt.Errorf("%w: no branch has any weight", ErrInvalid)
	}
	slices.SortStableFunc(t.ranking, func(a, b int) int { return cmp.Compare(weights[b], weights[a]) })
	return t, nil
}
