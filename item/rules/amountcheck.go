package rules

import "github.com/inkwick/inkwick/internal/formula"

// This file validates the formulas of a [Spell].

// An amount says what one formula of a step may have.
type amount struct {
	creature bool // a creature is struck, whose hit points it may use
	aim      bool // it limits an aim, and so has no dice
	most     int  // the limit of a plain number, or 0 for none
}

func (s *Spell) checkAmounts() *fault {
	dice := amount{creature: s.onCreatures()}
	switch s.To {
	case TeleportChosen:
		dice = amount{aim: true, most: MaxRange}
	case TeleportNear:
		dice.most = MaxRadius
	}
	length := amount{aim: s.is(FamilyBall)}
	if !s.travels() {
		length.most = MaxRange
	}
	return every(
		dice.check("dice", s.Dice), dice.check("improvedDice", s.ImprovedDice), dice.check("selfDice", s.SelfDice),
		length.check("range", s.Range), amount{most: MaxRadius}.check("radius", s.Radius))
}

func (a amount) check(field string, dice Dice) *fault {
	if dice == "" {
		return nil
	}
	switch f, err := formula.Parse(string(dice)); {
	case err != nil:
		return faultf("%w", err).in(field)
	case !a.creature && (f.Uses(formula.HP) || f.Uses(formula.MaxHP)):
		return faultf("hp and maxhp are those of the creature struck, and here there is none").in(field)
	case a.aim && f.Uses(formula.Dealt):
		return faultf("it limits an aim, which comes before any damage is dealt").in(field)
	case a.aim && f.HasDice():
		return faultf("it limits an aim, so it cannot have dice").in(field)
	case a.most > 0 && f.Roll(nil, formula.Values{Level: 1}) > a.most: // without a source, every die shows 1
		return faultf("it is more than %d", a.most).in(field)
	}
	return nil
}
