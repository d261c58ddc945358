// Package marker is the magic marker and its ink. The writing itself is done by the Write
// method of a blank book or scroll, which takes a [Marker].
//
// # Writing
//
// The player is asked for a kind, by its name, its appearance or the player's own name for it.
// Blank paper, the Book of the Dead, a novel, and an unknown book asked for by its cover are
// refused at no cost. Then:
//
//   - Ink. The cost is even over the range that [Cost] gives. With less than the least of it the
//     hero does not start. If the marker dries out halfway, the paper is spoiled.
//   - Skill. A hero who is not sure of the kind must win a luck roll of 15, or of
//     [rules.Writing.ScribeRange] for a wizard. A blind hero must also win one of 3. Losing either
//     spoils the paper.
//
// A spoiled scroll is used up; a book stays blank. The new item's beatitude is the sum of the
// paper's and the marker's, and writing does not identify it. The switches are in [rules.Writing].
package marker

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/ink"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// Kind is the marker's kind in every built-in ruleset.
const Kind item.Kind = "magic marker"

// A Marker is a magic marker. The zero value is a dry one.
type Marker struct {
	// Kind may be left empty, unless the ruleset renames the marker.
	Kind item.Kind `json:"kind,omitempty"`

	item.State

	Charges int `json:"charges,omitempty"`

	// Recharged counts the chargings. A marker takes only one.
	Recharged int `json:"recharged,omitempty"`
}

// New returns an uncursed marker with [rules.Writing.NewCharges] of ink.
func New(s *item.Scene) (Marker, error) {
	if err := s.Validate(); err != nil {
		return Marker{}, err
	}
	return Marker{Kind: s.Rules.Writing.Marker.Kind, Charges: shared.Span(s.Dice, s.Rules.Writing.NewCharges)}, nil
}

// Cost returns the least and the most ink that writing a kind can take. Both are 0 if it cannot
// be written.
func Cost(r *rules.Ruleset, t item.Type) (least, most int) {
	half := ink.Cost(r, t) / 2
	return half, max(2*half-1, 0)
}

// Type returns the marker's class and kind.
func (m *Marker) Type() item.Type { return item.Marker.Of(cmp.Or(m.Kind, Kind)) }

// Meter returns Charges and Recharged.
func (m *Marker) Meter() (charges, recharged int) { return m.Charges, m.Recharged }

// Validate reports an unknown kind or an impossible figure.
func (m *Marker) Validate(r *rules.Ruleset) error {
	if r == nil {
		return act.ErrNilRules
	}
	if r.Find(m.Type()) == nil {
		return act.UnknownKind(r, m.Type())
	}
	return cmp.Or(act.CheckFigure(m, "charges", m.Charges), act.CheckFigure(m, "chargings", m.Recharged), act.CheckSingle(m))
}

// Charge refills the marker from a source with that beatitude. An uncursed source adds 10 to 20
// charges and a blessed one 15 to 30, and the total is raised to 50, or by a blessed source past 50
// to 75. That works once: afterwards only a cursed source does anything, which drains the marker
// unless it is blessed.
func (m *Marker) Charge(s *item.Scene, power item.Beatitude) error {
	if err := power.Validate(); err != nil {
		return err
	}
	return act.Do(s, m, func(a act.Act) {
		again := m.Recharged > 0
		shared.CountCharging(a, &m.Recharged)
		switch {
		case power == item.Cursed:
			shared.Drain(a, &m.Charges)
		case again:
			act.Set(a, &m.Recharged, 1, event.AspectCharges)
			a.Tell(act.If(m.Charges < 3, notice.GearUnchangedDry, notice.GearUnchanged))
		default:
			shared.Restock(a, &m.Charges, power)
		}
	})
}
