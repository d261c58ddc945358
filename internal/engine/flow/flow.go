// Package flow is the bookkeeping of the action that is running in a scene. It
// lies below package item, so that a Scene can hold it without exporting it.
package flow

// State lasts from the start of an outermost action to its end. Actions nest when
// one rule calls another or the host calls back into the library.
type State[Item, Monster any] struct {
	// Paused counts the runs that wait at a prompt.
	Paused int
	// Pause is set while a run is going. It takes a prompt, and returns when that is answered.
	Pause func(prompt interface{ Decline() })

	// Depth counts the actions under way.
	Depth int

	// Err is the first impossible answer that the innermost action has had.
	Err error

	Roll Roll

	// Energy is the latest change to the hero's energy.
	Energy Change

	// BookRow is the place of the book's row that was found last. It outlasts the action.
	BookRow int

	Items    Buffers[Item]
	Monsters Buffers[Monster]
}

// A Change is a number as the scene had it, and as an event has told the host to set it.
type Change struct{ From, To int }

// A Case holds a State, and promotes no exported name to a struct that embeds it.
type Case[I, M any] struct {
	held State[I, M]
	self *Case[I, M]
}

func (c *Case[I, M]) open() *State[I, M] {
	// A copy of a scene is not part of the original's action, and must not share its buffers.
	if c.self != c {
		*c = Case[I, M]{self: c}
	}
	return &c.held
}

// A Holder embeds a Case.
type Holder[I, M any] interface{ open() *State[I, M] }

// Of returns the State in the Case that h embeds.
func Of[I, M any](h Holder[I, M]) *State[I, M] { return h.open() }

// Paused reports whether a run waits at a prompt. Unlike [Of], it writes nothing.
func Paused[I, M any](c *Case[I, M]) bool { return c.held.Paused > 0 && c.self == c }

// Buffers is a stack of slices that are reused from action to action.
type Buffers[T any] struct {
	slices [][]T
	lent   int
}

// Fill lends a slice with what list returns. The slice is never list's own, even
// if list ignores its argument, so the game may change its own while a rule walks
// this one.
func (b *Buffers[T]) Fill(list func(dst []T) []T) []T {
	if b.lent == len(b.slices) {
		b.slices = append(b.slices, nil)
	}
	i := b.lent
	b.lent++
	filled := list(b.slices[i][:0])
	b.slices[i] = append(b.slices[i][:0], filled...)
	return b.slices[i]
}

func (b *Buffers[T]) release(lent int) {
	for ; b.lent > lent; b.lent-- {
		clear(b.slices[b.lent-1])
	}
}

// A Mark is how many buffers of each sort were lent at some moment.
type Mark struct{ items, monsters int }

// Mark returns the present one.
func (s *State[I, M]) Mark() Mark { return Mark{s.Items.lent, s.Monsters.lent} }

// Release takes back the buffers that were lent since the mark.
func (s *State[I, M]) Release(mark Mark) {
	s.Items.release(mark.items)
	s.Monsters.release(mark.monsters)
}
