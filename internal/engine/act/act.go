// Package act runs actions, and has the steps that several classes of item share:
// sending events, asking, discovering, water, charging and catching fire.
package act

import (
	"cmp"
	"reflect"

	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
)

// An Act is a running action, seen from one item or creature. The events that it sends
// are about that one; [Act.On], [Act.To] and [Act.At] give the view from another.
type Act struct {
	*item.Scene
	Item item.Item

	// view has the Who, Where, At and Unnoticed of its events, or is nil for the hero's. It is
	// kept apart so that an Act is four words, which the compiler holds in registers.
	view *item.Notice
}

// Check reports whether an action can start in the scene with these items.
func Check(s *item.Scene, items ...item.Item) error {
	if err := s.Validate(); err != nil {
		return err
	}
	for _, it := range items {
		switch {
		case IsNil(it):
			return ErrNilItem
		case it.Common().Gone:
			return Gone(it)
		}
		if err := it.Validate(s.Rules); err != nil {
			return err
		}
	}
	return nil
}

// IsNil reports whether an interface value, such as an item or an event, is nil or holds a nil pointer.
func IsNil[I any](value I) bool {
	v := reflect.ValueOf(value)
	return !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil()
}

// A Frame is one action's share of the scene's bookkeeping.
type Frame struct {
	state *progression
	outer error // of the action that this one is nested in
	lent  flow.Mark
}

// Enter starts an action, after a [Check]. The caller defers [Frame.Leave].
func Enter(s *item.Scene) Frame {
	state := progress(s)
	frame := Frame{state, state.Err, state.Mark()}
	state.Err = nil
	state.Depth++
	return frame
}

// Leave ends the action, and gives err its first impossible answer.
func (f Frame) Leave(err *error) {
	*err, f.state.Err = f.state.Err, f.outer
	f.state.Release(f.lent)
	if f.state.Depth--; f.state.Depth == 0 {
		f.state.Dead, f.state.Views = f.state.Dead[:0], f.state.Views[:0]
	}
}

// Run runs a rule as one action, after a [Check]. It returns the first impossible answer.
func Run(s *item.Scene, it item.Item, rule func(Act)) (err error) {
	defer Enter(s).Leave(&err)
	rule(Act{Scene: s, Item: it})
	return nil
}

// Do is [Check] and then [Run].
func Do(s *item.Scene, it item.Item, rule func(Act)) error {
	if err := Check(s, it); err != nil {
		return err
	}
	return Run(s, it, rule)
}

// Alone is [Do] for an action that has no item.
func Alone(s *item.Scene, rule func(Act)) error {
	if err := s.Validate(); err != nil {
		return err
	}
	return Run(s, nil, rule)
}

// Move is [Do] for an action of the hero's, which has a result.
func Move(s *item.Scene, it item.Item, rule func(Act) End) (_ item.Result, err error) {
	if err := Check(s, it); err != nil {
		return item.Result{}, err
	}
	defer Enter(s).Leave(&err)
	return rule(Act{Scene: s, Item: it}).Result(), nil
}

type progression = flow.State[item.Item, item.Monster, item.Notice]

func progress(s *item.Scene) *progression { return flow.Of[item.Item, item.Monster, item.Notice](s) }

// Report keeps an error, if it is the first, for the action to return at its end.
func (a Act) Report(err error) {
	if state := progress(a.Scene); state.Err == nil {
		state.Err = err
	}
}

// Is reports whether the hero has a condition.
func (a Act) Is(c item.Condition) bool { return a.Hero.Is.Has(c) }

// Quirk reports whether the ruleset has a quirk.
func (a Act) Quirk(q quirk.Quirk) bool { return a.Rules.Quirks.Has(q) }

// Role returns the row of the hero's role, which may be nil.
func (a Act) Role() *rules.RoleRow { return a.Rules.Role(a.Hero.Role) }

// If returns yes if the condition holds, and otherwise no.
func If[T comparable](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// ByBeatitude returns the value that goes with b.
func ByBeatitude[T comparable](b item.Beatitude, cursed, uncursed, blessed T) T {
	return [...]T{cursed, uncursed, blessed}[b.Sign()+1]
}

// Beatitude returns the beatitude that has the sign of n.
func Beatitude(n int) item.Beatitude {
	return [...]item.Beatitude{item.Cursed, item.Uncursed, item.Blessed}[cmp.Compare(n, 0)+1]
}
