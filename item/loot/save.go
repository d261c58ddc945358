package loot

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/save"
	"github.com/inkwick/inkwick/internal/upgrade"
	"github.com/inkwick/inkwick/item"
)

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

	// Contents is a JSON document, which only Save.Restore should read.
	Contents json.RawMessage `json:"contents"`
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
	contents, err := save.Encode(s, pack)
	if err != nil {
		return Save{}, err
	}
	return Save{Format: upgrade.Format, Contents: contents}, nil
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
	contents, err := upgrade.Save(v.Format, v.Contents)
	if err != nil {
		return nil, save.Invalid(err)
	}
	return save.Decode(contents, s, examples)
}

func (v Save) checkFormat() error {
	switch {
	case v.Format > upgrade.Format:
		return fmt.Errorf("%w: it has format %d, and this one reads up to %d", item.ErrNewerSave, v.Format, upgrade.Format)
	case v.Format == 0 && len(v.Contents) > 0:
		return fmt.Errorf(`%w: not a save: its "format" is missing; if the Save is embedded beside another such key, give it a field name`,
			item.ErrInvalid)
	case v.Format < 1:
		return fmt.Errorf("%w: not a save: it has format %d", item.ErrInvalid, v.Format)
	}
	return nil
}
