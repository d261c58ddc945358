package act

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
)

// This file follows the creatures through an action, in which the host may move, kill or remove any of them.

func creature(who item.Who) flow.Creature {
	return flow.Creature{Monster: who.Monster, Ref: int64(who.Ref), X: who.At.X, Y: who.At.Y}
}

// creatureOf is for a monster, or the hero if it is nil.
func creatureOf(m *item.Monster) flow.Creature {
	if m == nil {
		return flow.Creature{}
	}
	return flow.Creature{Monster: true, Ref: int64(m.Ref), X: m.At.X, Y: m.At.Y}
}

func (a Act) roll() *flow.Roll { return &progress(a.Scene).Roll }

// Same reports whether two copies are of one creature. nil is the hero.
func (a Act) Same(m, other *item.Monster) bool {
	roll := a.roll()
	return m == other || roll.Key(creatureOf(m)) == roll.Key(creatureOf(other))
}

// Dead reports whether the act's creature has died or left the level since the outermost action began.
func (a Act) Dead() bool { return a.isDead(creature(a.view.who)) }

// HasDied is [Act.Dead] for any monster.
func (a Act) HasDied(m item.Monster) bool { return a.isDead(creatureOf(&m)) }

// Died notes the death of the act's creature, which then gets no more effects.
func (a Act) Died() { a.roll().Bury(creature(a.view.who)) }

// Reoccupy forgets that a monster without a Ref has died on a square or left it, since another has been sent there.
func (a Act) Reoccupy(p item.Point) { a.roll().Forget(flow.Creature{Monster: true, X: p.X, Y: p.Y}) }

func (a Act) isDead(c flow.Creature) bool { return a.roll().IsDead(c) }

// Upheavals counts the events so far after which a copy of a monster may be out of date.
func (a Act) Upheavals() int { return a.roll().Upheavals }

// listMonsters lends the game's list, and counts as dead each monster that it no longer has.
func (a Act) listMonsters() []item.Monster {
	monsters, roll := progress(a.Scene).Monsters.Fill(a.Scene.Monsters), a.roll()
	same, unnumbered := len(monsters) == len(roll.Present), 0
	for i := range monsters {
		unnumbered += If(monsters[i].Ref == 0, 1, 0)
		same = same && roll.Present[i] == creatureOf(&monsters[i])
	}
	roll.Unnumbered = max(roll.Unnumbered, unnumbered)
	if !same {
		noteMissing(roll, monsters)
		roll.Present = roll.Present[:0]
		for i := range monsters {
			roll.Present = append(roll.Present, creatureOf(&monsters[i]))
		}
	}
	roll.Taken, roll.TakenAt, roll.Touched = true, roll.Upheavals, flow.Creature{}
	return monsters
}

func noteMissing(roll *flow.Roll, monsters []item.Monster) {
	// A game mostly keeps its order, so one pass leaves few to look up.
	var missing []flow.Creature
	next := 0
	for _, was := range roll.Present {
		if next < len(monsters) && roll.Key(was) == roll.Key(creatureOf(&monsters[next])) {
			next++
		} else {
			missing = append(missing, was)
		}
	}
	if len(missing) == 0 {
		return
	}
	rest := make(map[flow.Creature]bool, len(monsters)-next)
	for i := next; i < len(monsters); i++ {
		rest[roll.Key(creatureOf(&monsters[i]))] = true
	}
	for _, was := range missing {
		if !rest[roll.Key(was)] {
			roll.Bury(was)
		}
	}
}

// EachMonster visits the living monsters as the game has them now. visit must not keep one, or send an event.
func (a Act) EachMonster(visit func(*item.Monster)) {
	if a.Scene.Monsters == nil {
		return
	}
	state := progress(a.Scene)
	defer state.Release(state.Mark())
	monsters := a.listMonsters()
	for i := range monsters {
		if m := &monsters[i]; !state.Roll.IsDead(creatureOf(m)) {
			visit(m)
		}
	}
}

// Refresh brings copies of monsters up to date. It passes over nil, and any that the game does not list.
func (a Act) Refresh(copies ...*item.Monster) {
	if a.Scene.Monsters == nil || !slices.ContainsFunc(copies, func(m *item.Monster) bool { return m != nil }) {
		return
	}
	state := progress(a.Scene)
	defer state.Release(state.Mark())
	monsters, roll := a.listMonsters(), &state.Roll
	for _, m := range copies {
		key := roll.Key(creatureOf(m))
		for i := 0; m != nil && i < len(monsters); i++ {
			if monsters[i].Ref == m.Ref && roll.Key(creatureOf(&monsters[i])) == key {
				*m = monsters[i]
				break
			}
		}
	}
}

// checkOn lists the monsters again before an event about one, if the host may have removed it.
func (a Act) checkOn(who item.Who) {
	if !who.Monster || a.Scene.Monsters == nil {
		return
	}
	state := progress(a.Scene)
	if roll := &state.Roll; !roll.Taken || roll.TakenAt != roll.Upheavals || roll.Touched == creature(who) {
		lent := state.Mark()
		a.listMonsters()
		state.Release(lent)
	}
}

// noteEffects records whom the host may have changed while it handled an event. Listing every monster after
// every event would make an effect on a crowd quadratic, so the mild ones are taken to concern only their own.
func (a Act) noteEffects(e item.Event) {
	switch e.(type) {
	case *item.Notice, *event.Trail, *event.Exercise, *event.Conduct, *event.Fits, *event.Find:
	case *event.Afflict, *event.Cure, *event.Heal, *event.Adjust, *event.Sway, *event.Change:
		a.roll().Touched = creature(e.Note().Who)
	default:
		a.roll().Upheavals++
	}
}
