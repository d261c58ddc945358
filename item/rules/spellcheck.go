package rules

import "slices"

// This file validates the steps of a [Spell], and how they fit together.

// The limits of a spell's steps.
const (
	maxSteps   = 100
	maxNesting = 8
)

// A holder is what a spell's row says about the uses of the spell.
type holder struct {
	book, improves bool
}

// A stepCheck is one step, with what it has before it.
type stepCheck struct {
	*Spell
	holder
	first   bool // it is the spell itself
	reached bool // the step before it has reached creatures or squares
}

// check validates the spell of an item that is not a book.
func (s *Spell) check() *fault { return s.checkFor(holder{}) }

func (s *Spell) checkFor(h holder) *fault {
	if left := maxSteps; !s.fits(maxNesting, &left) {
		return tooManySteps()
	}
	f, _ := stepCheck{Spell: s, holder: h, first: true}.check()
	return f
}

func tooManySteps() *fault {
	return faultf("it has more than %d steps, or steps nested more than %d deep", maxSteps, maxNesting)
}

// fits counts the steps down, and stops as soon as they are past a limit.
func (s *Spell) fits(depth int, left *int) bool {
	if *left--; *left < 0 || depth < 0 {
		return false
	}
	for _, steps := range [...][]Spell{s.OneOf, s.Then} {
		for i := range steps {
			if !steps[i].fits(depth-1, left) {
				return false
			}
		}
	}
	return true
}

// check validates a step and those under it. It reports whether a step after them would have anything to strike.
func (s stepCheck) check() (f *fault, reached bool) {
	if f = s.checkValues(); f == nil { // the other checks would only blame what depends on a misspelt value
		f = every(s.checkPlace(), s.checkNeeded(), s.checkStrike(), s.checkUnread())
	}
	f = f.and(s.checkAmounts())
	if reached = s.reached; s.Family != "" {
		reached = s.reaches()
	}
	if len(s.OneOf) > 0 {
		before := reached
		reached = true
		f = f.and(each("oneOf", s.OneOf, func(choice *Spell) *fault {
			f, after := stepCheck{Spell: choice, holder: s.holder, reached: before}.check()
			reached = reached && after
			return f
		}))
	}
	return f.and(each("then", s.Then, func(next *Spell) (f *fault) {
		f, reached = stepCheck{Spell: next, holder: s.holder, reached: reached}.check()
		return f
	})), reached
}

func (s *Spell) is(families ...Family) bool { return slices.Contains(families, s.Family) }

func (s *Spell) does(strikes ...Strike) bool { return slices.Contains(strikes, s.Strike) }

func (s *Spell) travels() bool { return s.is(FamilyBeam, FamilyRay, FamilyChain) }

// takesStrike reports whether the family has a strike, or a choice of steps in its place.
func (s *Spell) takesStrike() bool {
	return s.travels() || s.is("", FamilySelf, FamilyBolt, FamilyBall)
}

// reaches reports whether the family finds creatures or squares for a later step.
func (s *Spell) reaches() bool {
	return s.takesStrike() && !s.does(StrikeFireball) && !s.Bursts || s.is(FamilyStatus, FamilyCure)
}

// custom reports whether the game carries the step out itself.
func (s stepCheck) custom() bool {
	return s.first && s.Family == "" && s.Strike == "" && len(s.OneOf) == 0
}

// checkPlace reports a step that has nobody to strike, or nothing to do.
func (s stepCheck) checkPlace() *fault {
	const nobody = `it needs one, since no step before it reaches a creature or a square`
	switch {
	case s.custom():
		return need(len(s.Then) == 0, "family", `a spell with "then" needs one`)
	case s.Strike != "" && len(s.OneOf) > 0:
		return faultf(`it goes in place of "strike"`).in("oneOf")
	case s.takesStrike() && s.Strike == "" && len(s.OneOf) == 0:
		return faultf(`the step needs one, or "oneOf"`).in("strike")
	}
	return need(s.Family != "" || s.Strike == "" || s.reached, "family", nobody)
}

// checkNeeded reports a field that the family needs, and the step lacks.
func (s *Spell) checkNeeded() *fault {
	sought := s.Subject == "monsters" || s.Subject == "objects"
	onPaper := s.Scroll == EffectCustom || s.Scroll == EffectBlank || s.Scroll == EffectMail
	return every(
		need(!s.is(FamilyScroll) || !onPaper, "scroll", "it needs an effect that works without paper"),
		need(!s.is(FamilyStatus, FamilyCure) || len(s.Conditions) > 0, "conditions", "the family needs some"),
		need(!s.is(FamilySearch) || sought, "subject", `a search needs "monsters" or "objects"`),
		need(!s.is(FamilyReveal) || s.Subject != "" && !sought, "subject", `a reveal needs "hidden" or "vicinity"`),
		need(!s.is(FamilyBolt) || s.Range != "", "range", "a bolt needs one"),
		need(len(s.Only) == 0 || slices.ContainsFunc(s.Only, func(c Condition) bool { return !s.Unless.Has(c) }),
			"unless", `it drops every creature that "only" keeps`),
	)
}

// checkStrike reports a strike that lacks a field, or does not go with its family.
func (s *Spell) checkStrike() *fault {
	return every(
		need(!s.needsDice() || s.Dice != "", "dice", "the strike needs some"),
		need(!s.does(StrikeAfflict, StrikeCure) || len(s.Conditions) > 0, "conditions", "the strike needs some"),
		need(!s.does(StrikeAdjust) || s.Stat != "", "stat", "the strike needs one"),
		need(!s.does(StrikeTerrain) || s.Change != "", "change", "the strike needs one"),
		need(!s.does(StrikeFireball, StrikeDig) || s.is(FamilyBeam, FamilyRay), "strike", "only a beam or a ray can explode or dig"),
		need(!s.is(FamilySelf) || !s.does(StrikePush), "strike", "a caster cannot be pushed away from itself"),
		need(!s.is(FamilySelf) || s.To != TeleportSwap, "to", "a caster cannot change places with itself"),
	)
}

// rollsAsNetHack reports whether the strike is one of NetHack's that need dice.
func (s *Spell) rollsAsNetHack() bool {
	return s.does(StrikeForce, StrikeMissile, StrikeFire, StrikeCold, StrikeShock, StrikeFireball, StrikeSleep, StrikeDrain, StrikeTurn) ||
		s.does(StrikeHeal) && s.travels()
}

func (s *Spell) needsDice() bool {
	return s.rollsAsNetHack() || s.does(StrikeDamage, StrikeHeal, StrikeAdjust, StrikePush) || s.To == TeleportNear || s.To == TeleportChosen
}

// onCreatures reports whether the step does something to each creature.
func (s *Spell) onCreatures() bool {
	return s.is(FamilyStatus, FamilyCure) || s.Strike != "" && !s.does(StrikeTerrain, StrikeSummon, StrikeSpecial, StrikeFireball, StrikeDig)
}

// narrows reports whether the step reads "only" and "unless".
func (s *Spell) narrows() bool {
	return s.onCreatures() && !s.Bursts || s.does(StrikeSpecial) || s.is(FamilySearch) && s.Subject == "monsters" && s.ImprovedDice == "" ||
		len(s.OneOf) > 0 && !slices.ContainsFunc(s.OneOf, func(choice Spell) bool { return choice.Family != "" })
}

// checkUnread reports a field that the step has, and nothing would read.
func (s stepCheck) checkUnread() *fault {
	unread := func(field string, set, read bool) *fault {
		if set && !read {
			return faultf("it has no effect with the family %q and the strike %q", s.Family, s.Strike).in(field)
		}
		return nil
	}
	conditions := s.is(FamilyStatus, FamilyCure) || s.does(StrikeAfflict, StrikeCure) || s.does(StrikeHeal) && s.travels()
	dice := s.custom() || s.needsDice() || s.is(FamilyStatus, FamilyCure) ||
		s.does(StrikeAfflict, StrikeCure, StrikeTerrain, StrikeSummon, StrikeSpecial, StrikeSlow, StrikeCancel)
	return every(
		unread("range", s.Range != "", s.is(FamilyBolt, FamilyBall, FamilyBeam, FamilyRay)),
		unread("radius", s.Radius != "", s.is(FamilyBall)),
		unread("pierces", s.Pierces, s.is(FamilyBolt)),
		unread("hitsCaster", s.HitsCaster, s.is(FamilyBall)),
		unread("scroll", s.Scroll != "", s.is(FamilyScroll)),
		unread("subject", s.Subject != "", s.is(FamilySearch, FamilyReveal)),
		unread("strike", s.Strike != "", s.takesStrike()),
		unread("oneOf", len(s.OneOf) > 0, s.takesStrike()),
		unread("dice", s.Dice != "", dice),
		unread("damageType", s.DamageType != "", s.does(StrikeDamage)),
		unread("conditions", len(s.Conditions) > 0, conditions),
		unread("stat", s.Stat != "", s.does(StrikeAdjust)),
		unread("to", s.To != "", s.does(StrikeTeleport)),
		unread("change", s.Change != "", s.does(StrikeTerrain)),
		unread("species", s.Species != "", s.does(StrikeSummon)),
		unread("mood", s.Mood != "", s.does(StrikeSummon)),
		unread("name", s.Name != "", len(s.OneOf) == 0),
		unread("chance", s.Chance != 0, !s.does(StrikeFireball, StrikeDig) && !s.Bursts),
		unread("only", len(s.Only) > 0, s.narrows()),
		unread("unless", len(s.Unless) > 0, s.narrows()),
		unread("improvedDice", s.ImprovedDice != "", dice || s.is(FamilySearch) && s.Subject == "monsters"),
		unread("improvedConditions", len(s.ImprovedConditions) > 0, conditions),
		unread("bursts", s.Bursts, s.is(FamilyBeam, FamilyRay) && s.does(StrikeFire, StrikeCold, StrikeFireball)),
		unread("selfDice", s.SelfDice != "", s.rollsAsNetHack()),
		s.checkHolder(),
	)
}

// canImprove reports whether the skill "improvesAt" of a book's row would change any step.
func (s *Spell) canImprove() bool {
	if left := maxSteps; !s.fits(maxNesting, &left) {
		return true // which is a fault of its own
	}
	return s.Family == "" && s.Strike == "" && len(s.OneOf) == 0 || s.does(StrikeSpecial) ||
		s.ImprovedDice != "" || len(s.ImprovedConditions) > 0 || s.Bursts || s.Subject == "objects" || s.Subject == "vicinity" ||
		s.is(FamilyScroll, FamilyProtection, FamilyRestoration, FamilyJump) ||
		slices.ContainsFunc(slices.Concat(s.OneOf, s.Then), func(step Spell) bool { return step.canImprove() })
}

// checkHolder reports a field that only the first step has, or only a book's spell.
func (s stepCheck) checkHolder() *fault {
	const later, never = "only the first step has it", `it has no effect without the "improvesAt" of a book's row`
	return every(
		need(s.first || len(s.RefusedBy) == 0, "refusedBy", later), need(s.first || len(s.BlockedBy) == 0, "blockedBy", later),
		need(s.first || len(s.Traits) == 0, "traits", later), need(s.book || len(s.Traits) == 0, "traits", "only a book's spell has any"),
		need(s.improves || s.ImprovedDice == "", "improvedDice", never), need(s.improves || !s.Bursts, "bursts", never),
		need(s.improves || len(s.ImprovedConditions) == 0, "improvedConditions", never),
	)
}
