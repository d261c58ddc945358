package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/ink"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// New returns a scroll of a kind, blessed or cursed by the odds in [rules.Scrolls.Beatitudes].
func New(s *item.Scene, kind item.Kind) (Scroll, error) {
	if err := s.Validate(); err != nil {
		return Scroll{}, err
	}
	row := s.Rules.Scrolls.Find(kind)
	if row == nil {
		return Scroll{}, act.UnknownKind(s.Rules, item.Scroll.Of(kind))
	}
	c := Scroll{Kind: kind}
	if row.Effect != rules.EffectMail {
		c.Beatitude = shared.NewBeatitude(s.Dice, s.Rules.Scrolls.Beatitudes)
	}
	if row.Effect == variant.EffectWard {
		c.Ward = newWard(s.Dice)
	}
	return c, nil
}

// Random is [New] for a kind that is chosen by [rules.Row.Frequency] among those found at the scene's depth.
func Random(s *item.Scene) (Scroll, error) {
	if err := s.Validate(); err != nil {
		return Scroll{}, err
	}
	rows, weights := s.Rules.Scrolls.Rows, make([]int, 0, 48)
	for i := range rows {
		weights = append(weights, shared.FrequencyAt(&rows[i].Row, s.Place.Depth))
	}
	i := rng.Pick(s.Dice, weights)
	if i < 0 {
		return Scroll{}, shared.NoneFound(s, item.Scroll)
	}
	return New(s, rows[i].Kind)
}

// Write asks the player what to write on one of these blank scrolls, and tries it by the rules of package [marker].
// On success the outcome is [notice.MarkerWritten], and the result has the new scroll.
func (c *Scroll) Write(s *item.Scene, pen *marker.Marker) (item.Result, error) {
	if err := act.Check(s, c, pen); err != nil {
		return item.Result{}, err
	}
	return ink.Write(s, c, pen, &pen.Charges, s.Rules.Scrolls.Blank(), func(kind item.Kind) item.Item {
		made := &Scroll{Kind: kind}
		if made.row(s).Effect == rules.EffectMail {
			made.Origin = act.If(s.Rules.Quirks.Has(quirk.WrittenMailStale), Stale, Written)
		}
		return made
	})
}
