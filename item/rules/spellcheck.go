package rules

import (
	"slices"
	"strings"
)

// This file validates a [Spell].

func (s *Spell) is(families ...Family) bool { return slices.Contains(families, s.Family) }

func (s *Spell) strikes() bool { return s.is(FamilyBeam, FamilyRay, FamilyChain) }

// rolls reports whether the spell's strike needs dice.
func (s *Spell) rolls() bool {
	return s.strikes() && Set[Strike]{
		StrikeForce, StrikeMissile, StrikeFire, StrikeCold, StrikeShock, StrikeFireball, StrikeSleep, StrikeHeal,
		StrikeDrain, StrikeTurn,
	}.Has(s.Strike)
}

func (s *Spell) check() *fault {
	return every(
		s.checkValues(), s.Dice.check("dice"), s.ImprovedDice.check("improvedDice"), s.SelfDice.check("selfDice"), s.Range.check("range"),
		each("conditions", s.Conditions, checkCondition), each("improvedConditions", s.ImprovedConditions, checkCondition),
		each("blockedBy", s.BlockedBy, checkCondition),
		s.checkNeeded(), s.checkUnread(),
	)
}

// checkCondition refuses a spelling that would never match one of the library's conditions.
func checkCondition(c *Condition) *fault {
	spelled := strings.Join(strings.Fields(strings.ReplaceAll(fold(*c), "_", " ")), "-")
	switch spelled {
	case "":
		return faultf("it needs a name")
	case string(*c):
		return nil
	}
	return faultf("write it as %.60q", spelled)
}

// checkNeeded reports a field that the family needs, and the spell lacks.
func (s *Spell) checkNeeded() *fault {
	sought := s.Subject == SubjectMonsters || s.Subject == SubjectObjects
	return every(
		need(!s.is(FamilyScroll) || !Set[Effect]{EffectCustom, EffectBlank, EffectMail}.Has(s.Scroll), "scroll", "it needs an effect that works without paper"),
		need(!s.is(FamilyStatus, FamilyCure) || len(s.Conditions) > 0, "conditions", "the family needs some"),
		need(!s.is(FamilySearch) || sought, "subject", `a search needs "monsters" or "objects"`),
		need(!s.is(FamilyReveal) || s.Subject != "" && !sought, "subject", `a reveal needs "hidden" or "vicinity"`),
		need(!s.strikes() || s.Strike != "", "strike", "the family needs one"),
		need(!s.rolls() || s.Dice != "", "dice", "the strike needs some"),
		need(!s.is(FamilyChain) || s.Strike != StrikeFireball && s.Strike != StrikeDig, "strike", "a chain cannot explode or dig"),
	)
}

// checkUnread reports a field that the spell has, and casting would never read.
func (s *Spell) checkUnread() *fault {
	unread := func(field string, set, read bool) *fault {
		if set && !read {
			return faultf("it has no effect with the family %q and the strike %q", s.Family, s.Strike).in(field)
		}
		return nil
	}
	conditions := s.is(FamilyStatus, FamilyCure) || s.strikes() && s.Strike == StrikeHeal
	dice := s.is("", FamilyStatus) || s.rolls() || s.strikes() && (s.Strike == StrikeSlow || s.Strike == StrikeCancel)
	return every(
		unread("scroll", s.Scroll != "", s.is(FamilyScroll)),
		unread("strike", s.Strike != "", s.strikes()),
		unread("subject", s.Subject != "", s.is(FamilySearch, FamilyReveal)),
		unread("conditions", len(s.Conditions) > 0, conditions),
		unread("improvedConditions", len(s.ImprovedConditions) > 0, conditions),
		unread("dice", s.Dice != "", dice),
		unread("improvedDice", s.ImprovedDice != "", dice || s.is(FamilySearch) && s.Subject == SubjectMonsters),
		unread("selfDice", s.SelfDice != "", s.rolls()),
		unread("range", s.Range != "", s.is(FamilyBeam, FamilyRay)),
	)
}
