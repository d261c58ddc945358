package event

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// Confirm asks the player yes or no.
type Confirm struct {
	item.Notice

	// Reply; the preset is yes.
	Yes bool
}

// Validate accepts either answer.
func (*Confirm) Validate() error { return nil }

// Decline answers no.
func (e *Confirm) Decline() { e.Yes = false }

// PickPoint asks the player for a square. Any square is a possible answer: one that is out of
// range or unfit has the consequences that the rule gives it.
type PickPoint struct {
	item.Notice

	// RangeSquared, if not 0, is the [item.Point.DistanceSquared] from At, the hero's square, that
	// the square must be less than.
	RangeSquared int

	// MaxMoves, if not 0, is the most [item.Point.Moves] that the square may be from At.
	MaxMoves int

	// Reply; the preset is nil, which cancels.
	Point *item.Point
}

// Validate accepts any square.
func (*PickPoint) Validate() error { return nil }

// Decline cancels.
func (e *PickPoint) Decline() { e.Point = nil }

// PickDirection asks the player which way to aim the spell About. Cancelling does not stop the spell: see
// [item.Hero.Facing].
type PickDirection struct {
	item.Notice

	// Reply: the step to one of the eight neighbors, or the zero point for the hero. The preset is nil, which cancels.
	Direction *item.Point

	// Reply: [Up] or [Down], in place of a Direction.
	Slope Slope
}

// Validate reports a direction that is more than one step, and an unknown slope.
func (e *PickDirection) Validate() error {
	switch {
	case e.Slope != "" && e.Slope != Up && e.Slope != Down:
		return fmt.Errorf("%w to %s: slope %q", item.ErrAnswer, e.ID, e.Slope)
	case e.Direction != nil && e.Direction.DistanceSquared(item.Point{}) > 2:
		return fmt.Errorf("%w to %s: %v is no step to a neighbor", item.ErrAnswer, e.ID, *e.Direction)
	}
	return nil
}

// Decline cancels.
func (e *PickDirection) Decline() { e.Direction, e.Slope = nil, "" }

// PickLevel asks the player for a dungeon level. What an odd one means is the game's business.
type PickLevel struct {
	item.Notice

	// Reply; the preset is nil, which cancels.
	Level *int
}

// Validate accepts any level.
func (*PickLevel) Validate() error { return nil }

// Decline cancels.
func (e *PickLevel) Decline() { e.Level = nil }

// PickItems asks the player for up to Max of the Candidates.
type PickItems struct {
	item.Notice
	Candidates []item.Item
	Max        int

	// Reply; the preset is the first Max candidates. Any beyond Max are ignored, and none
	// cancels.
	Picked []item.Item
}

// Validate reports a picked item that is no candidate, or is picked twice.
func (e *PickItems) Validate() error {
	picked := e.Picked[:min(len(e.Picked), max(e.Max, 0))]
	for i, it := range picked {
		switch {
		case !slices.Contains(e.Candidates, it):
			return fmt.Errorf("%w to %s: pick %d is not among the candidates", item.ErrAnswer, e.ID, i)
		case slices.Contains(picked[:i], it):
			return fmt.Errorf("%w to %s: pick %d repeats an earlier one", item.ErrAnswer, e.ID, i)
		}
	}
	return nil
}

// Decline picks nothing.
func (e *PickItems) Decline() { e.Picked = nil }

// PickOne asks the player for one of the Options.
type PickOne struct {
	item.Notice
	Options []Option

	// Reply; the preset is the first option, and "" cancels.
	Choice Option
}

// An Option is a possible answer to [PickOne]: one of those below, or an [item.Ward].
type Option string

// The parts of a book that can be studied.
const (
	Contents Option = "contents"
	Cover    Option = "cover"
)

// Validate reports a choice that is no option.
func (e *PickOne) Validate() error {
	if e.Choice != "" && !slices.Contains(e.Options, e.Choice) {
		return fmt.Errorf("%w to %s: %q is not among %q", item.ErrAnswer, e.ID, e.Choice, e.Options)
	}
	return nil
}

// Decline cancels.
func (e *PickOne) Decline() { e.Choice = "" }

// MaxText is the length in bytes of the longest answer to [Text] or [OfferName].
const MaxText = 4096

// None is the [Text.Answer] with which a player declines to name a monster.
const None = "none"

// Text asks the player to type something. Letter case and spacing do not matter.
type Text struct {
	item.Notice

	// Reply; the preset declines. It is [None] for genocide, where an empty answer only
	// wastes a try, and empty for writing.
	Answer string

	// Reply: the player pressed Escape. Before 3.6, genocide then asks again.
	Escaped bool
}

// Validate reports an answer that is longer than [MaxText].
func (e *Text) Validate() error { return checkLength(e.ID, e.Answer) }

// Decline restores the preset.
func (e *Text) Decline() {
	e.Answer, e.Escaped = None, false
	if e.ID == notice.AskWrite {
		e.Answer = ""
	}
}

// OfferName lets the player name the kind of Item, which is not identified.
type OfferName struct {
	item.Notice

	// Reply; the preset is "", which leaves it unnamed. The library stores any other in
	// [item.Memory.Names].
	Name string
}

// Validate reports a name that is longer than [MaxText].
func (e *OfferName) Validate() error { return checkLength(e.ID, e.Name) }

// Decline gives no name.
func (e *OfferName) Decline() { e.Name = "" }

func checkLength(id notice.ID, text string) error {
	if len(text) > MaxText {
		return fmt.Errorf("%w to %s: %d bytes, over the limit of %d", item.ErrAnswer, id, len(text), MaxText)
	}
	return nil
}
