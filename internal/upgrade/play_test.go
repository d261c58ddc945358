package upgrade_test

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// The releases that wrote the saves in testdata also ran this file, to write the transcripts beside them. So
// it may follow a change of the API, but must play the same moves.

// A move is something to do with a game that was just restored.
type move struct {
	name string
	play func(g *game)
}

// A fact is an event, a result or an item, with its fields that are not zero.
type fact struct {
	Type   string
	Fields map[string]any
}

type game struct {
	*item.Scene
	pack  loot.Pack
	aim   item.Point
	facts []fact
}

func (g *game) note(values ...any) {
	for _, value := range values {
		if err, ok := value.(error); ok {
			value = err.Error()
		}
		if value == nil {
			continue
		}
		f := fact{Type: reflect.Indirect(reflect.ValueOf(value)).Type().Name()}
		text, err := json.Marshal(value)
		if err != nil || json.Unmarshal(text, &f.Fields) != nil {
			f.Fields = map[string]any{"value": fmt.Sprint(value)}
		}
		dropZeros(f.Fields)
		g.facts = append(g.facts, f)
	}
}

func dropZeros(fields map[string]any) {
	for key, value := range fields {
		inner, isObject := value.(map[string]any)
		if dropZeros(inner); value == nil || reflect.ValueOf(value).IsZero() || isObject && len(inner) == 0 {
			delete(fields, key)
		}
	}
}

func (g *game) Handle(e item.Event) {
	g.note(e)
	if e, ok := e.(*event.Confirm); ok {
		e.Yes = true
	}
	g.answerCasting(e)
}

// run plays a move, and returns all that came of it.
func (m move) run(s *item.Scene, pack loot.Pack) []fact {
	g := &game{Scene: s, pack: pack, aim: item.Point{X: 1}}
	monster := item.Monster{Ref: 99, At: item.Point{X: 2}, Level: 3}
	s.Host, s.Pack = g, func(dst []item.Item) []item.Item { return append(dst, pack...) }
	s.Monsters = func(dst []item.Monster) []item.Monster { return append(dst, monster) }
	m.play(g)
	g.note(fmt.Sprint("the dice end at ", s.Dice.(*rng.Seeded).State))
	return g.facts
}

func movesOf(s *item.Scene, pack loot.Pack) []move {
	moves := []move{{"find items", (*game).find}, {"get a kit", (*game).kit}, {"shop", (*game).shop}}
	for i, it := range pack {
		for _, b := range []item.Beatitude{item.Uncursed, item.Cursed, item.Blessed} {
			if b == item.Uncursed || i%2 == 0 == (b == item.Cursed) {
				moves = append(moves, move{fmt.Sprint("use ", i, ", ", it.Type(), ", ", b.Sign()), func(g *game) { g.use(i, b) }})
			}
		}
	}
	return append(moves, castings(s)...)
}

func (g *game) use(i int, b item.Beatitude) {
	g.Dice = rng.New(uint64(3*i + b.Sign() + 1))
	g.pack[i].Common().Beatitude = b
	switch it := g.pack[i].(type) {
	case *spellbook.Book:
		g.note(it.Read(g.Scene))
		for step := 0; step < 200 && it.Bookmarked(g.Memory); step++ {
			if _, err := it.Study(g.Scene); err != nil {
				g.note(err)
			}
		}
	case *scroll.Scroll:
		g.note(it.Read(g.Scene))
	case *lamp.Lamp:
		g.note(it.Apply(g.Scene))
		g.note(it.Radius(g.Rules))
		for range 200 {
			g.note(loot.Tick(g.Scene, 10))
		}
	case *item.Gear:
		g.useOwn(it)
	}
	g.note(g.pack[i])
}

func (g *game) find() {
	for _, class := range []item.Class{item.Book, item.Scroll, item.Lamp} {
		for i := 0; i < 12 && len(g.Rules.Rows(class)) > 0; i++ {
			g.note(loot.New(g.Scene, item.Type{Class: class}))
		}
	}
	for range 60 {
		if find, err := loot.Random(g.Scene, "dungeon"); find.Item != nil || err != nil {
			g.note(find.Item, err)
		}
	}
}

func (g *game) kit() {
	kit, err := loot.Kit(g.Scene)
	for _, it := range kit {
		g.note(it)
	}
	g.note(err)
}

func (g *game) shop() {
	for _, cha := range []int{3, 6, 8, 11, 16, 18, 19} {
		g.Hero.Cha = cha
		tariff := shop.Keeper{}.Tariff(g.Rules, &g.Hero)
		g.note([]int{tariff.Price(101, false), tariff.Price(101, true), tariff.Offer(101, 1, false), tariff.Offer(101, 2, true)})
	}
}
