// Package act runs actions, and has the steps that several classes of item share:
// sending events, asking, discovering, water, charging and catching fire.
package act

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/inkwick/inkwick/internal/flow"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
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
			return fmt.Errorf("%w: nil item", item.ErrInvalid)
		case it.Common().Gone:
			return fmt.Errorf("%w: %s", item.ErrGone, it.Type())
		}
		if err := it.Validate(s.Rules); err != nil {
			return err
		}
	}
	return nil
}

// IsNil reports whether it is nil or holds a nil pointer.
func IsNil(it item.Item) bool {
	v := reflect.ValueOf(it)
	return it == nil || v.Kind() == reflect.Pointer && v.IsNil()
}

// Run runs a rule as one action, after a [Check]. It returns the first impossible answer.
func Run(s *item.Scene, it item.Item, rule func(Act)) error {
	state := progress(s)
	outer, items, monsters := state.Err, state.Items.Mark(), state.Monsters.Mark()
	state.Err = nil
	state.Depth++
	defer func() {
		state.Err = outer
		state.Items.Release(items)
		state.Monsters.Release(monsters)
		if state.Depth--; state.Depth == 0 {
			state.Dead, state.Views = state.Dead[:0], state.Views[:0]
		}
	}()
	rule(Act{Scene: s, Item: it})
	return state.Err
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
func Move(s *item.Scene, it item.Item, rule func(Act) item.Result) (result item.Result, err error) {
	err = Do(s, it, func(a Act) { result = rule(a) })
	return result, err
}

// Spent is the result of an action that took the hero's move.
func Spent(outcome notice.ID) item.Result { return item.Result{Outcome: outcome, Time: true} }

// Free is the result of an action that took no time.
func Free(outcome notice.ID) item.Result { return item.Result{Outcome: outcome} }

// Busy is the result of an action that goes on.
func Busy(outcome notice.ID) item.Result {
	return item.Result{Outcome: outcome, Time: true, Busy: true}
}

func progress(s *item.Scene) *flow.State[item.Item, item.Monster, item.Notice] {
	return flow.Of[item.Item, item.Monster, item.Notice](s)
}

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
