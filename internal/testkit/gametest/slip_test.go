package gametest_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// This file has slips of a game's that the library must take in its stride.

// repeatLists makes a world list each of its items twice.
func repeatLists(w *play.World) {
	pack, floor := w.Scene.Pack, w.Scene.Floor
	w.Scene.Pack = func([]item.Item) []item.Item { return slices.Repeat(pack(nil), 2) }
	w.Scene.Floor = func(_ []item.Item, at item.Point) []item.Item { return slices.Repeat(floor(nil, at), 2) }
	w.Scene.Monsters = func(dst []item.Monster) []item.Monster {
		for _, m := range w.Monsters {
			m.Pack = slices.Repeat(m.Pack, 2)
			dst = append(dst, m)
		}
		return dst
	}
}

func TestAnItemThatIsListedTwiceCountsOnce(t *testing.T) {
	trial.Slow(t)
	for seed := range uint64(200) {
		r := sample.One(rng.New(seed), sample.Games()...)
		once, twice := newTranscript(t, rng.New(seed), r), newTranscript(t, rng.New(seed), r)
		repeatLists(twice.World)
		for range 30 {
			for _, game := range []*transcript{once, twice} {
				game.act(play.Pick(game.Dice))
			}
			if !slices.Equal(once.events, twice.events) || !reflect.DeepEqual(snap(once.World), snap(twice.World)) {
				t.Fatalf("listed once: %q\nlisted twice: %q", once.events, twice.events)
			}
		}
	}
}

func TestActionsGoOnWithLooksFromOtherRules(t *testing.T) {
	dice := rng.New(1)
	for _, dealt := range sample.Games() {
		for _, r := range []*rules.Ruleset{sample.One(dice, sample.Games()...), sample.Own(dice)} {
			game, other := newTranscript(t, dice, r), item.NewScene(dice)
			other.Rules = dealt
			if err := other.Deal(); err != nil {
				t.Fatal(err)
			}
			for _, action := range play.Actions {
				game.Scene.Looks = other.Looks
				game.Sweep()
				if _, err := game.play(action.Name, action.Prepare(game.World)); err != nil && strings.Contains(err.Error(), "deal") {
					t.Errorf("%s: %v", action.Name, err)
				}
				for _, it := range game.Pack {
					_, _ = name.Format(game.Scene, it)
				}
			}
		}
	}
}
