package effect

import (
	"math"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// An aim is the answer that serves every step of an effect. Until one is taken, NetHack's families ask for
// their own.
type aim struct {
	taken     bool
	square    item.Point
	direction item.Point
	slope     event.Slope
}

// prompt returns the one with which the step is aimed, if it is.
func (c casting) prompt() notice.ID {
	switch s := c.spell; {
	case s.Family == rules.FamilyBolt, s.Family == rules.FamilyBall && s.length != nil, s.To == rules.TeleportChosen:
		return notice.AskTarget
	case c.bursts():
		return notice.AskBurst
	case s.Family == rules.FamilyBeam, s.Family == rules.FamilyRay:
		return notice.AskDirection
	case s.Family == rules.FamilyJump:
		return notice.AskJump
	case s.Family == rules.FamilyScroll:
		prompt, _ := c.scrollsAim()
		return prompt
	}
	return ""
}

// aimers returns the steps that could aim.
func (e *Effect) aimers() (steps []*step) {
	for s := range e.first.all() {
		if e.casting().with(s).prompt() != "" {
			steps = append(steps, s)
		}
	}
	return steps
}

// AimsFirst reports whether [Effect.Aim] would ask the player. Only a lone step of one of NetHack's families may
// ask for itself.
func (e *Effect) AimsFirst() bool {
	c, aimed := e.casting(), false
	for s := range e.first.all() {
		prompt := c.with(s).prompt()
		if prompt == "" {
			continue
		}
		if aimed || c.settings().AimFirst || prompt == notice.AskTarget && s.Family != rules.FamilyScroll {
			return true
		}
		aimed = true
	}
	return false
}

// Aim asks the player where to aim, if the effect does that before its price is paid. If the player backs
// out, or names a square that the first step to aim cannot use, Aim returns the prompt's id. It rolls nothing.
func (e *Effect) Aim() (backedOut notice.ID) {
	if !e.AimsFirst() {
		return ""
	}
	aimers := e.aimers()
	c := e.casting().with(aimers[0])
	if !slices.ContainsFunc(aimers, func(s *step) bool { return c.with(s).prompt() != notice.AskDirection }) {
		return c.askDirectionFirst()
	}
	ask := c.newPickPoint()
	picked := act.Ask(c.discreetly(), ask).Point
	if picked == nil {
		return ask.ID
	}
	e.aim = c.aimAt(*picked)
	if fault := c.faultOfAim(); fault != "" {
		c.discreetly().Tell(fault)
		return ask.ID
	}
	return ""
}

func (c casting) askDirectionFirst() (backedOut notice.ID) {
	switch answer := act.Ask(c.discreetly(), act.New[event.PickDirection](notice.AskDirection)); {
	case answer.Slope != "":
		c.aim = aim{taken: true, slope: answer.Slope}
	case answer.Direction != nil:
		c.aim = aim{taken: true, direction: *answer.Direction}
	default:
		return notice.AskDirection
	}
	return ""
}

// newPickPoint returns the step's prompt for a square, with its range. It does not say what a secret item is for.
func (c casting) newPickPoint() event.PickPoint {
	prompt := c.prompt()
	ask := act.New[event.PickPoint](act.If(prompt == notice.AskDirection || c.secret(), notice.AskTarget, prompt))
	switch {
	case c.spell.Family == rules.FamilyScroll:
		_, ask.RangeSquared = c.scrollsAim()
	case prompt == notice.AskBurst:
		ask.MaxMoves = burstRange
	case prompt == notice.AskJump:
		ask.RangeSquared = c.leap() + 1
	case prompt == notice.AskTarget:
		ask.MaxMoves, _ = c.aimLimit()
	}
	return ask
}

// pickSquare returns the aim that was taken, or else asks for one.
func (c casting) pickSquare() (square item.Point, ok bool) {
	if c.aim.taken {
		return c.aim.square, true
	}
	if p := act.Ask(c.self(), c.newPickPoint()).Point; p != nil {
		return c.aimAt(*p).square, true
	}
	return item.Point{}, false
}

// aimAt returns the aim at a square, with the nearest of the eight directions.
func (c casting) aimAt(p item.Point) aim {
	const farthest = 1 << 24 // a square beyond this is pulled in, so that no sum overflows
	from := c.origin()
	dx, dy := float64(p.X)-float64(from.X), float64(p.Y)-float64(from.Y)
	if far := max(math.Abs(dx), math.Abs(dy)); far > farthest {
		p = from.Add(item.Point{X: int(dx / far * farthest), Y: int(dy / far * farthest)})
	}
	taken := aim{taken: true, square: p}
	if p != from {
		eighths := int(math.Round(math.Atan2(dy, dx) / (math.Pi / 4)))
		taken.direction = compass[(eighths+4)%len(compass)]
	}
	return taken
}

// aimLimit returns the most moves from the caster to the square, for a ball or a teleport.
func (c casting) aimLimit() (moves int, limited bool) {
	s, moves := c.spell, rules.MaxRange
	if s.Family == rules.FamilyBall && s.length != nil {
		moves, limited = min(moves, c.roll(s.length)), true
	}
	if s.To == rules.TeleportChosen {
		moves, limited = min(moves, c.roll(s.dice)), true
	}
	return act.If(limited, moves, 0), limited
}

// faultOfAim returns why the step cannot use the aim that was taken, if it cannot.
func (c casting) faultOfAim() notice.ID {
	p := c.aim.square
	switch prompt := c.prompt(); {
	case prompt == notice.AskDirection:
		return ""
	case prompt == notice.AskBurst:
		return c.faultOfCenter(p)
	case prompt == notice.AskJump:
		return c.faultOfLeap(p)
	case c.spell.Family == rules.FamilyScroll:
		return c.faultForScroll(p)
	}
	moves, limited := c.aimLimit()
	if !limited {
		return act.If(p == c.origin(), ids.SpellUnfit, "")
	}
	if fault := c.faultOfLine(p, moves); fault != "" {
		return fault
	}
	return act.If(c.spell.To == rules.TeleportChosen && c.occupied()[p], ids.SpellUnfit, "")
}

func (c casting) faultOfLine(p item.Point, moves int) notice.ID {
	switch from := c.origin(); {
	case p.Moves(from) > moves:
		return ids.SpellTooFar
	case !c.inLine(from, p):
		return ids.SpellUnfit
	}
	return ""
}
