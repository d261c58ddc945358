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

// A Save holds the library's part of a game: the ruleset, the hero's memory, the shuffled looks, a list of items,
// and the dice if they are [rng.Seeded]. The game saves the hero and the place itself. Every later release can
// restore a Save.
//
// It is plain data for encoding/json or encoding/gob, and shares nothing with the scene. The manual's page [Saving]
// has recipes and the errors in full.
//
// [Saving]: https://github.com/inkwick/inkwick/blob/main/docs/saving.md
type Save struct {
	// Format is the version of Contents.
	Format int `json:"format"`

	// Contents is a JSON document, which only Save.Restore should read.
	Contents json.RawMessage `json:"contents"`
}

// NewSave saves a scene and a list of items, usually the hero's pack. An item of a game's own type is saved as
// encoding/json writes it, under the name of its Go type.
//
// During an action, NewSave fails with [item.ErrPaused]. It fails with [item.ErrInvalid] if something would not
// come back as it is, such as a name that is not valid UTF-8.
func NewSave(s *item.Scene, pack []item.Item) (Save, error) {
	contents, err := save.Encode(s, pack)
	if err != nil {
		return Save{}, err
	}
	return Save{Format: upgrade.Format, Contents: contents}, nil
}

// Restore gives a scene the saved rules, memory, looks and dice, and returns the saved items. If some are of a
// game's own types, pass an example of each, such as &Sword{}.
//
// The scene may be a zero one. It gets a new Rules and a new Memory, so pointers to the old ones are stale. Its
// [rng.Seeded] dice are set in place. If the save has no dice, the scene keeps its own.
//
// After an error, nothing has changed. The cause is [item.ErrNewerSave], [item.ErrUnknownKind] if a kind or an
// example is missing, [item.ErrPaused], or [item.ErrInvalid] if the save is damaged.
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
