package item

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// A Scene is everything that an action needs besides its item. A game makes one and
// keeps it up to date. It belongs to one goroutine at a time.
type Scene struct {
	Rules *rules.Ruleset
	Dice  rng.Source

	// Host may be nil: then no event is built and every question gets its preset.
	Host Host

	Hero Hero
	// ReadHero, if it is set, returns the hero as the game has it now. The library copies that into Hero
	// at the start of each call and after each event, so the game need not keep Hero up to date.
	ReadHero func() Hero

	Memory *Memory
	Looks  Looks
	Place  Place

	// Pack, Monsters and Floor list the hero's loose items, the monsters of the level,
	// and the pile on a square from the top down. Each appends to dst, or simply returns
	// the game's own slice, which the library copies. They are called only by rules that
	// need them, and may be nil if there is nothing to list. The item in use may be in
	// the pack. Floor may be asked for a square that is off the map.
	Pack     func(dst []Item) []Item
	Monsters func(dst []Monster) []Monster
	Floor    func(dst []Item, at Point) []Item

	progress
}

type progress = flow.Case[Item, Monster, Notice]

// NewScene returns a scene of NetHack 5.0.0 with unshuffled looks, an empty memory,
// and a valkyrie of level 1 who has 10 in every attribute.
func NewScene(dice rng.Source) *Scene {
	return &Scene{
		Rules:  rules.NetHack500(),
		Dice:   dice,
		Hero:   Hero{Role: Valkyrie, Race: "human", Alignment: Neutral, Level: 1, Int: 10, Wis: 10, Cha: 10, MaxHP: 16},
		Memory: &Memory{},
	}
}

// Validate reports whether an action can start: the scene has rules, dice, a memory
// and a possible hero, and is not paused. Every action calls it. It does not repeat
// [rules.Ruleset.Validate] or [Looks.Validate].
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
	if s.ReadHero != nil {
		s.Hero = s.ReadHero()
	}
	if flow.Paused(&s.progress) {
		return ErrPaused
	}
	return s.Hero.Validate()
}

func (s *Scene) flow() *flow.State[Item, Monster, Notice] {
	return flow.Of[Item, Monster, Notice](&s.progress)
}

// A Result says how one of the hero's actions ended.
type Result struct {
	// Outcome is the id that sums the action up, such as [notice.BookBegin] or
	// [notice.BookCannotSee]. It is the prompt's id if the player backed out. Each
	// action lists its outcomes.
	Outcome notice.ID

	// Time means that the action used up the hero's move.
	Time bool

	// Busy means that the action goes on as the hero's next one, unless the game
	// interrupts it.
	Busy bool

	// Made is the item that writing has made, which also arrives in an event.
	Made Item
}
