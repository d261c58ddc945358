package loot

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// format is what this release writes. It rises only if an earlier format changes its meaning.
const format = 1

// A Save is the library's part of a game at one moment: the ruleset with its house rules,
// the memory with any study, the looks, a pack, and the dice if they are [rng.Seeded].
// The hero and the place are the game's to save.
//
// It is plain data without methods for encoding, so it goes through encoding/json or
// encoding/gob alone, as a field, or embedded. It shares nothing with the scene, which
// also makes it a checkpoint to return to. Every later release can restore it.
type Save struct {
	// Format is the version of Contents.
	Format int `json:"format"`

	// Contents is a JSON document, which only [Save.Restore] should read.
	Contents json.RawMessage `json:"contents"`
}

// contents is a save of format 1. The rules are kept whole and read over NetHack 5.0.0,
// so a switch that a later release adds gets the value that behaves as this release does.
type contents struct {
	Rules  json.RawMessage `json:"rules"`
	Dice   *rng.Seeded     `json:"dice,omitempty"`
	Memory *item.Memory    `json:"memory"`
	Looks  item.Looks      `json:"looks"`
	Pack   []entry         `json:"pack"`
}

// NewSave saves a scene and a pack between two actions. It refuses whatever
// [Save.Restore] would, and a scene that is paused at a prompt.
//
// An item of a game's own type is saved as encoding/json writes it, under the name that
// the type has in its package.
func NewSave(s *item.Scene, pack []item.Item) (Save, error) {
	if err := s.Validate(); err != nil {
		return Save{}, err
	}
	if err := invalid(s.Rules.Validate()); err != nil {
		return Save{}, err
	}
	own, err := typesOf(pack)
	if err != nil {
		return Save{}, err
	}
	c := contents{Memory: s.Memory, Looks: s.Looks}
	c.Dice, _ = s.Dice.(*rng.Seeded)
	if c.Pack, err = Pack(pack).entries(own); err != nil {
		return Save{}, err
	}
	if c.Rules, err = json.Marshal(s.Rules); err != nil {
		return Save{}, err
	}
	save := Save{Format: format}
	if save.Contents, err = json.Marshal(c); err != nil {
		return Save{}, err
	}
	// Restoring is the check that matters, and shows whether a game's own types survive JSON.
	if _, err := save.Restore(new(item.Scene), pack...); err != nil {
		return Save{}, err
	}
	return save, nil
}

// Restore puts the saved rules, memory, looks and dice into a scene, which may be a zero
// one, and returns the saved pack. It leaves the rest of the scene alone. If the scene
// already has [rng.Seeded] dice they are set in place, so whatever shares them goes on
// sharing them.
//
// If the pack had items of a game's own types, pass an example of each, such as &Sword{}.
//
// The scene gets a new Rules and Memory, so a pointer to the old ones is stale.
//
// On an error nothing has changed. The cause is [item.ErrNewerSave], [item.ErrUnknownKind],
// [item.ErrPaused], or [item.ErrInvalid] for a save that is damaged or impossible.
func (v Save) Restore(s *item.Scene, examples ...item.Item) (Pack, error) {
	switch err := s.Validate(); {
	case s == nil, errors.Is(err, item.ErrPaused):
		return nil, err
	case v.Format > format:
		return nil, fmt.Errorf("%w: it has format %d, and this one reads up to %d", item.ErrNewerSave, v.Format, format)
	case v.Format < 1:
		return nil, fmt.Errorf("%w: not a save: it has format %d", item.ErrInvalid, v.Format)
	}
	own, err := typesOf(examples)
	if err != nil {
		return nil, err
	}
	var c contents
	if err := decode(v.Contents, &c); err != nil {
		return nil, err
	}
	if c.Rules == nil || c.Memory == nil {
		return nil, fmt.Errorf("%w: the save lacks its rules or its memory", item.ErrInvalid)
	}
	// The game may have indented its file, which must not count against the limit of a ruleset.
	compact, _ := json.Marshal(c.Rules)
	r, err := rules.Parse(compact)
	if err != nil {
		return nil, invalid(err)
	}
	pack, err := unpack(c.Pack, own)
	if err != nil {
		return nil, err
	}
	if err := checkState(r, c.Memory, c.Looks, pack); err != nil {
		return nil, err
	}
	s.Rules, s.Memory, s.Looks = r, c.Memory, c.Looks
	switch dice, _ := s.Dice.(*rng.Seeded); {
	case c.Dice == nil:
	case dice == nil:
		s.Dice = c.Dice
	default:
		*dice = *c.Dice
	}
	return pack, nil
}

func checkState(r *rules.Ruleset, memory *item.Memory, looks item.Looks, pack Pack) error {
	if err := memory.Validate(r); err != nil {
		return fmt.Errorf("memory: %w", err)
	}
	if err := looks.Validate(r); err != nil {
		return fmt.Errorf("looks: %w", err)
	}
	return pack.Validate(r)
}
