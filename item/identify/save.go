package identify

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/strictjson"
	"github.com/inkwick/inkwick/internal/upgrade"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A Save holds a tracker's evidence. It is plain data with no encoding methods. You can pass it to
// encoding/json or encoding/gob by itself, as a field, or embedded. If the struct also holds a
// loot.Save, give each a field name. Every later release can restore it.
type Save struct {
	// Format is the version of Evidence.
	Format int `json:"format"`

	// Evidence has one JSON document for each piece of evidence. Only Save.Restore should read them.
	Evidence []json.RawMessage `json:"evidence"`
}

// An entry is one piece of evidence in a save. It has one of its sorts set.
type entry struct {
	Found       *Found        `json:"found,omitempty"`
	Asked       *Asked        `json:"asked,omitempty"`
	Offered     *Offered      `json:"offered,omitempty"`
	Discovered  *Discovered   `json:"discovered,omitempty"`
	Narrowed    *Narrowed     `json:"narrowed,omitempty"`
	Read        *Read         `json:"read,omitempty"`
	PickedUp    *PickedUp     `json:"pickedUp,omitempty"`
	StoodOn     *StoodOn      `json:"stoodOn,omitempty"`
	MonsterRead *MonsterRead  `json:"monsterRead,omitempty"`
	Opened      *savedOpening `json:"opened,omitempty"`
	Studied     *Studied      `json:"studied,omitempty"`
	Flickered   *Flickered    `json:"flickered,omitempty"`
	Rubbed      *Rubbed       `json:"rubbed,omitempty"`

	// PricedBy goes with a price that was set by other rules than the tracker's.
	PricedBy *pricingRules `json:"pricedBy,omitempty"`
}

// savedOpening keeps the rest of the hero out of the format.
type savedOpening struct {
	Opened
	Reader reader `json:"hero"`
}

// Save returns the evidence so far. The result shares nothing with the tracker, so it also serves as a
// checkpoint to return to. It does not hold the rules. Package loot saves those.
func (t *Tracker) Save() Save {
	save := Save{Format: upgrade.Format}
	if t != nil {
		for _, text := range t.log {
			save.Evidence = append(save.Evidence, slices.Clone(text))
		}
	}
	return save
}

// Restore returns a tracker that has the saved evidence. Pass the rules of the same game. The cause of an
// error is [item.ErrNewerSave], or [item.ErrInvalid] for a damaged save, or the error that [Tracker.Add]
// gives for a piece of evidence.
func (v Save) Restore(r *rules.Ruleset) (*Tracker, error) {
	switch {
	case v.Format > upgrade.Format:
		return nil, fmt.Errorf("%w: it has format %d, and this one reads up to %d", item.ErrNewerSave, v.Format, upgrade.Format)
	case v.Format < 1:
		return nil, fmt.Errorf(`%w: not a tracker's save: it has format %d; if the Save is embedded beside another key "format", give it a field name`,
			item.ErrInvalid, v.Format)
	}
	t, err := New(r)
	if err != nil {
		return nil, err
	}
	evidence, err := v.upgraded(r)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", item.ErrInvalid, err)
	}
	for i, text := range evidence {
		e, err := decode(text, r)
		if err == nil {
			err = t.Add(e)
		}
		if err != nil {
			return nil, fmt.Errorf("evidence %d of the save: %w", i+1, err)
		}
	}
	return t, nil
}

func (v Save) upgraded(r *rules.Ruleset) ([]json.RawMessage, error) {
	if v.Format == upgrade.Format {
		return v.Evidence, nil
	}
	ruleset, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	return upgrade.Tracker(v.Evidence, ruleset)
}

func decode(text []byte, r *rules.Ruleset) (Evidence, error) {
	var e entry
	if err := strictjson.Decode(text, &e, keying); err != nil {
		return nil, fmt.Errorf("%w: %w", item.ErrInvalid, err)
	}
	if e.Opened != nil {
		e.Opened.Hero = e.Opened.Reader.hero()
	}
	pieces := slices.DeleteFunc([]Evidence{
		e.Found, e.Asked, e.Offered, e.Discovered, e.Narrowed, e.Read, e.PickedUp, e.StoodOn, e.MonsterRead,
		e.Opened, e.Studied, e.Flickered, e.Rubbed,
	}, act.IsNil[Evidence])
	if len(pieces) != 1 {
		return nil, fmt.Errorf("%w: it holds %d pieces of known sorts, not one", item.ErrInvalid, len(pieces))
	}
	if e.PricedBy == nil {
		return pieces[0], nil
	}
	seen, isPrice := pieces[0].(price)
	if !isPrice {
		return nil, fmt.Errorf(`%w: only a price has "pricedBy"`, item.ErrInvalid)
	}
	if err := e.PricedBy.in(r).Validate(); err != nil {
		return nil, fmt.Errorf("%w: %w", item.ErrInvalid, err)
	}
	return repriced{seen, e.PricedBy}, nil
}

func keying(key string) strictjson.Keying {
	if key == "from" { // an Origin is a map
		return strictjson.Exact
	}
	return strictjson.Fields
}
