// Package marker is the magic marker, a pen that writes scrolls and spellbooks on blank paper.
//
// # Main names
//
//   - [Marker] is the pen, and [New] makes one. Pass it to the Write method of a blank scroll or book.
//   - [Cost] says how much ink a kind takes.
//
// # Writing
//
// The player is asked what to write, and answers with a kind's name, its look, or the player's own
// name for it. Some answers are refused at no cost: blank paper, the Book of the Dead, a novel, and
// the cover of a book that is not identified. Then come two tests:
//
//   - Ink. The cost is a random number in the range that [Cost] gives. If the marker has less than
//     the lowest cost, the hero does not start. If it has less than the cost that is rolled, it
//     dries out and the paper is spoiled.
//   - Skill. A hero who is not sure of the kind succeeds about one time in 15, or in
//     [rules.Writing.ScribeRange] for a wizard. A blind hero must also pass a test of about one in 3.
//     Good luck helps with both, and failing either spoils the paper.
//
// A spoiled scroll is used up, and a spoiled book stays blank. The new item's beatitude is the sum
// of the paper's and the marker's, so a blessing cancels a curse. Writing does not identify the
// kind. [rules.Writing] has the settings.
package marker

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/ink"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

// Kind is the marker's kind in every built-in ruleset.
const Kind item.Kind = "magic marker"

// A Marker is a magic marker. The zero value is a dry one.
type Marker struct {
	// Kind may be left empty, unless the ruleset renames the marker.
	Kind item.Kind `json:"kind,omitempty"`

	item.State

	// Charges is the amount of ink left.
	Charges int `json:"charges,omitempty"`

	// Recharged is the number of times that the marker has been charged. Only the first adds ink.
	Recharged int `json:"recharged,omitempty"`
}

// New returns an uncursed marker with [rules.Writing.NewCharges] of ink.
func New(s *item.Scene) (Marker, error) {
	if err := s.Validate(); err != nil {
		return Marker{}, err
	}
	if s.Rules.Writing.Marker.Kind == "" {
		return Marker{}, act.Unsupported(s.Rules, "markers")
	}
	return Marker{Kind: s.Rules.Writing.Marker.Kind, Charges: shared.Span(s.Dice, s.Rules.Writing.NewCharges)}, nil
}

// Cost returns the least and the most ink that writing a kind can take. Both are 0 if it cannot
// be written.
func Cost(r *rules.Ruleset, t item.Type) (least, most int) {
	if r == nil {
		return 0, 0
	}
	half := ink.Cost(r, t) / 2
	return half, max(2*half-1, 0)
}

// Type returns the marker's class and kind.
func (m *Marker) Type() item.Type {
	if m == nil {
		return item.Type{}
	}
	return item.Marker.Of(cmp.Or(m.Kind, Kind))
}

// Meter returns Charges and Recharged.
func (m *Marker) Meter() (charges, recharged int) {
	if m == nil {
		return 0, 0
	}
	return m.Charges, m.Recharged
}

// Validate returns an error if the ruleset lacks the kind, or if a field has an impossible value.
func (m *Marker) Validate(r *rules.Ruleset) error {
	if m == nil {
		return act.ErrNilItem
	}
	if r == nil {
		return act.ErrNilRules
	}
	if r.Find(m.Type()) == nil {
		return act.UnknownKind(r, m.Type())
	}
	return cmp.Or(act.CheckFigure(m, "charges", m.Charges), act.CheckFigure(m, "chargings", m.Recharged), act.CheckSingle(m))
}

// Charge adds ink, as a scroll of charging with the beatitude power would. An uncursed power adds
// 10 to 20 charges, and a blessed one 15 to 30. A total below 50 is raised to 50. With a blessed
// power, a total above 50 is raised to at least 75.
//
// That works only once. A cursed power always drains the marker, unless the marker is blessed.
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
			a.Tell(act.If(m.Charges < 3, ids.GearUnchangedDry, ids.GearUnchanged))
		default:
			shared.Restock(a, &m.Charges, power)
		}
	})
}
