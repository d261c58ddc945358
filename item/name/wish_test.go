package name_test

import (
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/rng"
)

func ExampleParseWish() {
	scene := item.NewScene(rng.New(42))

	wish, _ := name.ParseWish(scene, "2 holy scrolls labelled zelgo mer")
	fmt.Println(wish.Count, wish.Beatitude, wish.Class, wish.Kind)

	wish, _ = name.ParseWish(scene, "scroll of genoside")
	fmt.Println(wish.Doubt)
	// Output:
	// 2 blessed scroll enchant armor
	// cannot read "genoside": did you mean "scroll of genocide"?
}

func TestWishes(t *testing.T) {
	s := item.NewScene(rng.New(1))
	s.Memory.Call(item.Book.Of("dig"), "a named b")
	for text, want := range map[string]name.Wish{
		"scrolls":                       {Class: item.Scroll, Count: 2},
		"3 uncursed greased ?":          {Class: item.Scroll, Count: 3, HasBeatitude: true, Greased: true},
		"lit scroll of recharging":      {Class: item.Scroll, Kind: "charging", Count: 1},
		"scroll of detect food":         {Class: item.Scroll, Kind: "food detection", Count: 1},
		"blank paper scroll":            {Class: item.Scroll, Kind: "blank paper", Count: 1},
		"3 FIREBALL named Bob":          {Class: item.Book, Kind: "fireball", Count: 1, Name: "Bob", Classless: true},
		"restore abilities":             {Class: item.Book, Kind: "restore ability", Count: 1, Classless: true},
		"spellbook called A NAMED B":    {Class: item.Book, Kind: "dig", Count: 1},
		"2 novels":                      {Class: item.Book, Kind: "novel", Count: 1},
		"paperback":                     {Class: item.Book, Kind: "novel", Count: 1},
		"burning lamp":                  {Class: item.Lamp, Look: "lamp", Count: 1, Lit: true},
		"lit unlit unholy magic lamp":   {Class: item.Lamp, Kind: "magic lamp", Count: 1, Beatitude: item.Cursed, HasBeatitude: true},
		"magic marker (1:80)":           {Class: item.Marker, Kind: "magic marker", Count: 1, Charges: 80, HasCharges: true},
		"marker named Biro (0)":         {Class: item.Marker, Kind: "magic marker", Count: 1, HasCharges: true, Name: "Biro"},
		"spellbook of wizard lock (12)": {Class: item.Book, Kind: "wizard lock", Count: 1},
	} {
		if got, err := name.ParseWish(s, text); got != want || err != nil {
			t.Errorf("%q: got %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestAKindThatDoesNotExistIsLeftToChance(t *testing.T) {
	s := item.NewScene(rng.New(1))
	spare := string(s.Rules.Scrolls.Labels[len(s.Rules.Scrolls.Labels)-1])
	for text, class := range map[string]item.Class{
		"scroll of nonsense": item.Scroll, "scroll labeled " + spare: item.Scroll, "scroll called junk": item.Scroll,
		"nonsense spellbook named Bob": item.Book, "lamp called junk": item.Lamp,
	} {
		if wish, err := name.ParseWish(s, text); err != nil || wish.Class != class || wish.Kind != "" || wish.Doubt == nil {
			t.Errorf("%q: got %+v, %v", text, wish, err)
		}
	}
}

func TestWishesThatSelectNothing(t *testing.T) {
	s := item.NewScene(rng.New(1))
	s.Memory.Call(item.Scroll.Of("fire"), "bad")
	s.Memory.Call(item.Scroll.Of("amnesia"), "bad")
	for text, want := range map[string]error{
		"": name.ErrNoItem, "holy book": name.ErrUnknown, "wand of wishing": name.ErrOtherClass,
		"identify": name.ErrAmbiguous, "scroll called bad": name.ErrAmbiguous,
	} {
		if _, err := name.ParseWish(s, text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
	if _, err := name.ParseWish(nil, "scroll"); !errors.Is(err, item.ErrInvalid) {
		t.Errorf("nil scene: got %v", err)
	}
}

func TestAKindMayStartWithAnAdjective(t *testing.T) {
	wish, err := name.ParseWish(sceneOf(mustGame("evilhack")), "blessed burning hands spellbook")
	if err != nil || wish.Kind != "burning hands" || wish.Beatitude != item.Blessed {
		t.Errorf("got %+v, %v", wish, err)
	}
}

func TestWishingForWhatOneSeesAsksForThatKind(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, it := drawItem(t)
		it.Common().Known.Look = true
		text, _ := name.Format(s, it)
		wish, err := name.ParseWish(s, text)
		typ := it.Type()
		sharedLook := typ.Class == item.Lamp && wish.Kind == "" && wish.Look == s.Look(typ)
		if err != nil || wish.Doubt != nil || wish.Class != typ.Class || wish.Kind != typ.Kind && !sharedLook {
			t.Fatalf("%q is %s, but the wish is %+v, %v", text, typ, wish, err)
		}
	})
}
