package loot_test

import (
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func TestAWishIsGrantedWithinLimits(t *testing.T) {
	for _, c := range []struct {
		text string
		luck int
		dice []int
		want item.Item
	}{
		{"lit magic lamp", 0, []int{7, 1}, &lamp.Lamp{Kind: lamp.Oil, Fuel: 1007, Lit: true}},
		{"lamp", 0, []int{59, 7, 1}, &lamp.Lamp{Kind: lamp.Oil, Fuel: 1007}},
		{"lantern", 0, []int{7, 1}, &lamp.Lamp{Kind: lamp.Lantern, Fuel: 1007}},
		{"Book of the Dead", 0, []int{1}, &spellbook.Book{Kind: "blank paper"}},
		{"spellbook", 0, []int{0, 1}, &spellbook.Book{Kind: "dig"}},
		{"novel", 0, []int{1, 0}, &spellbook.Book{Kind: "novel", State: item.State{Name: "The Colour of Magic"}}},
		{"greased novel named Mine", 0, []int{1, 0}, &spellbook.Book{Kind: "novel", State: item.State{Name: "Mine", Greased: true}}},
		{"scroll of mail", 0, nil, &scroll.Scroll{Kind: "mail", Origin: scroll.Stale}},
		{"magic marker (0:20)", 0, []int{10}, &marker.Marker{Kind: marker.Kind, Charges: 20}},
		{"magic marker (0:99)", 0, []int{10}, &marker.Marker{Kind: marker.Kind, Charges: 40}},
		{"+10 magic marker", 0, []int{10}, &marker.Marker{Kind: marker.Kind, Charges: 10}},
		{"-3 magic marker", 0, []int{10}, &marker.Marker{Kind: marker.Kind, State: item.State{Beatitude: item.Cursed}}},
		{"blessed -3 magic marker", 0, []int{10}, &marker.Marker{Kind: marker.Kind, State: item.State{Beatitude: item.Blessed}}},
		{"-1 scroll of fire", 0, []int{1}, &scroll.Scroll{Kind: "fire", State: item.State{Beatitude: item.Cursed}}},
		{"blessed fixed greased magic marker", 0, []int{10}, &marker.Marker{
			Kind: marker.Kind, Charges: 40, State: item.State{Beatitude: item.Blessed, Greased: true},
		}},
		{"uncursed scroll of fire", 0, []int{0, 0}, &scroll.Scroll{Kind: "fire"}},
		{"uncursed scroll of fire", -1, []int{1}, &scroll.Scroll{Kind: "fire", State: item.State{Beatitude: item.Cursed}}},
		{"scroll of fire", -1, []int{0, 1}, &scroll.Scroll{Kind: "fire", State: item.State{Beatitude: item.Blessed}}},
	} {
		s := sceneOf(rules.NetHack500(), item.Wizard)
		s.Hero.Luck = c.luck
		trial.Script(t, s, c.dice...)
		if got := must(loot.Grant(s, must(name.ParseWish(s, c.text)))); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", c.text, got, c.want)
		}
	}
}

func TestAGreedyWishIsLessLikelyToComeTrue(t *testing.T) {
	for count, sixths := range map[int]int64{1: 6, 2: 4, 5: 1, 6: 0} {
		s := sceneOf(rules.NetHack500(), item.Wizard)
		wish := name.Wish{Class: item.Scroll, Kind: "fire", Count: count}
		trial.WantChance(t, trial.Chances(t, s, func() int { return must(loot.Grant(s, wish)).Common().Quantity() }), count, sixths, 6)
	}
}

func wishFor(s *item.Scene, text string) item.Item {
	return must(loot.Grant(s, must(name.ParseWish(s, text))))
}

func TestOnlyAnOldGameGrantsWearAndProofing(t *testing.T) {
	proof := item.Erosion{Proof: true}
	for _, c := range []struct {
		text string
		luck int
		want item.Erosion
	}{
		{"blessed fixed greased magic marker", 0, proof},
		{"erodeproof oil lamp", 0, proof},
		{"fireproof scroll of identify", 0, proof},
		{"fixed magic marker", -1, item.Erosion{}},
		{"burnt fixed magic marker", 0, item.Erosion{Burnt: 1}},
		{"very burnt rotted spellbook of dig", -1, item.Erosion{Burnt: 2, Corroded: 1}},
		{"corroded magic marker", 0, item.Erosion{}},
		{"rusty corroded oil lamp", 0, item.Erosion{Corroded: 1}},
	} {
		for game, want := range map[string]item.Erosion{"nethack-3.4.3": c.want, "nethack-3.6.7": {}, "nethack-5.0.0": {}} {
			s := sceneOf(must(rules.Named(game)), item.Wizard)
			s.Hero.Luck = c.luck
			if got := wishFor(s, c.text).Common().Erosion; got != want {
				t.Errorf("%s in %s: got %+v, want %+v", c.text, game, got, want)
			}
		}
	}
}

func TestAHouseRuleGrantsFireproofPaper(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Wizard)
	s.Rules.Fire.Proofing = true
	for text, want := range map[string]bool{"fireproof scroll of identify": true, "fixed spellbook of dig": true, "fixed oil lamp": false} {
		if got := wishFor(s, text).Common().Erosion.Proof; got != want {
			t.Errorf("%s: proof is %t", text, got)
		}
	}
}

func TestTwoVariantsGrantAMagicLamp(t *testing.T) {
	for _, game := range rules.Names() {
		want := lamp.Oil
		if game == "unnethack" || game == "evilhack" {
			want = lamp.Magic
		}
		if got := wishFor(sceneOf(must(rules.Named(game)), item.Wizard), "magic lamp").Type().Kind; got != want {
			t.Errorf("%s grants %s, want %s", game, got, want)
		}
	}
}

func TestTraitsDecideWhatAWishMayHave(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Wizard)
	s.Rules.Books.Find("Book of the Dead").Traits.Add(rules.Wishable)
	s.Rules.Scrolls.Find("genocide").Traits.Add(rules.Unwishable)
	s.Rules.Scrolls.Find("genocide").Frequency = 1000
	s.Rules.Lamps.Find(lamp.Magic).Traits.Add(rules.Unwishable)
	if got := wishFor(s, "Book of the Dead").Type().Kind; got != "Book of the Dead" {
		t.Errorf("a wishable book comes as %s", got)
	}
	for _, text := range []string{"2 blessed scrolls of genocide", "magic lamp"} {
		if got := wishFor(s, text); got != nil {
			t.Errorf("%s: got %+v, want nothing", text, got)
		}
	}
	for range 50 {
		if got := wishFor(s, "scroll"); got != nil && got.Type().Kind == "genocide" {
			t.Fatal("chance has granted a kind that is unwishable")
		}
	}
}

func TestAWishForLightsGivesNoneThatCouldNotBe(t *testing.T) {
	s := sceneFrom(t, `{"base": "none", "lamps": {"beatitudes": {"uncursed": 1}, "rows": [
		{"kind": "torch", "frequency": 1, "power": "oil", "traits": ["burns-away", "stacks"], "newFuel": {"base": 9}},
		{"kind": "phial", "look": "glass", "power": "battery", "traits": ["everlasting"]}]}}`)
	s.Dice = trial.Highest{}
	for want, wish := range map[lamp.Lamp]name.Wish{
		{Kind: "torch", Fuel: 9, State: item.State{Count: 3}}: {Kind: "torch", Count: 3, Lit: true},
		{Kind: "phial", Lit: true}:                            {Look: "glass", Count: 3, Lit: true},
	} {
		wish.Class = item.Lamp
		if got := must(loot.Grant(s, wish)); !reflect.DeepEqual(got, &want) {
			t.Errorf("got %v, want %v", got, &want)
		}
	}
}
