package shared

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Renew adds to the memory of a spell that has just been cast, if the ruleset does that. The spell may be nil.
func Renew(a act.Act, spell *item.Spell) {
	if gain, limit := renewal(a); spell != nil && spell.Turns > 0 && spell.Turns < limit {
		spell.Turns = min(spell.Turns+gain, limit)
	}
}

func renewal(a act.Act) (gain, limit int) {
	switch wits := a.Hero.Int; a.Rules.Books.CastingRenews {
	case variant.RenewsFixed:
		return 500, 70000
	case variant.RenewsRolled:
		return 50 + rng.Draw(a.Dice, 100), 10000
	case variant.RenewsByWits:
		if wits > 6 && !a.Role().Has(variant.Unbookish) {
			return 3*wits + rng.Draw(a.Dice, 10*wits), 20000
		}
	}
	return 0, 0
}

// School returns the school that a book's spell has for the hero: the row's own, unless the role claims the spell.
func School(s *item.Scene, row *rules.BookRow) item.School {
	for _, claim := range s.Rules.Casting.Caster(s.Hero.Role).Claims {
		if claim.Spell == row.Kind {
			return claim.School
		}
	}
	return row.School
}

// RecognizeBooks identifies the books that a hero with those skills knows on sight, if the role knows any.
func RecognizeBooks(a act.Act, skill func(item.School) item.Skill) {
	if !a.Role().Has(rules.Recognizes) {
		return
	}
	for i := range a.Rules.Books.Rows {
		if row := &a.Rules.Books.Rows[i]; row.School != "" && row.Level <= 1+2*skill(School(a.Scene, row)).Rank() {
			Recognize(a, item.Book.Of(row.Kind))
		}
	}
}

// Hungers reports whether both the ruleset and the game keep track of hunger.
func Hungers(a act.Act) bool {
	return a.Rules.Casting.HungerPerEnergy > 0 && (a.Hero.HasNutrition || a.Hero.Nutrition != 0)
}
