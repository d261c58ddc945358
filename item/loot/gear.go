package loot

import (
	"fmt"
	"reflect"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/formula"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// This file makes and stacks the items of a game's own classes.

// maxCharges is the most that [item.Gear.Validate] allows.
const maxCharges = 1 << 15

// newGear makes an item of one of the game's own classes. Without a kind, it chooses one.
func newGear(s *item.Scene, class *rules.ClassRow, kind item.Kind) (item.Item, error) {
	row := class.Find(kind)
	switch {
	case row != nil:
	case kind != "":
		return nil, act.UnknownKind(s.Rules, class.Class.Of(kind))
	default:
		if row = randomGear(s, class); row == nil {
			return nil, shared.NoneFound(s, class.Class)
		}
	}
	gear := &item.Gear{Class: class.Class, Kind: row.Kind}
	gear.Beatitude = shared.NewBeatitude(s.Dice, class.Beatitudes)
	if class.Use == rules.Charged {
		charges, err := formula.Parse(string(row.Charges))
		if err != nil {
			return nil, fmt.Errorf("%w: the charges of %s: %w", rules.ErrInvalidRuleset, gear.Type(), err)
		}
		values := formula.Values{Level: s.Hero.Level, Blessing: gear.Beatitude.Sign()}
		gear.Charges = min(max(charges.Roll(s.Dice, values), 0), maxCharges)
	}
	return gear, nil
}

// randomGear chooses a kind that is found at the scene's depth, or returns nil.
func randomGear(s *item.Scene, class *rules.ClassRow) *rules.GearRow {
	weights := make([]int, len(class.Rows))
	for i := range class.Rows {
		weights[i] = shared.FrequencyAt(&class.Rows[i].Row, s.Place.Depth)
	}
	if i := rng.Pick(s.Dice, weights); i >= 0 {
		return &class.Rows[i]
	}
	return nil
}

// isOwn reports whether a type is a kind of one of the game's own classes.
func isOwn(r *rules.Ruleset, t item.Type) bool { return r.Class(t.Class).Find(t.Kind) != nil }

// isConsumed reports whether a type is a kind of the game's own that stacks, and is used up.
func isConsumed(r *rules.Ruleset, t item.Type) bool { return usageOf(r, t) == rules.Consumed }

// joinGear moves more into the stack if the hero cannot tell them apart, and reports whether it did.
func joinGear(s *item.Scene, stack, more *item.Gear) bool {
	if !isConsumed(s.Rules, stack.Type()) || stack.Artifact || stack.Lit || more.Quantity() > item.MaxCount-stack.Quantity() {
		return false
	}
	if !shared.Alike(s, stack.Type(), &stack.State, more.State) || !alikeGear(stack, more) {
		return false
	}
	shared.Absorb(&stack.State, &more.State)
	stack.Known.Details = stack.Known.Details || more.Known.Details
	stack.Known.Proof = stack.Known.Proof || more.Known.Proof
	return true
}

// alikeGear reports whether two items are equal apart from their states.
func alikeGear(a, b *item.Gear) bool {
	twin := *b
	twin.State = a.State
	if len(a.Traits) == 0 && len(b.Traits) == 0 {
		twin.Traits = a.Traits
	}
	return reflect.DeepEqual(*a, twin)
}
