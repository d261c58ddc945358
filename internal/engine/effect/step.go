package effect

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/inkwick/inkwick/internal/formula"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// A step is a [rules.Spell] that has been read for one use. Its formulas are parsed and its rows found. It
// has only the steps that suit the item's beatitude.
type step struct {
	*rules.Spell
	family *family
	strike *strike

	// A formula is nil if the spell leaves it out. dice are the improved ones for an improved spell.
	dice, selfDice, length, radius *formula.Formula

	// afterWalk means that the step needs to know whom an earlier beam, ray or chain has reached.
	afterWalk bool

	then, oneOf []step
}

// deepest stops a spell that contains itself, which no valid ruleset has.
const deepest = 100

// compile reads a whole spell.
func (e *Effect) compile(spell *rules.Spell) (err error) {
	if e.first, err = e.read(spell, 0); err != nil {
		return fmt.Errorf("%w: the spell of the %s: %w", item.ErrInvalid, e.cause.About, err)
	}
	if first := &e.first; !e.keeps(spell) {
		first.idle()
	} else if isCustom(spell) {
		first.family = &custom
	}
	e.first.markWalks(false)
	return nil
}

// idle makes a step that is not kept do nothing. It keeps its family if that says whom its next step strikes.
func (s *step) idle() {
	idle := rules.Spell{RefusedBy: s.RefusedBy, BlockedBy: s.BlockedBy}
	if len(s.then) == 0 || !s.then[0].follows() {
		*s = step{Spell: &idle, family: &following, strike: &harmless, then: s.then}
		return
	}
	idle.Family, idle.Pierces, idle.HitsCaster = s.Family, s.Pierces, s.HitsCaster
	*s = step{Spell: &idle, family: s.family, strike: &harmless, length: s.length, radius: s.radius, then: s.then}
}

func (e *Effect) keeps(spell *rules.Spell) bool {
	return len(spell.When) == 0 || slices.Contains(spell.When, e.beatitude)
}

// read reads a step, and those under it.
func (e *Effect) read(spell *rules.Spell, depth int) (s step, err error) {
	if depth > deepest {
		return s, fmt.Errorf("its steps are nested more than %d deep", deepest)
	}
	s = step{Spell: spell, family: familyOf(spell.Family)}
	if s.family == nil {
		return s, fmt.Errorf("unknown family %q", spell.Family)
	}
	if s.strike = strikeOf(spell, s.family); s.strike == nil {
		return s, fmt.Errorf("the family %q has no strike %q", spell.Family, spell.Strike)
	}
	if err := checkWords(spell); err != nil {
		return s, err
	}
	parse := func(dice rules.Dice) (f *formula.Formula) {
		if dice != "" && err == nil {
			f, err = formula.Parse(string(dice))
		}
		return f
	}
	dice := spell.Dice
	if e.improved {
		dice = cmp.Or(spell.ImprovedDice, dice)
	}
	s.dice, s.selfDice = parse(dice), parse(spell.SelfDice)
	s.length, s.radius = parse(cmp.Or(spell.Range, s.family.usualRange)), parse(spell.Radius)
	if err != nil {
		return s, err
	}
	if s.oneOf, err = e.readAll(spell.OneOf, depth+1, false); err != nil {
		return s, err
	}
	s.then, err = e.readAll(spell.Then, depth+1, true)
	return s, err
}

// checkWords reports a value that no rule could read, which a game may have set after its ruleset was validated.
func checkWords(s *rules.Spell) error {
	switch {
	case !slices.Contains([]rules.Landing{"", rules.TeleportNear, rules.TeleportChosen, rules.TeleportLevel, rules.TeleportSwap}, s.To):
		return fmt.Errorf("unknown end of a teleport %q", s.To)
	case !slices.Contains([]event.Subject{"", event.Monsters, event.Objects, event.Hidden, event.Vicinity}, s.Subject):
		return fmt.Errorf("unknown subject %q", s.Subject)
	case slices.ContainsFunc(s.When, func(b item.Beatitude) bool { return b.Validate() != nil }):
		return fmt.Errorf("unknown beatitude among %q", s.When)
	}
	return nil
}

// readAll leaves out the steps that are not kept. In a sequence, the steps under those stay.
func (e *Effect) readAll(spells []rules.Spell, depth int, sequence bool) (steps []step, err error) {
	for i := range spells {
		switch s, err := e.read(&spells[i], depth); {
		case err != nil:
			return nil, err
		case e.keeps(s.Spell):
			steps = append(steps, s)
		case sequence && len(s.then) > 0:
			s.idle()
			steps = append(steps, s)
		}
	}
	return steps, nil
}

// follows reports whether the step strikes those that the step before it reached.
func (s *step) follows() bool {
	switch {
	case s.Family != "":
		return false
	case s.Strike == "" && len(s.oneOf) == 0: // it is idle
		return len(s.then) > 0 && s.then[0].follows()
	}
	return s.Strike != "" || slices.ContainsFunc(s.oneOf, func(o step) bool { return o.follows() })
}

// markWalks sets afterWalk in the step and those under it. It is told, and reports, whether the latest
// family may have been a beam, a ray or a chain.
func (s *step) markWalks(walked bool) bool {
	if s.Family != "" {
		walked = s.family.travels
	} else {
		s.afterWalk = walked && s.follows()
	}
	before := walked
	for i := range s.oneOf {
		choice := &s.oneOf[i]
		walked = choice.markWalks(before) || walked
		if s.family.travels {
			choice.afterWalk = false // the walk itself strikes with it
		}
	}
	for i := range s.then {
		walked = s.then[i].markWalks(walked)
	}
	return walked
}

// NeedsMap reports whether a scene without a map refuses a spell, for an item of some beatitude. The spell may be nil.
func NeedsMap(spell *rules.Spell) bool {
	for _, beatitude := range [...]item.Beatitude{item.Uncursed, item.Blessed, item.Cursed} {
		e := Effect{beatitude: beatitude}
		if spell == nil || e.compile(spell) != nil {
			return false
		}
		for s := range e.first.all() {
			if s.needsMap() {
				return true
			}
		}
	}
	return false
}

func (s *step) needsMap() bool {
	switch {
	case s.family.needsMap, s.afterWalk, s.outlastsWalk(), s.To == rules.TeleportNear, s.To == rules.TeleportChosen:
		return true
	}
	return s.Strike == rules.StrikePush && !s.family.travels // a walk has a map of its own
}

// outlastsWalk reports whether a beam, a ray or a chain may choose an effect of its own, which no Zap can carry.
func (s *step) outlastsWalk() bool {
	for i := 0; s.family.travels && i < len(s.oneOf); i++ {
		for under := range s.oneOf[i].all() {
			if under.Family != "" {
				return true
			}
		}
	}
	return false
}

// all returns the step and each one under it, in the order in which they could run.
func (s *step) all() iter.Seq[*step] {
	return func(yield func(*step) bool) { s.visit(yield) }
}

func (s *step) visit(yield func(*step) bool) bool {
	if !yield(s) {
		return false
	}
	for _, steps := range [...][]step{s.oneOf, s.then} {
		for i := range steps {
			if !steps[i].visit(yield) {
				return false
			}
		}
	}
	return true
}

// perform runs a step and those that follow it. It is given what the step before has reached, and returns
// that for the step after.
func (c casting) perform(s *step, last reach) reach {
	c.cause.StepName = s.Name
	last = s.family.rule(c.with(s), last)
	c.outer = nil
	for i := range s.then {
		last = c.perform(&s.then[i], last)
	}
	return last
}

// choose runs one of the step's alternatives, at even odds.
func (c casting) choose(reached reach) reach {
	choice := &c.spell.oneOf[rng.Draw(c.Dice, len(c.spell.oneOf))]
	switch {
	case choice.Family == "":
		c.outer = append(slices.Clip(c.outer), c.spell)
	case c.happens():
		c.outer = nil
	default:
		return reach{}
	}
	return c.perform(choice, reached)
}
