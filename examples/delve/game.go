package main

import (
	"errors"
	"slices"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
	"codeberg.org/anaseto/gruid/rl"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// bottom is the depth at which the Book of the Dead lies.
const bottom = 5

func isPrize(it item.Item) bool { return it.Type() == item.Book.Of(spellbook.BookOfTheDead) }

// A fate is how the game has ended.
type fate string

const (
	playing fate = ""
	won     fate = "won"
	died    fate = "died"
	gaveUp  fate = "gave up"
)

// A game is one descent. Its exported fields are saved.
type game struct {
	Hero    hero
	Level   *level
	Floor   loot.Floor // what lies on the level
	Turn    int
	Fate    fate
	Wiped   []string // the species that genocide has ended
	LastRef item.Ref

	language
	scene  *item.Scene
	run    *item.Run
	dialog *dialog // what the turn waits for, if anything

	// checkpoint is the save from before a command that waits at a prompt. The library cannot save in
	// mid-action, and backing out of aiming fire can be fatal.
	checkpoint []byte

	tracker *identify.Tracker
	told    identify.Told // the messages of the action in hand

	disturbed bool // since the player's last command
	studying  bool

	fov     *rl.FOV
	ranger  *paths.PathRange
	light   loot.Lighting
	flashes map[gruid.Point]gruid.Cell // the blasts and rays since the last key

	log    []string // a paragraph for each of the player's commands
	fresh  bool     // the last paragraph is the latest command's
	faults []error
}

func emptyGame(lang language, dice rng.Source) *game {
	g := &game{language: lang, scene: item.NewScene(dice), fov: rl.NewFOV(bounds), ranger: paths.NewPathRange(bounds)}
	g.flashes = map[gruid.Point]gruid.Cell{}
	g.bind()
	return g
}

func newGame(lang language, ruleset *rules.Ruleset, seed uint64) *game {
	g := emptyGame(lang, rng.New(seed))
	g.scene.Rules = ruleset
	tracker, err := identify.New(ruleset)
	g.tracker = tracker
	g.check(errors.Join(err, g.scene.Deal()))
	g.Hero, g.Level = newHero(ruleset), &level{}
	g.outfit()
	g.enter(1)
	g.say("The Book of the Dead lies at depth %d. Find it and read it. Press ? for help.", bottom)
	return g
}

// check shows an error from the library, which can only mean a bug in the game.
func (g *game) check(err error) (ok bool) {
	if err != nil {
		g.faults = append(g.faults, err)
		g.tell(err.Error())
	}
	return err == nil
}

// spend lets the hero's move pass if an action has used it up.
func (g *game) spend(result item.Result, err error) item.Result {
	if g.check(err) && result.Time {
		g.pass()
	}
	return result
}

// pass lets the world move until the hero can move again.
func (g *game) pass() {
	for g.Fate == playing {
		g.tick()
		dragging := g.Hero.is(item.Punished) && g.Turn%3 == 0
		if !g.Hero.helpless() && !dragging {
			break
		}
	}
}

// tick is one game turn.
func (g *game) tick() {
	g.Turn++
	foes := len(g.foes())
	g.check(g.Floor.Tick(g.scene, 1))
	g.burnOil()
	g.choke()
	if !g.Hero.is(item.Hasted) || g.Turn%2 == 0 {
		g.moveMonsters()
	}
	g.Hero.recover(g.Turn)
	if rng.OneIn(g.scene.Dice, 70) {
		if at := g.randomSpot(); !g.fov.Visible(at) {
			g.spawn(g.randomSpecies(), at)
		}
	}
	g.look()
	if len(g.foes()) > foes {
		g.disturb()
	}
}

// disturb ends whatever the hero is busy with, once the turn is over.
func (g *game) disturb() { g.disturbed = true }

// items returns every item of the level, be it carried or on the floor.
func (g *game) items() loot.Pack {
	items := g.Floor.Items()
	for _, c := range g.creatures() {
		items = append(items, c.Pack...)
	}
	return items
}

func (g *game) pile(p gruid.Point) loot.Pack { return g.Floor.At(item.Point(p)) }

// first returns the first of a list that fits, or the zero value.
func first[T any](list []T, fits func(T) bool) (found T) {
	if i := slices.IndexFunc(list, fits); i >= 0 {
		return list[i]
	}
	return found
}
