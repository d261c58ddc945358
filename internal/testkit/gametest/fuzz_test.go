package gametest_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/rngtest"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// FuzzGame plays a long game of a built-in ruleset with an unruly host.
func FuzzGame(f *testing.F) {
	for game := range sample.Games() {
		f.Add(uint8(game), noise(game))
	}
	f.Fuzz(func(t *testing.T, game uint8, data []byte) {
		games := sample.Games()
		playUnruly(t, games[int(game)%len(games)], rngtest.FromBytes(data))
	})
}

// FuzzHouseRules is [FuzzGame] for any mix of switches, quirks and rows that is valid.
func FuzzHouseRules(f *testing.F) {
	for seed := range 8 {
		f.Add(noise(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		dice := rngtest.FromBytes(data)
		if r := homemade(dice); r.Validate() == nil {
			playUnruly(t, r, dice)
		}
	})
}

// FuzzOwnRules is [FuzzGame] for a ruleset that is made from the blank base.
func FuzzOwnRules(f *testing.F) {
	for seed := range 16 {
		f.Add(noise(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		dice := rngtest.FromBytes(data)
		r := sample.Own(dice)
		if err := r.Validate(); err != nil {
			t.Fatal(err)
		}
		playUnruly(t, r, dice)
	})
}

func noise(seed int) []byte {
	dice, data := rng.New(uint64(seed)), make([]byte, 1024)
	for i := range data {
		data[i] = byte(dice.IntN(256))
	}
	return data
}

const (
	movesInGame = 150
	deepestCall = 3
)

// An unruly game does all that a host may do, at any event, and answers badly too.
type unruly struct {
	*referee

	// rarity is how seldom it meddles.
	rarity int
}

func playUnruly(t failer, r *rules.Ruleset, dice rng.Source) {
	g, original := &unruly{}, r.Clone()
	g.referee = newReferee(t, play.New(dice, r), item.HostFunc(g.handle))
	// One game in three has a save, which costs as much as many moves.
	saveAt := 3*movesInGame - rng.Die(dice, 3*movesInGame)
	for turn := range movesInGame {
		g.rarity = sample.One(dice, 30, 8, 3)
		if turn == saveAt {
			g.saveAndLoad()
		}
		if sample.Rarely(dice, 8) {
			g.Sweep()
			travel(g.World)
		}
		g.move()
	}
	if !reflect.DeepEqual(r, original) {
		g.fail("the ruleset has changed")
	}
}

func (g *unruly) move() {
	action := play.Pick(g.Dice)
	move := action.Prepare(g.World)
	if run := move.Run; sample.Rarely(g.Dice, 4) {
		move.Run = func(*item.Scene) (item.Result, error) { return g.pausing(run) }
	}
	_, _ = g.play(action.Name, move)
}

func (g *unruly) handle(e item.Event) {
	message.English.Text(g.Scene, e)
	answer(g.World, e)
	switch e := e.(type) {
	case *event.Gain:
		g.Give(e.Item)
		g.entry(e.Item)
	case *event.Zap:
		if err := spell.Walk(g.Scene, e, play.Square); err != nil && !errors.Is(err, item.ErrAnswer) {
			g.fail("walking %+v: %v", e, err)
		}
	case *event.Bill:
		// Gear other than oil is the game's own to price.
		if _, err := (shop.Keeper{}).Fee(g.Scene, e.Item, e.Use); err != nil && g.Scene.Rules.Find(e.Item.Type()) != nil {
			g.fail("the fee for %s: %v", e.ID, err)
		}
	}
	if !sample.Rarely(g.Dice, g.rarity) {
		return
	}
	sample.One(g.Dice,
		g.Sweep,
		func() { answerBadly(g.Dice, e) },
		func() { g.Pack = deleteOne(g.Dice, g.Pack) },
		func() { g.Pile, g.Monsters = deleteOne(g.Dice, g.Pile), deleteOne(g.Dice, g.Monsters) },
		func() { g.Scene.Hero = sample.Hero(g.Dice, g.Scene.Rules) },
		func() { g.destroy(e.Note().Item) },
		func() { g.callBack(nil) },
		func() { g.callBack(e.Note().Item) },
		func() { g.callBack(e.Note().Item) },
	)()
}

// destroy is the game's own way of doing away with an item, as when a teleport lands in lava.
func (g *unruly) destroy(it item.Item) {
	if it != nil {
		g.entry(it).left, it.Common().Gone = 0, true
	}
}

func deleteOne[T any](dice rng.Source, list []T) []T {
	i := rng.Draw(dice, len(list))
	return slices.Delete(list, i, min(i+1, len(list)))
}

// callBack makes a move from inside an event: on its very item, if it has one.
func (g *unruly) callBack(it item.Item) {
	switch {
	case len(g.under) == deepestCall:
	case it == nil:
		g.move()
	default:
		g.Favorite = it
		defer func() { g.Favorite = nil }()
		defer g.enroll()
		for range 20 {
			action := sample.One(g.Dice, play.Actions...)
			if move := action.Prepare(g.World); move.Item == it || strings.HasPrefix(action.Name, "fire.") {
				_, _ = g.play(action.Name, move)
				return
			}
		}
	}
}

// pausing runs an action as an event loop does.
func (g *unruly) pausing(action func(*item.Scene) (item.Result, error)) (item.Result, error) {
	run := item.Start(g.Scene, action)
	defer run.Stop()
	for prompt := run.Prompt(); prompt != nil; prompt = run.Prompt() {
		g.events++
		_, saving := loot.NewSave(g.Scene, nil)
		if acting := loot.Tick(g.Scene, 1); !errors.Is(acting, item.ErrPaused) || !errors.Is(saving, item.ErrPaused) {
			g.fail("at %s, acting gives %v and saving %v", prompt.Note().ID, acting, saving)
		}
		if answer(g.World, prompt); sample.Rarely(g.Dice, 4) {
			answerBadly(g.Dice, prompt)
		}
		if err := run.Resume(); err != nil {
			if !errors.Is(err, item.ErrAnswer) || run.Prompt() != prompt {
				g.fail("a bad answer to %s gives %v, and does not stay paused", prompt.Note().ID, err)
			}
			run.Stop()
		}
	}
	return run.Result()
}

// saveAndLoad carries on from a save that has been through JSON or gob.
func (g *unruly) saveAndLoad() {
	g.Sweep()
	g.Scene.RecordLooks()
	before := g.saved()
	save, err := loot.NewSave(g.Scene, g.Pack)
	if err != nil {
		g.fail("saving: %v", err)
	}
	var file bytes.Buffer
	var loaded loot.Save
	if sample.Rarely(g.Dice, 2) {
		err = errors.Join(gob.NewEncoder(&file).Encode(save), gob.NewDecoder(&file).Decode(&loaded))
	} else {
		err = errors.Join(json.NewEncoder(&file).Encode(save), json.NewDecoder(&file).Decode(&loaded))
	}
	g.Scene.Rules, g.Scene.Memory, g.Scene.Looks = &rules.Ruleset{Name: g.Scene.Rules.Name}, nil, item.Looks{}
	pack, restoring := loaded.Restore(g.Scene)
	if g.Pack = pack; err != nil || restoring != nil {
		g.fail("loading: %v", errors.Join(err, restoring))
	}
	// Printing is slow, but makes an empty list the same as none.
	after := g.saved()
	for i := range before {
		if len(after) != len(before) || !reflect.DeepEqual(after[i], before[i]) && fmt.Sprint(after[i]) != fmt.Sprint(before[i]) {
			g.fail("saved\n%+v\nand loaded\n%+v", before[i], after[min(i, len(after)-1):])
		}
	}
}

// saved returns each part of the state that a save holds.
func (g *unruly) saved() []any {
	parts := []any{g.Scene.Memory.Clone(), g.Scene.Looks, g.Scene.Rules}
	for _, it := range g.Pack {
		parts = append(parts, copyOf(it))
	}
	return parts
}

// BenchmarkGame plays the games of [FuzzGame], one of each ruleset in turn, from 1 KiB of noise each.
func BenchmarkGame(b *testing.B) {
	games := sample.Games()
	for i := 0; b.Loop(); i++ {
		playUnruly(b, games[i%len(games)], rngtest.FromBytes(noise(i)))
	}
}
