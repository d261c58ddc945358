package sample

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// The words of made-up effects are few, so that one effect often meets another. Each list has one of a game's own.
var (
	effectConditions = []item.Condition{item.Confused, item.Blind, item.FireResistant, item.Humanoid, "corroding"}
	damageTypes      = []rules.DamageType{"magic", "fire", "sonic"}
)

// withEffects gives about one in n of a ruleset's spells, custom scrolls and usable gear a made-up effect. It
// also draws the settings that effects read.
func withEffects(dice rng.Source, r *rules.Ruleset, n int) {
	for i := range r.Books.Rows {
		if row := &r.Books.Rows[i]; row.Use == rules.SpellBook && Rarely(dice, n) {
			row.Spell, row.Cost, row.Cooldown = Spell(dice), One(dice, 0, 0, 4, rules.Zero, 60), One(dice, 0, 0, 1, 10)
		}
	}
	for i := range r.Scrolls.Rows {
		if row := &r.Scrolls.Rows[i]; row.Effect == rules.EffectCustom && !Rarely(dice, 4) {
			row.Spell = Spell(dice)
		}
	}
	for _, class := range r.Classes {
		for i := range class.Rows {
			if class.Use != "" && !Rarely(dice, 6) {
				class.Rows[i].Spell = Spell(dice)
			}
		}
	}
	for _, of := range Some(dice, 2, damageTypes...) {
		r.Resistances = append(r.Resistances, rules.Resistance{
			DamageType: of, Condition: One(dice, effectConditions...), Percent: One(dice, 0, 50, 200, 10_000),
		})
	}
	r.Casting.Adjustments = One(dice, r.Casting.Adjustments, rules.Adjustments{}, Games()[0].Casting.Adjustments)
	r.Casting.AimFirst = Rarely(dice, 2)
}

// Spell returns a valid effect of any family, with any strike and up to a few further steps.
func Spell(dice rng.Source) rules.Spell {
	spell := step(dice, 2, true)
	spell.RefusedBy, spell.BlockedBy = Some(dice, 20, effectConditions...), Some(dice, 20, effectConditions...)
	return spell
}

// step returns one with steps nested up to depth in it. If it leads, it has a family. Otherwise it may
// follow on from the step before it.
func step(dice rng.Source, depth int, leads bool) rules.Spell {
	var s rules.Spell
	switch {
	case Rarely(dice, 6):
		return borrowed(dice)
	case leads || Rarely(dice, 3):
		s = family(dice)
	}
	if depth > 0 && Rarely(dice, 6) {
		for range 2 {
			var choice rules.Spell
			strike(dice, &choice, s.Family)
			s.OneOf = append(s.OneOf, choice)
		}
	} else {
		strike(dice, &s, s.Family)
	}
	if Rarely(dice, 8) {
		s.When = One(dice, rules.Set[item.Beatitude]{item.Cursed}, rules.Set[item.Beatitude]{item.Uncursed, item.Blessed})
	}
	for follows := true; depth > 0 && len(s.Then) < 2 && Rarely(dice, 3); {
		next := step(dice, depth-1, !follows)
		follows = len(next.Then) == 0 && (next.Strike != "" && next.Strike != rules.StrikeFireball || len(next.OneOf) > 0)
		s.Then = append(s.Then, next)
	}
	return s
}

// borrowed returns one of NetHack's spells, with nothing that only the first step of a book can have.
func borrowed(dice rng.Source) rules.Spell {
	s := One(dice, Games()[0].Books.Rows...).Spell
	if s.Family == "" {
		return rules.Spell{Family: rules.FamilyJump}
	}
	return rules.Spell{
		Family: s.Family, Range: s.Range, Scroll: s.Scroll, Subject: s.Subject, Strike: s.Strike,
		Dice: s.Dice, SelfDice: s.SelfDice, Conditions: append(rules.Set[item.Condition](nil), s.Conditions...),
	}
}

func family(dice rng.Source) rules.Spell {
	s := rules.Spell{Family: One(dice,
		rules.FamilySelf, rules.FamilyBolt, rules.FamilyBall, rules.FamilyBolt, rules.FamilyBall,
		rules.FamilyBeam, rules.FamilyRay, rules.FamilyChain)}
	switch s.Family {
	case rules.FamilyBolt:
		s.Range, s.Pierces = One[rules.Dice](dice, "8", "1", "d4+level/3", "skill-2"), Rarely(dice, 2)
	case rules.FamilyBall:
		s.Range, s.HitsCaster = One[rules.Dice](dice, "8", "", "level/4+blessing"), Rarely(dice, 2)
		s.Radius = One[rules.Dice](dice, "1", "", "d3", "min(level, 7)")
	case rules.FamilyBeam, rules.FamilyRay:
		s.Range = One[rules.Dice](dice, "", "2d4")
	}
	return s
}

// strike gives a step a strike that suits the family by which it reaches creatures, if that is known.
func strike(dice rng.Source, s *rules.Spell, by rules.Family) {
	if Rarely(dice, 4) {
		s.Chance = One(dice, 50, 1, 100)
	}
	if Rarely(dice, 5) {
		strikeOnce(dice, s)
		return
	}
	amount := One[rules.Dice](dice, "2d4", "0", "d6-3", "(level/5+3)d4", "2d4+plus+skill", "max(10, maxhp/2)", "hp*blessing", "10000*10000")
	s.Strike, s.Dice = One(dice,
		rules.StrikeDamage, rules.StrikeHeal, rules.StrikeAfflict, rules.StrikeCure, rules.StrikeAdjust, rules.StrikeTeleport,
		rules.StrikePush), amount
	switch s.Strike {
	case rules.StrikeDamage:
		s.DamageType = One(dice, append(damageTypes, "")...)
	case rules.StrikeAfflict, rules.StrikeCure:
		s.Dice = One(dice, amount, "")
		s.Conditions.Add(One(dice, effectConditions...), One(dice, effectConditions...))
	case rules.StrikeAdjust:
		s.Stat = One[rules.Stat](dice, "luck", "sanity")
	case rules.StrikePush:
		s.Dice = One[rules.Dice](dice, "2", "-d3", "10000")
	case rules.StrikeTeleport:
		s.To, s.Dice = One(dice, "", rules.TeleportNear, rules.TeleportChosen, rules.TeleportLevel, rules.TeleportSwap), ""
		if s.To == rules.TeleportNear || s.To == rules.TeleportChosen {
			s.Dice = One[rules.Dice](dice, "5", "level/8")
		}
	}
	if by == rules.FamilySelf && (s.Strike == rules.StrikePush || s.To == rules.TeleportSwap) {
		s.Strike, s.To, s.Dice = rules.StrikeHeal, "", amount
	}
	if Rarely(dice, 4) {
		s.Only, s.Unless = Some(dice, 2, effectConditions[:3]...), Some(dice, 2, effectConditions[3:]...)
	}
}

func strikeOnce(dice rng.Source, s *rules.Spell) {
	s.Strike, s.Dice = One(dice, rules.StrikeSpecial, rules.StrikeTerrain, rules.StrikeSummon), One[rules.Dice](dice, "", "d3", "level-9")
	switch s.Strike {
	case rules.StrikeSpecial:
		s.Name = One(dice, "", "omen")
	case rules.StrikeTerrain:
		s.Change = One[rules.Alteration](dice, "scorch", "overgrow")
	case rules.StrikeSummon:
		s.Species, s.Mood = One(dice, "", "wolf"), One[rules.Mood](dice, "", "tame", "hostile")
	}
}
