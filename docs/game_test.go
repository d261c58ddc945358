package docs_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// game is the smallest host that plays.
type game struct {
	scene     *item.Scene
	pack      []item.Item
	creatures map[item.Ref]*creature // the hero has Ref 0
	log       []string
}

type creature struct {
	hp     int
	at     item.Point
	timers map[item.Condition]int
}

func (g *game) creature(who item.Who) *creature { return g.creatures[who.Ref] }

func (g *game) randomSquare() item.Point {
	return item.Point{X: g.scene.Dice.IntN(80), Y: g.scene.Dice.IntN(21)}
}

func (g *game) chooseSquare() *item.Point { return nil }

func (g *game) handle(e item.Event) {
	if text := message.English.Text(g.scene, e); text != "" {
		g.log = append(g.log, text)
	}
	switch e := e.(type) {
	case *event.Damage:
		victim := g.creature(e.Who)
		victim.hp -= e.HP
		e.Killed = victim.hp <= 0
	case *event.Afflict:
		g.creature(e.Who).timers[e.Status] += e.Turns
	case *event.Teleport:
		g.creature(e.Who).at = g.randomSquare()
	case *event.Lose:
		g.pack = slices.DeleteFunc(g.pack, func(it item.Item) bool { return it.Common().Gone })
	case *event.PickPoint:
		e.Point = g.chooseSquare()
	}
}

func (g *game) start() error {
	scene := item.NewScene(rng.New(7))
	scene.Hero.Role = item.Wizard
	scene.Host = item.HostFunc(g.handle)
	scene.Pack = func([]item.Item) []item.Item { return g.pack }
	if err := scene.Deal(); err != nil { // shuffle the labels and covers
		return err
	}
	kit, err := loot.Kit(scene)
	g.scene, g.pack = scene, kit
	return err
}

func newGame(t *testing.T) *game {
	t.Helper()
	g := &game{creatures: map[item.Ref]*creature{0: {hp: 50, timers: map[item.Condition]int{}}}}
	if err := g.start(); err != nil {
		t.Fatal(err)
	}
	return g
}

func TestGearIsEnchanted(t *testing.T) {
	g := newGame(t)
	cloak := &item.Gear{Class: item.Armor, Noun: "elven cloak", Traits: item.Traits{item.Attuned, item.Flammable}}
	cloak.Slot = item.Cloak
	enchant := &scroll.Scroll{Kind: scroll.EnchantArmor}
	g.pack = append(g.pack, cloak, enchant)
	if _, err := enchant.Read(g.scene); err != nil || cloak.Plus < 1 || slices.Contains(g.pack, item.Item(enchant)) {
		t.Errorf("cloak is %+d, pack is %v, error is %v", cloak.Plus, g.pack, err)
	}
}

func TestStudyTakesTurns(t *testing.T) {
	scene := newGame(t).scene
	book := spellbook.Book{Kind: spellbook.Polymorph, State: item.State{Beatitude: item.Blessed}}
	result, err := book.Read(scene)
	for err == nil && result.Busy {
		if err = loot.Tick(scene, 1); err == nil { // burns the pack's lamps and ages spells
			result, err = book.Study(scene)
		}
	}
	if aged := 20000 - scene.Memory.Spell(spellbook.ForceBolt).Turns; err != nil || result.Outcome != notice.BookLearned || aged != 49 {
		t.Errorf("outcome is %s after %d turns, error is %v", result.Outcome, aged, err)
	}
}

func TestAimedBlastSparesTheHero(t *testing.T) {
	g := newGame(t)
	scene, flames := g.scene, &scroll.Scroll{Kind: scroll.Fire, State: item.State{Beatitude: item.Blessed}}
	var err error
	run := item.Start(scene, flames.Read)
	if aim, ok := run.Prompt().(*event.PickPoint); ok {
		// Show a cursor and return to the loop. When the player has chosen:
		aim.Point = &item.Point{X: 3}
		err = run.Resume()
	}
	run.Stop() // declines whatever is left; does nothing once the action has ended
	if hp := g.creatures[0].hp; err != nil || hp != 50 || !flames.Gone {
		t.Errorf("hero has %d hit points, scroll is %+v, error is %v", hp, flames, err)
	}
}
