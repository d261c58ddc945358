package loot

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/upgrade"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

const format = upgrade.Format

// A Save holds the library's part of a game at one moment:
//
//   - the ruleset, with any changes that the game has made to it;
//   - the hero's memory, with any study in progress;
//   - the shuffled looks;
//   - a list of items;
//   - the dice, if they are [rng.Seeded].
//
// The game saves the hero and the place itself. Decode them into new values, since JSON and gob leave
// zero fields out, and so would not reset those of a value that has been used.
//
// A Save is plain data with no encoding methods. It goes through encoding/json or encoding/gob alone,
// as a field, or embedded in a struct. If that struct has a "format" key of its own or embeds a
// second save, give the Save a field name instead.
//
// A Save shares nothing with the scene, so it also serves as a checkpoint for undo. Every later
// release can restore it.
type Save struct {
	// Format is the version of Contents.
	Format int `json:"format"`

	// Contents is a JSON document, which only [Save.Restore] should read.
	Contents json.RawMessage `json:"contents"`
}

// contents is a save of format 1. The rules are kept whole and read over NetHack 5.0.0,
// so a switch that a later release adds gets the value that behaves as this release does.
type contents struct {
	Rules  json.RawMessage `json:"rules,omitempty"`
	Dice   *savedDice      `json:"dice,omitempty"`
	Memory *item.Memory    `json:"memory"`
	Looks  *item.Looks     `json:"looks"`

	// Pack is left encoded, to tell the null of an empty pack from a missing key.
	Pack json.RawMessage `json:"pack"`
}

// savedDice is an [rng.Seeded] in which a missing state differs from a state of 0.
type savedDice struct {
	State *uint64 `json:"state,string"`
}

// NewSave saves a scene and a list of items, which is usually the hero's pack. Call it between two
// actions. Inside an event, or while an action is paused at a prompt, it fails with [item.ErrPaused].
//
// An item that is listed twice is saved once. An item of a game's own type is saved as encoding/json
// writes it, under the name that the type has in its package. Fields of the game's own that JSON leaves
// out are not saved. Neither are dice of any type but [rng.Seeded].
//
// NewSave refuses whatever [Save.Restore] would. It also fails with [item.ErrInvalid] if a field of
// the library's would not come back as it is. That happens if:
//
//   - a name is not valid UTF-8;
//   - a game's type embeds one of the library's items, and hides a field of it behind a JSON key of
//     its own, such as "name" or "weight".
func NewSave(s *item.Scene, pack []item.Item) (Save, error) {
	if err := s.Validate(); err != nil {
		return Save{}, err
	}
	if err := act.CheckIdle(s); err != nil {
		return Save{}, err
	}
	c := contents{Memory: s.Memory, Looks: &s.Looks}
	if dice, ok := s.Dice.(*rng.Seeded); ok {
		c.Dice = &savedDice{&dice.State}
	}
	start, err := openingOf(s.Rules)
	if err != nil {
		return Save{}, err
	}
	if err := act.CheckDeal(s); err != nil {
		return Save{}, err
	}
	s.RecordLooks()
	if err := cmp.Or(s.Memory.Validate(s.Rules), checkText(s.Memory)); err != nil {
		return Save{}, fmt.Errorf("memory: %w", err)
	}
	if c.Pack, err = encodePack(pack, s.Rules); err != nil {
		return Save{}, err
	}
	data, err := json.Marshal(c)
	if err != nil {
		return Save{}, err
	}
	return Save{Format: format, Contents: start.join(data)}, nil
}

func encodePack(pack Pack, r *rules.Ruleset) ([]byte, error) {
	own, err := typesOf(pack)
	if err != nil {
		return nil, err
	}
	entries, err := pack.entries(own, r)
	if err != nil {
		return nil, err
	}
	return json.Marshal(entries)
}

// Restore puts the saved rules, memory, looks and dice into a scene, and returns the saved items. The
// scene may be a zero one. Restore leaves its other fields alone. The scene gets a new Rules and a new
// Memory, so any pointer to the old ones is stale.
//
// If the save has items of a game's own types, pass an example of each type, such as &Sword{}.
//
// If the scene already has [rng.Seeded] dice, Restore sets them in place, so that whatever shares them
// goes on sharing them. If the save has no dice, the scene keeps its own. A zero scene then has none:
// set its Dice before the next action.
//
// After an error, nothing has changed. The cause is one of these:
//
//   - [item.ErrNewerSave] if a later release wrote the save in a later format;
//   - [item.ErrUnknownKind] if the ruleset lacks a kind, or an example is missing;
//   - [item.ErrPaused] inside an event, or while an action is paused;
//   - [item.ErrInvalid] if the save is damaged or holds an impossible value.
func (v Save) Restore(s *item.Scene, examples ...item.Item) (Pack, error) {
	if s == nil {
		return nil, s.Validate()
	}
	if err := cmp.Or(act.CheckIdle(s), v.checkFormat()); err != nil {
		return nil, err
	}
	own, err := typesOf(examples)
	if err != nil {
		return nil, err
	}
	if v.Format < format {
		if v.Contents, err = upgrade.Save(v.Contents); err != nil {
			return nil, invalid(err)
		}
	}
	c, r, err := readContents(v.Contents)
	if err != nil {
		return nil, err
	}
	pack, err := c.open(r, own)
	if err != nil {
		return nil, err
	}
	s.Rules, s.Memory, s.Looks = r, c.Memory, *c.Looks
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

func (v Save) checkFormat() error {
	switch {
	case v.Format > format:
		return fmt.Errorf("%w: it has format %d, and this one reads up to %d", item.ErrNewerSave, v.Format, format)
	case v.Format == 0 && len(v.Contents) > 0:
		return fmt.Errorf(`%w: not a save: its "format" is missing; if the Save is embedded beside another such key, give it a field name`,
			item.ErrInvalid)
	case v.Format < 1:
		return fmt.Errorf("%w: not a save: it has format %d", item.ErrInvalid, v.Format)
	}
	return nil
}

// readContents decodes all of a save but its items.
func readContents(text []byte) (c contents, r *rules.Ruleset, err error) {
	text, r = cutOpening(text)
	if err := decode(text, &c); err != nil {
		return c, nil, err
	}
	if part := c.missing(r); part != "" {
		return c, nil, fmt.Errorf("%w: the save lacks its %s", item.ErrInvalid, part)
	}
	if c.Rules != nil {
		r, err = parseRules(c.Rules)
	}
	return c, r, err
}

// missing names a part that every save has and this one lacks, or returns "".
func (c *contents) missing(r *rules.Ruleset) string {
	switch {
	case c.Rules == nil && r == nil:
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

// open decodes the items, and checks the whole save against its rules.
func (c *contents) open(r *rules.Ruleset, own ownTypes) (Pack, error) {
	if err := c.Memory.Validate(r); err != nil {
		return nil, fmt.Errorf("memory: %w", err)
	}
	if err := c.Looks.Validate(r); err != nil {
		return nil, fmt.Errorf("looks: %w", err)
	}
	var entries []entry
	if err := decode(c.Pack, &entries); err != nil {
		return nil, fmt.Errorf("pack: %w", err)
	}
	return unpack(entries, own, r)
}
