package odds

import (
	"fmt"
	"slices"
)

const (
	maxRolls = 10_000 // in one run
	maxDepth = 1_000  // forks on one path
	maxForks = 1 << 23

	// A rule has fewer forks than paths, so room for as many as the limit is
	// enough to finish it. The spare room is for descents into reroll loops.
	spareForks = 1 << 16

	// A run that rolls without end uses up this much room, so that a rule with
	// many such branches is soon given up.
	runawayCost = 64

	// A run is set aside once its chance is this share of what it set out with.
	// Otherwise it could follow a reroll loop while likelier branches wait.
	steepestFall = 1.0 / (1 << 20)
)

// A step is one branch of a fork. Its chance is ways/sides.
type step struct {
	fork        int32
	table       int32 // index into explorer.tables, or fair
	face        int   // what the rule is told
	ways, sides int
}

// An explorer is the [rng.Brancher] that a walk hands to its rule. It repeats
// the trail to an open branch, then takes the likeliest branch of each new fork
// and leaves the others in the frontier.
type explorer struct {
	brake
	frontier frontier
	tables   tables
	room     int // how many more forks may be made
	begun    bool

	trail  []step
	depth  int     // steps of the trail that this run has taken
	rolls  int     // by this run, foregone ones included
	chance float64 // of the trail; it orders the walk and enters no result
	floor  float64 // the chance at which this run is set aside
}

func newExplorer(limit int) *explorer {
	return &explorer{room: min(limit, maxForks) + spareForks, chance: 1, floor: steepestFall}
}

// advance lays the trail to the likeliest open branch, if there is one.
func (e *explorer) advance() bool {
	if !e.begun {
		e.begun = true
		return true
	}
	id, ok := e.frontier.pop()
	if !ok || e.room <= 0 {
		return false
	}
	f := &e.frontier.forks[id]
	depth := int(f.depth)
	known := min(len(e.trail), depth)
	e.trail = slices.Grow(e.trail[:known], depth+1-known)[:depth]
	for i := depth - 1; i >= 0; i-- {
		// Above a fork that the last trail passed too, the two trails are one.
		shared := i < known && e.trail[i].fork == f.parent
		e.trail[i] = e.step(f.parent, f.via)
		if shared {
			break
		}
		f = &e.frontier.forks[f.parent]
	}
	e.take(id)
	e.floor = e.chance * steepestFall
	return true
}

// step returns the branch of a fork that has the given rank, likeliest first.
func (e *explorer) step(id int32, rank int) step {
	f := &e.frontier.forks[id]
	s := step{fork: id, table: f.table, ways: 1, sides: f.sides}
	if f.table == fair {
		if s.face = rank - (f.sides - int(f.start)); s.face < 0 {
			s.face += f.sides
		}
	} else {
		t := &e.tables.list[f.table]
		s.face = t.ranking[rank]
		s.ways = t.weights[s.face]
	}
	return s
}

// take extends the trail by a fork's next open branch.
func (e *explorer) take(id int32) {
	f := &e.frontier.forks[id]
	s := e.step(id, f.taken)
	e.trail = append(e.trail, s)
	e.chance = f.reach * (float64(s.ways) / float64(s.sides))
	f.taken++
	e.offer(id)
}

// offer puts a fork in the frontier, if it has an open branch.
func (e *explorer) offer(id int32) {
	f := &e.frontier.forks[id]
	ways, branches := 1, f.sides
	if f.table != fair {
		t := &e.tables.list[f.table]
		if branches = len(t.ranking); f.taken < branches {
			ways = t.weights[t.ranking[f.taken]]
		}
	}
	if f.taken < branches {
		e.frontier.push(id, f.reach*(float64(ways)/float64(f.sides)))
	}
}

func (e *explorer) rewind() { e.brake, e.depth, e.rolls = brake{}, 0, 0 }

// count notes a roll, and stops a run that has gone on too long.
func (e *explorer) count() {
	if e.rolls++; e.rolls > maxRolls || e.pulled {
		e.giveUp()
	}
}

func (e *explorer) giveUp() {
	e.room -= runawayCost
	e.pull(nil)
}

// branchOff makes a fork at the end of the trail and takes its first branch.
func (e *explorer) branchOff(sides int, table int32) int {
	if e.depth >= maxDepth {
		e.giveUp()
	}
	// Each die of a path starts on another face, which ends most reroll loops.
	f := fork{reach: e.chance, sides: sides, table: table, depth: int16(e.depth), start: int16(e.depth % sides)}
	if e.depth > 0 {
		f.parent = e.trail[e.depth-1].fork
		f.via = e.frontier.forks[f.parent].taken - 1
	}
	id := e.frontier.add(f)
	e.room--
	if e.chance < e.floor {
		e.offer(id)
		e.pull(nil)
	}
	e.take(id)
	e.depth++
	return e.trail[e.depth-1].face
}

// retrace takes the next step of the trail, if the rule asked for the same roll
// as before.
func (e *explorer) retrace(same bool) int {
	if !same {
		e.stray()
	}
	e.depth++
	return e.trail[e.depth-1].face
}

func (e *explorer) stray() {
	e.pull(fmt.Errorf("%w: roll %d was another die after the same results", ErrNondeterministic, e.rolls))
}

func (e *explorer) IntN(n int) int {
	e.count()
	switch {
	case n <= 1:
		return 0
	case e.depth == len(e.trail):
		return e.branchOff(n, fair)
	}
	s := &e.trail[e.depth]
	return e.retrace(s.table == fair && s.sides == n)
}

func (e *explorer) Below(k, n int) bool {
	if k <= 0 || k >= n {
		e.count()
		return k > 0
	}
	return e.Branch([]int{k, n - k}) == 0
}

func (e *explorer) Branch(weights []int) int {
	e.count()
	if e.depth < len(e.trail) {
		if id := e.trail[e.depth].table; id != fair && slices.Equal(e.tables.list[id].weights, weights) {
			return e.retrace(true)
		}
	}
	id, err := e.tables.find(weights)
	if err != nil {
		e.pull(err)
	}
	t := &e.tables.list[id]
	switch {
	case len(t.ranking) == 1:
		return t.ranking[0]
	case e.depth < len(e.trail):
		e.stray()
	}
	return e.branchOff(t.total, id)
}
