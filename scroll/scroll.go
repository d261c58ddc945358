package scroll

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Scroll is a stack of one or more scrolls of a kind. Scroll{Kind: Fire} is a single uncursed
// scroll of fire.
type Scroll struct {
	Kind item.Kind `json:"kind"`

	item.State

	// Handled reports that an uncursed scroll of scare monster has been picked up once; see PickUp.
	Handled bool `json:"handled,omitempty"`

	Origin Origin `json:"origin,omitempty"`

	// Ward is the magic sign that a scroll of ward draws. Only dNetHack has that scroll.
	Ward item.Ward `json:"ward,omitempty"`
}

// An Origin is where a scroll of mail comes from.
type Origin string

// The origins.
const (
	Delivered Origin = ""
	Stale     Origin = "stale"   // wished for, or left by an earlier hero
	Written   Origin = "written" // made with a marker
)

// Type returns the scroll's class and kind.
func (c *Scroll) Type() item.Type {
	if c == nil {
		return item.Type{}
	}
	return item.Scroll.Of(c.Kind)
}

// Validate returns an error if the stack is impossible under the rules.
func (c *Scroll) Validate(r *rules.Ruleset) error {
	if c == nil {
		return act.ErrNilItem
	}
	if r == nil {
		return act.ErrNilRules
	}
	switch {
	case r.Scrolls.Find(c.Kind) == nil:
		return act.UnknownKind(r, c.Type())
	case c.Origin != Delivered && c.Origin != Stale && c.Origin != Written:
		return fmt.Errorf("%w: %s with origin %q", item.ErrInvalid, c.Type(), c.Origin)
	}
	return c.Check()
}

// row returns the row of a scroll that is valid.
func (c *Scroll) row(s *item.Scene) *rules.ScrollRow { return s.Rules.Scrolls.Find(c.Kind) }
