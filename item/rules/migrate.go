package rules

import (
	"slices"

	"github.com/inkwick/inkwick/internal/quirk"
)

// This file completes a ruleset that was written down before the library could cast spells.

// laterQuirks are those that such a ruleset cannot have, although its game does.
var laterQuirks = []quirk.Quirk{
	quirk.StrictMerging, quirk.CrowningUnseen, quirk.WishedWear,
	quirk.StaffUnhelpful, quirk.LateRefusals, quirk.EnergyLimitUntold, quirk.EarlyAnger, quirk.KnockSparesMonsters,
	quirk.ColdBoostLast, quirk.FamiliarIgnoresSkill, quirk.NoSelfLocks, quirk.OwnRayWhole, quirk.OldBoost, quirk.OldProtection,
	quirk.OldIdentifySpell, quirk.HealingClearsMonsters, quirk.LevitationExact, quirk.EvenBounces, quirk.BurstPassesWalls,
}

// migrate is for a ruleset whose document has no casting. If none of its books has a spell either, they get
// those of the game that it came from. That is the base, or is worked out if the document names none.
func (r *Ruleset) migrate(base string) {
	if slices.ContainsFunc(r.Books.Rows, func(row BookRow) bool { return row.Spell.Family != "" }) {
		return
	}
	if origin, err := Named(base); err == nil {
		r.Books.setSpells(origin.Books.spells())
		return
	}
	origin := r.origin()
	r.Books.setSpells(origin.Books.spells())
	r.Casting = origin.Casting
	for _, q := range laterQuirks {
		if origin.Quirks.Has(q) {
			r.Quirks.Add(q)
		}
	}
}

// origin returns the game whose name r has. If a designer has renamed r, it returns the game that differs least in
// quirks and kinds of book, and of equals the default.
func (r *Ruleset) origin() *Ruleset {
	if named, err := Named(r.Name); err == nil && named.Name != blankName {
		return named
	}
	var nearest *Ruleset
	least := 0
	for _, game := range games {
		candidate := game.build()
		if n := r.lacks(candidate) + candidate.lacks(r); nearest == nil || n < least {
			nearest, least = candidate, n
		}
	}
	return nearest
}

// lacks counts the quirks and the kinds of book that only the other ruleset has.
func (r *Ruleset) lacks(other *Ruleset) (n int) {
	for q, on := range other.Quirks {
		if on && !r.Quirks.Has(q) && !slices.Contains(laterQuirks, q) {
			n++
		}
	}
	for i := range other.Books.Rows {
		if r.Books.Find(other.Books.Rows[i].Kind) == nil {
			n++
		}
	}
	return n
}
