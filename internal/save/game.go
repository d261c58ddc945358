// Package save writes a scene and lists of items as JSON, and reads them back. Package loot is its public front.
//
// It knows only the present format. Package upgrade turns an earlier one into that.
package save

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// contents is the document of a save. Its pointers tell a missing part from an empty one.
type contents struct {
	Rules  *rules.Ruleset `json:"rules"`
	Dice   *savedDice     `json:"dice,omitempty"`
	Memory *item.Memory   `json:"memory"`
	Looks  *item.Looks    `json:"looks"`
	Pack   *[]entry       `json:"pack"`
}

// savedDice is an [rng.Seeded] in which a missing state differs from a state of 0.
type savedDice struct {
	State *uint64 `json:"state,string"`
}

// Encode returns the document of a scene and a list of items. It refuses whatever [Decode] would.
func Encode(s *item.Scene, pack []item.Item) ([]byte, error) {
	if err := checkScene(s); err != nil {
		return nil, err
	}
	own, err := typesOf(pack)
	if err != nil {
		return nil, err
	}
	entries, err := entriesOf(pack, own, s.Rules)
	if err != nil {
		return nil, err
	}
	s.RecordLooks()
	c := contents{Rules: s.Rules, Memory: s.Memory, Looks: &s.Looks, Pack: &entries}
	if dice, ok := s.Dice.(*rng.Seeded); ok {
		c.Dice = &savedDice{&dice.State}
	}
	return json.Marshal(c)
}

func checkScene(s *item.Scene) error {
	if err := s.Validate(); err != nil {
		return err
	}
	if err := cmp.Or(act.CheckIdle(s), Invalid(s.Rules.Validate())); err != nil {
		return err
	}
	if err := act.CheckDeal(s); err != nil {
		return err
	}
	if err := cmp.Or(s.Memory.Validate(s.Rules), checkText(s.Memory)); err != nil {
		return fmt.Errorf("memory: %w", err)
	}
	return nil
}

// Decode puts what a document holds into a scene, and returns its items. The examples are of the game's
// own types of item. After an error, the scene is unchanged.
func Decode(document []byte, s *item.Scene, examples []item.Item) ([]item.Item, error) {
	own, err := typesOf(examples)
	if err != nil {
		return nil, err
	}
	var c contents
	if err := decode(document, &c); err != nil {
		return nil, err
	}
	if err := c.check(); err != nil {
		return nil, err
	}
	pack, err := unpack(*c.Pack, own, c.Rules)
	if err != nil {
		return nil, err
	}
	s.Rules, s.Memory, s.Looks = c.Rules, c.Memory, *c.Looks
	s.RecordLooks()
	switch dice, _ := s.Dice.(*rng.Seeded); {
	case c.Dice == nil:
	case dice == nil:
		s.Dice = rng.New(*c.Dice.State)
	default:
		dice.State = *c.Dice.State
	}
	return pack, nil
}

// check looks at all but the items.
func (c *contents) check() error {
	if part := c.missing(); part != "" {
		return fmt.Errorf("%w: the save lacks its %s", item.ErrInvalid, part)
	}
	if err := c.Memory.Validate(c.Rules); err != nil {
		return fmt.Errorf("memory: %w", err)
	}
	if err := c.Looks.Validate(c.Rules); err != nil {
		return fmt.Errorf("looks: %w", err)
	}
	return nil
}

// missing names a part that every save has and this one lacks, or returns "".
func (c *contents) missing() string {
	switch {
	case c.Rules == nil:
		return "rules"
	case c.Memory == nil:
		return "memory"
	case c.Looks == nil:
		return "looks"
	case c.Pack == nil:
		return "pack"
	case c.Dice != nil && c.Dice.State == nil:
		return "dice's state"
	}
	return ""
}
