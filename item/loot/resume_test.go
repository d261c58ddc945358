package loot_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// A game keeps a pack, and logs all that happens.
type game struct {
	scene *item.Scene
	pack  []item.Item
	log   []string
}

func newGame(s *item.Scene) *game {
	g := &game{}
	g.enter(s)
	return g
}

func (g *game) enter(s *item.Scene) {
	g.scene, s.Host = s, g
	s.Pack = func([]item.Item) []item.Item { return g.pack }
}

func (g *game) Handle(e item.Event) {
	g.log = append(g.log, fmt.Sprintf("%T %s", e, must(json.Marshal(e))))
	if offer, ok := e.(*event.OfferName); ok {
		offer.Name = "odd"
	}
}

// use does the usual thing with an item, and lets a turn pass.
func (g *game) use(i int) {
	var (
		result item.Result
		err    error
	)
	switch it := g.pack[i].(type) {
	case *spellbook.Book:
		if it.Bookmarked(g.scene.Memory) {
			result, err = it.Study(g.scene)
		} else {
			result, err = it.Read(g.scene)
		}
	case *scroll.Scroll:
		result, err = it.Read(g.scene)
	case *lamp.Lamp:
		result, err = it.Apply(g.scene)
	}
	g.log = append(g.log, fmt.Sprint(result, err, loot.Tick(g.scene, 20)))
}

// begin has the hero open a book by the light of a lamp.
func begin(name string, seed uint64) *game {
	s := sceneOf(must(rules.Named(name)), item.Wizard)
	s.Dice, s.Hero.Int, s.Hero.Level = rng.New(seed), 25, 20
	s.Rules.Name, s.Rules.Books.DullCovers, s.Rules.Books.DustyCovers = "house "+name, false, false
	g := newGame(s)
	g.pack = append([]item.Item{
		&spellbook.Book{Kind: "cancellation", State: item.State{Beatitude: item.Blessed}},
		&lamp.Lamp{Kind: lamp.Oil, Fuel: 180, Lit: true},
		&sword{item.Gear{Class: item.Weapon, State: item.State{Slot: item.Wielded}}, "d8"},
	}, must(loot.Kit(s))...)
	for _, class := range []item.Class{item.Book, item.Scroll, item.Scroll, item.Scroll, item.Lamp} {
		g.pack = append(g.pack, must(loot.New(s, item.Type{Class: class})))
	}
	must(s, s.Deal())
	g.use(0)
	return g
}

// reload goes on in a new scene, with nothing of the old but the hero.
func (g *game) reload(e encoding) {
	save := through(e, must(loot.NewSave(g.scene, g.pack)))
	g.enter(&item.Scene{Hero: g.scene.Hero})
	g.pack = must(save.Restore(g.scene, &sword{}))
}

func wantSameGame(t interface{ Fatalf(string, ...any) }, saved, straight *game) {
	if !slices.Equal(saved.log, straight.log) {
		t.Fatalf("the saved game had\n%q\nand the other\n%q", saved.log, straight.log)
	}
	state := func(g *game) string {
		return string(must(json.Marshal([]any{g.pack, g.scene.Memory, g.scene.Looks, g.scene.Dice})))
	}
	if state(saved) != state(straight) {
		t.Fatalf("the saved game ends with\n%s\nand the other with\n%s", state(saved), state(straight))
	}
}

func TestAStudyByLamplightSurvivesASaveInEveryRuleset(t *testing.T) {
	for i, name := range rules.Names() {
		saved, straight := begin(name, 1), begin(name, 1)
		if saved.scene.Memory.Study.Left == 0 {
			t.Fatalf("%s: no study has begun: %q", name, saved.log)
		}
		saved.reload(encodings[i%2])
		for range 200 {
			saved.use(0)
			straight.use(0)
			if saved.scene.Memory.Spell("cancellation") != nil {
				break
			}
		}
		wantSameGame(t, saved, straight)
		if saved.scene.Memory.Spell("cancellation") == nil {
			t.Errorf("%s: the study never ended", name)
		}
	}
}

func TestASavedGameGoesOnLikeOneNeverSaved(t *testing.T) {
	trial.Slow(t)
	rapid.Check(t, func(t *rapid.T) {
		name, seed := rapid.SampledFrom(rules.Names()).Draw(t, "game"), rapid.Uint64().Draw(t, "seed")
		saved, straight := begin(name, seed), begin(name, seed)
		uses := rapid.SliceOfN(rapid.IntRange(0, len(saved.pack)-1), 10, 30).Draw(t, "uses")
		stop := rapid.IntRange(0, len(uses)-1).Draw(t, "stop")
		for turn, i := range uses {
			if turn == stop {
				saved.reload(encodings[rapid.IntRange(0, 1).Draw(t, "encoding")])
			}
			saved.use(i)
			straight.use(i)
		}
		wantSameGame(t, saved, straight)
	})
}
