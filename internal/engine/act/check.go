package act

import (
	"errors"
	"fmt"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// The errors for a missing argument.
var (
	ErrNilRules = fmt.Errorf("%w: nil rules", item.ErrInvalid)
	ErrNilItem  = fmt.Errorf("%w: nil item", item.ErrInvalid)
)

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

// CheckQuestion is [item.Scene.Validate] for a question that changes nothing, which may be asked while an
// action is paused.
func CheckQuestion(s *item.Scene) error {
	err := s.Validate()
	if errors.Is(err, item.ErrPaused) {
		return s.Hero.Validate()
	}
	return err
}

// CheckIdle returns [item.ErrPaused] if an action of the scene is under way, whether or not it is paused.
func CheckIdle(s *item.Scene) error {
	if state := progress(s); state.Depth > 0 || state.Paused > 0 {
		return fmt.Errorf("%w, or is in the middle of an event", item.ErrPaused)
	}
	return nil
}

// CheckDeal reports looks that were dealt under other rules than the scene's.
func CheckDeal(s *item.Scene) error {
	if err := s.Looks.Validate(s.Rules); err != nil {
		return fmt.Errorf("looks: %w; deal again, with Scene.Deal, after setting or changing Rules", err)
	}
	return nil
}

// Gone returns the error for an item that has been used up or destroyed.
func Gone(it item.Item) error { return fmt.Errorf("%w: %s", item.ErrGone, it.Type()) }

// UnknownKind returns the error for a kind that the ruleset lacks.
func UnknownKind(r *rules.Ruleset, t item.Type) error {
	for _, row := range r.Rows(t.Class) {
		if strings.EqualFold(string(row.Kind), Tidy(string(t.Kind))) {
			return fmt.Errorf("%w: %s has no %s %q, but has %q", item.ErrUnknownKind, r.Name, t.Class, t.Kind, row.Kind)
		}
	}
	return fmt.Errorf("%w: %s has no %s %q", item.ErrUnknownKind, r.Name, t.Class, t.Kind)
}

// Invalid returns the error for an impossible figure of an item.
func Invalid(t item.Type, field string, value int) error {
	return fmt.Errorf("%w: %s with %s %d", item.ErrInvalid, t, field, value)
}

// Unsupported returns the error for a mechanic that the ruleset lacks.
func Unsupported(r *rules.Ruleset, mechanic string) error {
	return fmt.Errorf("%w: %s has no %s", item.ErrUnsupported, r.Name, mechanic)
}

// CheckSingle is [item.State.Check] for an item that does not stack.
func CheckSingle(it item.Item) error {
	state := it.Common()
	if state.Count > 1 {
		return Invalid(it.Type(), "count", state.Count)
	}
	return state.Check()
}

// MaxFigure bounds fuel, charges, turns and the like, so that sums of them fit a 32-bit int.
const MaxFigure = 1 << 29

// CheckFigure reports a figure of an item that is negative or beyond [MaxFigure].
func CheckFigure(it item.Item, field string, value int) error {
	if value < 0 || value > MaxFigure {
		return Invalid(it.Type(), field, value)
	}
	return nil
}

// CheckTurns reports a negative number of turns.
func CheckTurns(turns int) error {
	if turns < 0 {
		return fmt.Errorf("%w: %d turns", item.ErrInvalid, turns)
	}
	return nil
}

// CheckMonster reports a nil monster, or an impossible item in its pack.
func CheckMonster(r *rules.Ruleset, m *item.Monster) error {
	if m == nil {
		return fmt.Errorf("%w: nil monster", item.ErrInvalid)
	}
	return CheckAll(r, m.Pack)
}

// CheckAll validates the items of a list, passing over those that are nil or gone.
func CheckAll(r *rules.Ruleset, items []item.Item) error {
	for _, it := range items {
		if !Absent(it) {
			if err := it.Validate(r); err != nil {
				return err
			}
		}
	}
	return nil
}

// CheckMonsters validates the packs of the scene's monsters.
func (a Act) CheckMonsters() error {
	monsters := a.Monsters()
	for i := range monsters {
		if err := CheckAll(a.Rules, monsters[i].Pack); err != nil {
			return err
		}
	}
	return nil
}

// Refuse reports err, and whether there is one. A rule uses it for a check that needs the
// running action, before it rolls or changes anything.
func (a Act) Refuse(err error) bool {
	a.Report(err)
	return err != nil
}

// Lacks is [Act.Refuse] for a mechanic that the ruleset may not have.
func (a Act) Lacks(has bool, mechanic string) bool {
	return !has && a.Refuse(Unsupported(a.Rules, mechanic))
}

// IsNil reports whether an interface value, such as an item or an event, is nil or holds a nil pointer.
func IsNil[I any](value I) bool { return flow.IsNil(value) }
