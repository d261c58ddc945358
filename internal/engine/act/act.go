// Package act is the runtime of an action. It checks the arguments, lends the scene's lists, sends
// events, asks questions, and keeps the first error. It holds no rule of the game: the rules that
// classes share are in package shared, and what each event means is in package table.
//
// [Do] runs an action on an item, [Alone] runs one that has no item, and [Move] runs one that has a
// result for the hero's turn. [Consult] answers a question.
package act

import (
	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// An Act is a running action, seen from one item or creature. The events that it sends
// are about that one; [Act.On], [Act.To] and [Act.At] give the view from another.
type Act struct {
	*item.Scene
	Item item.Item
	view view
	// cause may be nil.
	cause *Cause
}

// Do checks the scene and the item, and then runs a rule as one action. It returns the first
// error that the rule reports.
func Do(s *item.Scene, it item.Item, rule func(Act)) error {
	if err := Check(s, it); err != nil {
		return err
	}
	return run(Act{Scene: s, Item: it}, rule)
}

// Alone is [Do] for an action that has no item.
func Alone(s *item.Scene, rule func(Act)) error {
	if err := s.Validate(); err != nil {
		return err
	}
	return run(Act{Scene: s}, rule)
}

// Move is [Do] for an action of the hero's, which has a result.
func Move(s *item.Scene, it item.Item, rule func(Act) item.Result) (result item.Result, err error) {
	err = Do(s, it, func(a Act) { result = rule(a) })
	return result, err
}

// Consult is [Alone] for a question that needs the scene's lists. The rule rolls, sends and changes
// nothing, so it may run while an action is paused.
func Consult(s *item.Scene, rule func(Act)) error {
	if err := CheckQuestion(s); err != nil {
		return err
	}
	return run(Act{Scene: s}, rule)
}

// run gives the rule its own share of the scene's bookkeeping, since actions nest.
func run(a Act, rule func(Act)) error {
	state := progress(a.Scene)
	outer, lent := state.Err, state.Mark()
	state.Err = nil
	state.Depth++
	defer func() {
		state.Err = outer
		state.Release(lent)
		if state.Depth--; state.Depth == 0 {
			state.Roll.Reset()
			state.Energy = flow.Change{}
		}
	}()
	rule(a)
	return state.Err
}

type progression = flow.State[item.Item, item.Monster]

func progress(s *item.Scene) *progression { return flow.Of[item.Item, item.Monster](s) }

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

// BookRow is [rules.Books.Find], but first tries the row that it found last. A study asks for the same one
// at each of its many turns.
func (a Act) BookRow(kind item.Kind) *rules.BookRow {
	rows, last := a.Rules.Books.Rows, &progress(a.Scene).BookRow
	if *last < len(rows) && rows[*last].Kind == kind {
		return &rows[*last]
	}
	for i := range rows {
		if rows[i].Kind == kind {
			*last = i
			return &rows[i]
		}
	}
	return nil
}

// If returns yes if the condition holds, and otherwise no.
func If[T comparable](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
