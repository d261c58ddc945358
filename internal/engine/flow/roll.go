package flow

// A Roll is what an action knows of the creatures on the level. It is kept up to date as the host changes
// them, so that no effect goes to one that has died or left.
type Roll struct {
	// Present are the monsters that the game listed last. Taken is false until it has listed any.
	Present []Creature
	Taken   bool

	// dead are the creatures that have died, and the monsters that the game no longer lists. One that has
	// a Ref is there without its square. deadUnnumbered reports that a monster without one is among them.
	dead           map[Creature]bool
	deadUnnumbered bool

	// Unnumbered is the most monsters with the Ref 0 that one list has had. If it is 1, that is an id
	// like any other.
	Unnumbered int

	// Upheavals counts the events after which any monster may have moved or gone, and TakenAt is that
	// count when Present was listed. Touched is a monster that has had an effect since then.
	Upheavals, TakenAt int
	Touched            Creature
}

// A Creature is how a [Roll] recognizes the hero or a monster.
type Creature struct {
	Monster bool
	Ref     int64
	X, Y    int
}

// Key returns what stays the same about a creature: its Ref, or its square if it has no Ref.
func (r *Roll) Key(c Creature) Creature {
	if c.Ref != 0 || r.Unnumbered == 1 {
		c.X, c.Y = 0, 0
	}
	return c
}

// Bury counts a creature as dead.
func (r *Roll) Bury(c Creature) {
	if r.dead == nil {
		r.dead = map[Creature]bool{}
	}
	if c.Ref != 0 {
		c = r.Key(c)
	} else if c.Monster {
		r.deadUnnumbered = true
	}
	r.dead[c] = true
}

// Forget undoes [Roll.Bury] for a monster that is known by its square.
func (r *Roll) Forget(c Creature) { delete(r.dead, c) }

// IsDead reports whether a creature with the same key has been buried.
func (r *Roll) IsDead(c Creature) bool {
	if c.Monster && c.Ref == 0 && r.Unnumbered == 1 {
		return r.deadUnnumbered
	}
	return len(r.dead) > 0 && r.dead[r.Key(c)]
}

// Reset forgets everything, and keeps the buffers.
func (r *Roll) Reset() {
	if len(r.dead) > 0 {
		clear(r.dead)
	}
	*r = Roll{Present: r.Present[:0], dead: r.dead}
}
