package simulate

import "github.com/inkwick/inkwick/rng"

// A sweep is dice that fall in every possible way in turn, as an odometer counts. Unlike a walk of package
// odds it keeps no fractions and plays nothing twice, which makes it quick enough for each piece of evidence.
// In return it is of use only if it gets to the end.
type sweep struct {
	rolls  []roll  // of the path in hand
	next   int     // the index of the roll to come
	chance float64 // of the rolls so far

	// endless takes over a path that looks like a reroll loop, to bring it to an end.
	endless *rng.Seeded
}

// A roll is a choice among some branches, of which one is taken.
type roll struct{ taken, branches int }

// rewind makes ready to play the path in hand.
func (d *sweep) rewind() { d.next, d.chance = 0, 1 }

// advance moves on to another path, if there is one.
func (d *sweep) advance() bool {
	for last := len(d.rolls) - 1; last >= 0; last-- {
		if r := &d.rolls[last]; r.taken+1 < r.branches {
			r.taken++
			d.rolls = d.rolls[:last+1]
			return true
		}
	}
	return false
}

func (d *sweep) take(branches int) int {
	const deepest = 1000
	if d.next == deepest {
		if d.endless == nil {
			d.endless = rng.New(0)
		}
		return d.endless.IntN(branches)
	}
	if d.next == len(d.rolls) {
		d.rolls = append(d.rolls, roll{0, branches})
	}
	d.next++
	return d.rolls[d.next-1].taken
}

func (d *sweep) IntN(n int) int {
	d.chance /= float64(n)
	return d.take(n)
}

func (d *sweep) Below(k, n int) bool { return d.Branch([]int{k, n - k}) == 0 }

func (d *sweep) Branch(weights []int) int {
	total, branches := 0.0, 0
	for _, weight := range weights {
		total, branches = total+float64(weight), branches+min(weight, 1)
	}
	i := 0
	for skip := d.take(branches); skip > 0 || weights[i] == 0; i++ {
		skip -= min(weights[i], 1)
	}
	d.chance *= float64(weights[i]) / total
	return i
}
