package item

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// A Scene holds everything that an action needs besides its item. Only one goroutine at a time may use it.
type Scene struct {
	Rules *rules.Ruleset

	Dice rng.Source

	// Host receives the events. If it is nil, no event is built and every question gets its default
	// answer.
	Host Host

	Hero Hero

	// ReadHero, if it is set, returns the hero as the game has it, so that you need not keep Hero up to date. Every
	// call that needs the hero asks it. An action copies the result into Hero at its start and after each event.
	ReadHero func() Hero

	Memory *Memory

	Looks Looks

	Place Place

	// Pack lists what the hero carries outside containers. Monsters lists those on the level. Floor lists the items
	// on a square, which may be off the map, from the top down.
	//
	// Each either appends to dst or returns the game's own slice, which the library copies. Each is called only
	// when a rule needs it, and may be nil.
	Pack     func(dst []Item) []Item
	Monsters func(dst []Monster) []Monster
	Floor    func(dst []Item, at Point) []Item

	// Square, if it is set, is the game's map. With it the library aims bolts and balls, walks rays, sets off
	// explosions and spreads light itself. It returns the zero value for a square off the map.
	Square func(at Point) Square

	// Sees, if it is set, reports whether the hero sees a square, which may be off the map. By default the hero
	// sees along any clear line. It decides where NetHack's blasts and jumps can be aimed, and what the player is
	// told of the floor, but it makes no monster Seen.
	Sees func(at Point) bool

	// recordedFor is the ruleset whose kinds all have their place in Looks.
	recordedFor *rules.Ruleset

	progress
}

type progress = flow.Case[Item, Monster]

// NewScene returns a scene that is ready to play. It has the rules of NetHack 5.0.0, unshuffled looks
// and an empty memory. Its hero is a level 1 [Valkyrie] with 10 in Int, Wis and Cha.
func NewScene(dice rng.Source) *Scene {
	return &Scene{
		Rules:  rules.NetHack500(),
		Dice:   dice,
		Hero:   Hero{Role: Valkyrie, Race: "human", Alignment: Neutral, Level: 1, Int: 10, Wis: 10, Cha: 10, MaxHP: 16},
		Memory: &Memory{},
	}
}

// Validate refreshes Hero, and returns an error unless the scene has rules, dice, a memory and a valid hero, and is
// not paused. Every action calls it. It does not check the ruleset or the looks themselves.
func (s *Scene) Validate() error {
	switch {
	case s == nil:
		return fmt.Errorf("%w: nil scene", ErrInvalid)
	case s.Rules == nil:
		return fmt.Errorf("%w: nil rules", ErrInvalid)
	case flow.IsNil(s.Dice):
		return fmt.Errorf("%w: nil dice", ErrInvalid)
	case s.Memory == nil:
		return fmt.Errorf("%w: nil memory", ErrInvalid)
	}
	s.refreshHero()
	if flow.Paused(&s.progress) {
		return ErrPaused
	}
	return s.Hero.Validate()
}

func (s *Scene) refreshHero() {
	if s.ReadHero != nil {
		s.Hero = s.ReadHero()
	}
}

func (s *Scene) flow() *flow.State[Item, Monster] {
	return flow.Of[Item, Monster](&s.progress)
}

// A Result says how one of the hero's actions ended.
type Result struct {
	// Outcome sums up the action, such as notice.BookCannotSee. If the player backed out of a prompt, it is the
	// prompt's id.
	Outcome notice.ID

	// Time reports that the action used up the hero's move.
	Time bool

	// Busy reports that the action goes on as the hero's next move, unless the game interrupts it.
	Busy bool

	// Made is the scroll or book that was written. The host also gets it in an event.
	Made Item
}
