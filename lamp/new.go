package lamp

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// New returns an unlit light of a kind. The ruleset gives its fuel, and the odds that it is blessed or cursed.
func New(s *item.Scene, kind item.Kind) (Lamp, error) {
	if err := s.Validate(); err != nil {
		return Lamp{}, err
	}
	l := Lamp{Kind: kind}
	switch row := s.Rules.Lamps.Find(kind); {
	case row == nil:
		return Lamp{}, act.UnknownKind(s.Rules, l.Type())
	case row.Power == rules.PowerDjinni:
		odds := s.Rules.Lamps.Beatitudes
		odds.OneIn = cmp.Or(odds.MagicOneIn, odds.OneIn)
		l.Beatitude = shared.NewBeatitude(s.Dice, odds)
	case row.Traits.Has(rules.Everlasting):
		l.Beatitude = shared.NewBeatitude(s.Dice, s.Rules.Lamps.Beatitudes)
	default:
		l.Fuel = shared.Span(s.Dice, shared.Light(&s.Rules.Lamps, kind).NewFuel)
		l.Beatitude = shared.NewBeatitude(s.Dice, s.Rules.Lamps.Beatitudes)
	}
	return l, nil
}

// Random is [New] for a kind that is chosen by [rules.Row.Frequency] among those found at the scene's depth.
func Random(s *item.Scene) (Lamp, error) {
	if err := s.Validate(); err != nil {
		return Lamp{}, err
	}
	rows, weights := s.Rules.Lamps.Rows, make([]int, 0, 8)
	for i := range rows {
		weights = append(weights, shared.FrequencyAt(&rows[i].Row, s.Place.Depth))
	}
	i := rng.Pick(s.Dice, weights)
	if i < 0 {
		return Lamp{}, shared.NoneFound(s, item.Lamp)
	}
	return New(s, rows[i].Kind)
}

// Wished returns the kind that a player gets who wishes for a lamp. That is the kind asked for, but an oil lamp for
// a magic lamp that is not [rules.Wishable].
func Wished(r *rules.Ruleset, kind item.Kind) item.Kind {
	if r == nil {
		return ""
	}
	if row := r.Lamps.Find(kind); row != nil && row.Power == rules.PowerDjinni && !row.Traits.Has(rules.Wishable) {
		return r.Lamps.Powered(rules.PowerOil)
	}
	return kind
}

// Polymorphed adjusts a lamp into which the game has just transformed another item. A magic lamp becomes a full oil
// lamp, so that the hero gets no wishes that way.
func (l *Lamp) Polymorphed(s *item.Scene) error {
	return l.at(s, item.InPack(), func(h handling) {
		if h.magic() {
			h.becomeOilLamp(h.oilLamp().Capacity)
		}
	})
}
