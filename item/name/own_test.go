package name_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// ownScene has NetHack's rules and three classes, whose looks are not shuffled.
func ownScene(t *testing.T) *item.Scene {
	t.Helper()
	r, err := rules.Parse([]byte(`{"classes": [
		{"class": "potion", "use": "consumed", "looks": ["murky", "orange", "holy"], "rows": [
			{"kind": "restoring"}, {"kind": "healing"}, {"kind": "fire, ice (and more)"}, {"kind": "water", "look": "clear"}]},
		{"class": "wand", "use": "charged", "looks": ["rusty"], "beatitudes": {"cursed": 1, "uncursed": 1},
		 "rows": [{"kind": "sparks", "charges": 1}]},
		{"class": "lucky berry", "rows": [{"kind": "joy"}, {"kind": "cursed lucky berry"}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	s := item.NewScene(rng.New(1))
	s.Rules = r
	return s
}

func TestOwnGearIsNamedByWhatTheHeroKnows(t *testing.T) {
	s := ownScene(t)
	s.Memory.Discover(item.Potion.Of("healing"))
	s.Memory.Call(item.Potion.Of("water"), "wet")
	seen, all := item.Knowledge{Look: true}, item.Knowledge{Look: true, Beatitude: true, Details: true}
	for want, gear := range map[string]item.Gear{
		"a potion":                     {Class: item.Potion, Kind: "healing"},
		"a murky potion":               {Class: item.Potion, Kind: "restoring", State: item.State{Known: seen}},
		"2 potions of healing":         {Class: item.Potion, Kind: "healing", State: item.State{Known: all, Count: 2}},
		"a potion called wet":          {Class: item.Potion, Kind: "water", State: item.State{Known: seen}},
		"a rusty wand":                 {Class: item.Wand, Kind: "sparks", Plus: 2, Charges: 4, State: item.State{Known: seen}},
		"a +2 rusty wand (0:4)":        {Class: item.Wand, Kind: "sparks", Plus: 2, Charges: 4, State: item.State{Known: all}},
		"a cursed -1 rusty wand (0:0)": {Class: item.Wand, Kind: "sparks", Plus: -1, State: item.State{Known: all, Beatitude: item.Cursed}},
		"an uncursed rusty wand":       {Class: item.Wand, Kind: "sparks", State: item.State{Known: item.Knowledge{Look: true, Beatitude: true}}},
		"3 lucky berries of joy":       {Class: "lucky berry", Kind: "joy", State: item.State{Known: seen, Count: 3}},
		"2 cursed lucky berries":       {Class: "lucky berry", Kind: "cursed lucky berry", State: item.State{Known: seen, Count: 2}},
	} {
		if line, err := name.Describe(s, &gear); err != nil || line.Format(s.Rules) != want {
			t.Errorf("got %q, %v, want %q", line.Format(s.Rules), err, want)
		}
	}
	if _, err := name.Describe(s, item.FreshOil()); !errors.Is(err, name.ErrOtherClass) {
		t.Errorf("the potion of oil gives %v", err)
	}
}

func TestParsingALineOfOwnGearGivesBackAllThatItShows(t *testing.T) {
	s := ownScene(t)
	rapid.Check(t, func(t *rapid.T) {
		class := rapid.SampledFrom(s.Rules.Classes).Draw(t, "class")
		gear := &item.Gear{Class: class.Class, Kind: rapid.SampledFrom(class.Rows).Draw(t, "row").Kind}
		gear.Plus, gear.Charges = rapid.IntRange(-2, 2).Draw(t, "plus"), rapid.IntRange(0, 9).Draw(t, "charges")
		gear.Known, gear.Greased = rapid.Make[item.Knowledge]().Draw(t, "known"), rapid.Bool().Draw(t, "greased")
		gear.Name = rapid.SampledFrom([]string{"", "Bob"}).Draw(t, "name")
		if class.Use != rules.Charged {
			gear.Count = rapid.IntRange(1, 3).Draw(t, "count")
		}
		s.Memory = &item.Memory{}
		s.Memory.Call(gear.Type(), rapid.SampledFrom([]string{"", "junk"}).Draw(t, "called"))
		if rapid.Bool().Draw(t, "identified") {
			s.Memory.Discover(gear.Type())
		}
		want, err := name.Describe(s, gear)
		if err != nil {
			t.Fatal(err)
		}
		text := want.Format(s.Rules)
		if got, err := name.Parse(s.Rules, text); err != nil || got != want {
			t.Fatalf("%q gives %+v, %v, want %+v", text, got, err, want)
		}
		if got, err := name.Parse(s.Rules, " "+strings.ToUpper(text)); err != nil || got.Kind != want.Kind || got.Look != want.Look {
			t.Fatalf("%q in capitals gives %+v, %v", text, got, err)
		}
	})
}

func TestAWishFindsOwnGearByKindLookOrName(t *testing.T) {
	s := ownScene(t)
	s.Memory.Call(item.Potion.Of("water"), "wet")
	for text, want := range map[string]item.Type{
		"Potion of Healing": item.Potion.Of("healing"), "healing potions": item.Potion.Of("healing"),
		"an orange potion": item.Potion.Of("healing"), "potion called wet": item.Potion.Of("water"),
		"potion": item.Potion.Of(""), "sparks": item.Wand.Of("sparks"), "spellbook of healing": item.Book.Of("healing"),
	} {
		if wish, err := name.ParseWish(s, text); err != nil || wish.Class.Of(wish.Kind) != want || wish.Doubt != nil {
			t.Errorf("%q gives %+v, %v", text, wish, err)
		}
	}
	for text, want := range map[string]error{"healing": name.ErrAmbiguous, "potion of oil": name.ErrOtherClass, "ring of joy": name.ErrOtherClass} {
		if _, err := name.ParseWish(s, text); !errors.Is(err, want) {
			t.Errorf("%q gives %v, want %v", text, err, want)
		}
	}
	wish, err := name.ParseWish(s, "potion of helaing")
	if err != nil || wish.Class != item.Potion || wish.Doubt == nil || wish.Doubt.Nearest != "potion of healing" {
		t.Errorf("a misspelt kind gives %+v, %v", wish, err)
	}
}
