package loot_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// must is for calls that the test gives no reason to fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sceneOf(r *rules.Ruleset, role item.Role) *item.Scene {
	s := item.NewScene(rng.New(1))
	s.Rules, s.Hero.Role = r, role
	return s
}

// plain gives new lamps and markers one figure and novels one title, which spares the odds some paths.
func plain(r *rules.Ruleset) *rules.Ruleset {
	r.Lamps.NewFuel.Sides, r.Writing.NewCharges.Sides, r.Books.Novels = 1, 1, nil
	return r
}

func describe(find loot.Find) string {
	if find.Item == nil {
		return string(find.Class)
	}
	return find.Item.Type().String()
}

func wantError(t *testing.T, err, cause error, text string) {
	t.Helper()
	if !errors.Is(err, cause) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want %v with %s", err, cause, text)
	}
}

func TestEitherOrderOfTheDiceGivesTheDungeonsOdds(t *testing.T) {
	for _, r := range []*rules.Ruleset{rules.NetHack500(), rules.NetHack367()} {
		s := sceneOf(plain(r), item.Wizard)
		d := trial.Chances(t, s, func() string { return describe(must(loot.Random(s, rules.Dungeon))) })
		trial.WantChance(t, d, "scroll/fire", 16*30, 100*1000)
		trial.WantChance(t, d, "book/dig", 4*20, 100*1000)
		trial.WantChance(t, d, "lamp/oil lamp", 8*45, 100*1000)
		trial.WantChance(t, d, "marker/magic marker", 8*15, 100*1000)
		trial.WantChance(t, d, "tool", 8*895, 100*1000)
		trial.WantChance(t, d, "food", 20, 100)
	}
}

func TestOldGamesRollTheKindFirstExceptInAContainer(t *testing.T) {
	s := sceneOf(rules.NetHack343(), item.Wizard)
	trial.Script(t, s, 795, 40, 0, 999, 0, 0, 69, 0, 1)
	for i, want := range []string{"marker/magic marker", "weapon", "gem", "book/dig"} {
		if got := describe(must(loot.Random(s, []rules.Region{"", rules.Container}[i/2]))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAHomeMadeKindIsFoundUnderEitherOrder(t *testing.T) {
	for _, r := range []*rules.Ruleset{rules.NetHack500(), rules.NetHack367()} {
		r.Scrolls.Rows = append(r.Scrolls.Rows, rules.ScrollRow{Row: rules.Row{Kind: "rain", Frequency: 250}})
		s := sceneOf(plain(r), item.Wizard)
		d := trial.Chances(t, s, func() string { return describe(must(loot.Random(s, rules.Dungeon))) })
		trial.WantChance(t, d, "scroll/rain", 16*250, 100*1250)
		trial.WantChance(t, d, "book/dig", 4*20, 100*1000)
	}
}

func TestShopsStockTheirGoods(t *testing.T) {
	s := sceneOf(plain(rules.NetHack500()), item.Wizard)
	s.Place.Region = rules.Gehennom
	for _, want := range []struct {
		shop rules.Shop
		find string
		k, n int64
	}{
		{rules.GeneralStore, "weapon", 20, 100},
		{rules.Bookstore, "scroll/fire", 90 * 30, 100 * 1000},
		{rules.RareBooks, "book/dig", 90 * 20, 100 * 1000},
		{rules.HardwareStore, "lamp/magic lamp", 15, 1000},
		{rules.HealthStore, "scroll/food detection", 2, 100},
		{rules.LightingStore, "lamp/oil lamp", 9, 100},
		{rules.LightingStore, "other", 81, 100},
	} {
		trial.WantChance(t, trial.Chances(t, s, func() string { return describe(must(loot.Stock(s, want.shop))) }), want.find, want.k, want.n)
	}
}

func TestATableCanNameAKindOfTheGamesOwn(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Wizard)
	s.Rules.Loot.Shop(rules.PotionShop).Stock[0].Kind = "booze"
	if got := must(loot.Stock(s, rules.PotionShop)); got != (loot.Find{Class: item.Potion, Kind: "booze"}) {
		t.Errorf("got %+v", got)
	}
}

func failure[T any](_ T, err error) error { return err }

func TestAnImpossibleRequestRollsNothing(t *testing.T) {
	s := sceneOf(rules.NetHack343(), item.Wizard)
	trial.Script(t, s)
	wantError(t, failure(loot.Random(s, "moon")), item.ErrUnsupported, "moon")
	wantError(t, failure(loot.Stock(s, rules.HealthStore)), item.ErrUnsupported, "health")
	wantError(t, failure(loot.New(s, item.Wand.Of("cold"))), item.ErrUnknownKind, "cold")
	wantError(t, failure(loot.New(s, item.Marker.Of("crayon"))), item.ErrUnknownKind, "crayon")
	wantError(t, failure(loot.New(s, item.Book.Of("novel"))), item.ErrUnknownKind, "novel")
	wantError(t, failure(loot.Grant(s, name.Wish{Class: item.Scroll, Count: -1})), item.ErrInvalid, "count -1")
	wantError(t, failure(loot.Grant(s, name.Wish{})), item.ErrUnknownKind, "no")
	s.Place.Region = "moon"
	wantError(t, failure(loot.Stock(s, rules.GeneralStore)), item.ErrUnsupported, "moon")

	for _, err := range []error{
		failure(loot.New(nil, item.Type{})), failure(loot.Random(nil, "")), failure(loot.Stock(nil, "")), failure(loot.Kit(nil)),
		failure(loot.Grant(nil, name.Wish{})),
		loot.Tick(nil, 1), failure(loot.NewSave(nil, nil)), failure(loot.Save{}.Restore(nil)),
	} {
		wantError(t, err, item.ErrInvalid, "nil scene")
	}
}

func anyScene(t *rapid.T) *item.Scene {
	r := must(rules.Named(rapid.SampledFrom(rules.Names()).Draw(t, "game")))
	s := sceneOf(r, r.Roles[rapid.IntRange(0, len(r.Roles)-1).Draw(t, "role")].Role)
	s.Dice, s.Hero.Level = rng.New(rapid.Uint64().Draw(t, "seed")), rapid.IntRange(1, 30).Draw(t, "level")
	return s
}

func TestWhateverIsFoundIsValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyScene(t)
		var found loot.Pack
		for _, row := range s.Rules.Loot.Regions {
			found = append(found, must(loot.Random(s, row.Region)).Item)
		}
		for _, row := range s.Rules.Loot.Shops {
			found = append(found, must(loot.Stock(s, row.Shop)).Item)
		}
		found = slices.DeleteFunc(found, func(it item.Item) bool { return it == nil })
		for _, class := range []item.Class{item.Book, item.Scroll, item.Lamp, item.Marker} {
			found = append(found, must(loot.New(s, item.Type{Class: class})))
		}
		if err := found.Validate(s.Rules); err != nil {
			t.Fatal(err)
		}
	})
}
