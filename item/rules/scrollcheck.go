package rules

import "slices"

// This file validates [Scrolls], and the fire and the writing that go with them.

func (r *Ruleset) checkScrolls() *fault {
	s := &r.Scrolls
	return every(
		distinct("rows", s.Rows), each("rows", s.Rows, r.checkScroll),
		need(len(s.Rows) == 0 || s.findable(), "rows", "no scroll has a frequency"),
		checkPool("labels", s.Labels, r.Rows(Scroll)),
		s.Beatitudes.check(),
		within("numberLimit", s.NumberLimit, 1, 10_000),
		within("wishCapacity", s.WishCapacity, 1, s.NumberLimit),
		within("storeBonus", s.StoreBonus, 0, s.NumberLimit),
		oneOf("armorGain", s.ArmorGain), oneOf("armorLoss", s.ArmorLoss), oneOf("identify", s.Identify),
		oneOf("energy", s.Energy), oneOf("wandBlast", s.WandBlast), oneOf("amnesia", s.Amnesia), oneOf("spellLoss", s.SpellLoss),
		oneOf("confusedLight", s.ConfusedLight), oneOf("teleport", s.Teleport), oneOf("cloud", s.Cloud),
	)
}

func (r *Ruleset) checkScroll(row *ScrollRow) *fault {
	return every(
		row.check(maxStackPrice, scrollTraits), noneOr("effect", row.Effect),
		count("ink", row.Ink), need(row.Ink != 1, "ink", "it is 0, or 2 or more"),
		need(row.Effect == EffectCustom || row.Spell.IsZero(), "spell", `a scroll has either a spell or an effect; "effect": "" removes that`),
		row.Spell.check().in("spell"), r.checkSchool(&row.School).in("school"))
}

// findable reports whether a random choice can find a kind.
func (s *Scrolls) findable() bool {
	return slices.ContainsFunc(s.Rows, func(row ScrollRow) bool { return row.Frequency > 0 })
}

func (f *Fire) check() *fault {
	return every(within("aimedFactor", f.AimedFactor, 0, 100), oneOf("destruction", f.Destruction))
}

func (w *Writing) check() *fault {
	return every(
		w.Marker.checkOptional(maxPrice, markerTraits).in("marker"),
		w.NewCharges.check("newCharges", 0),
		within("scribeRange", w.ScribeRange, 1, 1000),
		oneOf("sureness", w.Sureness), oneOf("labels", w.Labels), oneOf("playerNames", w.PlayerNames),
		oneOf("blind", w.Blind), oneOf("blindResult", w.BlindResult),
	)
}
