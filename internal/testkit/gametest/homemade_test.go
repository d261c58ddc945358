package gametest_test

import (
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// homemade returns a mix of switches and quirks, half of the time with a catalogue that has been
// tampered with too. It may be invalid.
func homemade(dice rng.Source) *rules.Ruleset {
	r := sample.Mix(dice)
	if !sample.Rarely(dice, 2) {
		return r
	}
	figure := func() int { return sample.One(dice, 1, 0, 2, 100, 1000) }
	edit := func(row *rules.Row) {
		row.Frequency, row.Price, row.Weight = figure(), figure(), figure()
		row.Traits = sample.Some(dice, 4, rules.Magical, rules.Fireproof, rules.Waterproof, rules.Uncancellable,
			rules.Changeless, rules.Unwritable, variant.Unarmored, variant.MonstersLearn)
	}
	for i := range r.Scrolls.Rows {
		if row := &r.Scrolls.Rows[i]; row.Effect != rules.EffectBlank && sample.Rarely(dice, 3) {
			edit(&row.Row)
			row.Ink = 2 * figure()
			row.Effect = sample.One(dice, sample.One(dice, sample.One(dice, sample.Games()...).Scrolls.Rows...).Effect, rules.EffectCustom)
		}
	}
	for i := range r.Books.Rows {
		if row := &r.Books.Rows[i]; row.Use == rules.SpellBook && sample.Rarely(dice, 3) {
			edit(&row.Row)
			row.Delay, row.Cooldown = figure(), figure()
		}
	}
	for i := range r.Lamps.Rows {
		if row := &r.Lamps.Rows[i]; sample.Rarely(dice, 3) {
			edit(&row.Row)
			row.Power = sample.One(dice, rules.PowerOil, rules.PowerBattery, rules.PowerDjinni)
		}
	}
	for i := range r.Roles {
		r.Roles[i].Traits.Add(sample.Some(dice, 8, rules.Warned, rules.Recognizes, rules.Scribe, rules.SeesBeatitude,
			variant.PoorReader, variant.Confounded, variant.Unbookish, variant.OfferedBooks, variant.PeacefulScholar)...)
	}
	if sample.Rarely(dice, 4) {
		r.Books.Novels = nil
	}
	return r
}
