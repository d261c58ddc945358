package event

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// Confirm asks the player a yes-or-no question.
type Confirm struct {
	item.Notice

	Yes bool // Reply: the default is true.
}

// Validate accepts either answer.
func (*Confirm) Validate() error { return nil }

// Decline answers no.
func (e *Confirm) Decline() { e.Yes = false }

// PickPoint asks the player to choose a square. The rule decides what an unsuitable one does.
type PickPoint struct {
	item.Notice

	// A square is in range if its DistanceSquared from At is less than RangeSquared, and its Moves from At are at
	// most MaxMoves. 0 is no limit.
	RangeSquared int

	MaxMoves int

	Point *item.Point // Reply: the default, nil, cancels.
}

// Validate accepts any square.
func (*PickPoint) Validate() error { return nil }

// Decline cancels.
func (e *PickPoint) Decline() { e.Point = nil }

// PickDirection asks the player which way to aim the spell About. Cancelling stops the spell only with
// [rules.Casting.AimFirst]; see [item.Hero.Facing].
type PickDirection struct {
	item.Notice

	// Reply: one step in any of eight directions, or zero to aim at the hero. The default, nil, cancels.
	Direction *item.Point

	Slope Slope // Reply: set it in place of a Direction.
}

// Validate refuses more than one step, and an unknown slope.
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

// PickLevel asks the player to choose a dungeon level, which need not exist.
type PickLevel struct {
	item.Notice

	Level *int // Reply: the default, nil, cancels.
}

// Validate accepts any level.
func (*PickLevel) Validate() error { return nil }

// Decline cancels.
func (e *PickLevel) Decline() { e.Level = nil }

// PickItems asks the player to choose up to Max of the Candidates.
type PickItems struct {
	item.Notice
	Candidates []item.Item
	Max        int

	// Reply: the default is the first Max candidates, and an empty list cancels. Items beyond Max are ignored.
	Picked []item.Item
}

// Validate refuses an item that is no candidate, or is picked twice.
func (e *PickItems) Validate() error {
	picked := e.Picked[:min(len(e.Picked), max(e.Max, 0))]
	offered := map[item.Item]bool{} // has a key for each pick
	for i, it := range picked {
		if _, again := offered[it]; again {
			return fmt.Errorf("%w to %s: pick %d repeats an earlier one", item.ErrAnswer, e.ID, i)
		}
		offered[it] = false
	}
	for _, it := range e.Candidates {
		if _, isPick := offered[it]; isPick {
			offered[it] = true
		}
	}
	if i := slices.IndexFunc(picked, func(it item.Item) bool { return !offered[it] }); i >= 0 {
		return fmt.Errorf("%w to %s: pick %d is not among the candidates", item.ErrAnswer, e.ID, i)
	}
	return nil
}

// Decline picks nothing.
func (e *PickItems) Decline() { e.Picked = nil }

// PickOne asks the player to choose one of the Options.
type PickOne struct {
	item.Notice
	Options []Option

	Choice Option // Reply: the default is the first option, and "" cancels.
}

// An Option is an answer to a [PickOne]: Contents, Cover or an [item.Ward].
type Option string

// These are the parts of a book that can be studied.
const (
	Contents Option = "contents"
	Cover    Option = "cover"
)

// Validate refuses a choice that is neither empty nor an option.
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

// Text asks the player to type what to write, or which monster to wipe out. Letter case and spacing do not matter.
type Text struct {
	item.Notice

	// Reply: what the player typed. The default declines. That is "" for writing, but None for genocide, where ""
	// only wastes one try.
	Answer string

	// Reply: set Escaped if the player pressed Escape. In some rulesets genocide then asks again.
	Escaped bool
}

// Validate refuses an answer that is longer than [MaxText].
func (e *Text) Validate() error { return checkLength(e.ID, e.Answer) }

// Decline restores the default answer.
func (e *Text) Decline() {
	e.Answer, e.Escaped = None, false
	if e.ID == notice.AskWrite {
		e.Answer = ""
	}
}

// OfferName asks the player for a nickname for the unidentified kind of Item.
type OfferName struct {
	item.Notice

	// Reply: the default is none. It goes into item.Memory.Names.
	Name string
}

// Validate refuses a name that is longer than [MaxText].
func (e *OfferName) Validate() error { return checkLength(e.ID, e.Name) }

// Decline gives no name.
func (e *OfferName) Decline() { e.Name = "" }

func checkLength(id notice.ID, text string) error {
	if len(text) > MaxText {
		return fmt.Errorf("%w to %s: %d bytes, over the limit of %d", item.ErrAnswer, id, len(text), MaxText)
	}
	return nil
}
