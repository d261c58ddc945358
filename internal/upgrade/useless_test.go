package upgrade_test

import (
	"os"
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/internal/upgrade"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// lax.json was written by the last release of format 1. It has each thing that the present checks refuse.
func TestWhatTheChecksRefuseOpensWithTheEffectThatItHad(t *testing.T) {
	document, err := os.ReadFile("testdata/lax.json")
	if err != nil {
		t.Fatal(err)
	}
	r, err := rules.Parse(document)
	if err != nil {
		t.Fatal(err)
	}
	veil, bard := r.Books.Find("veil"), r.Casting.Caster("bard")
	times := func(n int) rules.Factor { return rules.Factor{Times: n} }
	for what, pair := range map[string][2]any{
		"own words":  {r.OwnWords, rules.Set[string]{"leathre", "invisble", "humans", "books", "lizard", "bard", "convict"}},
		"conditions": {veil.Spell.Conditions, rules.Set[rules.Condition]{"invisble"}},
		"dice":       {veil.Spell.Dice, rules.Dice("5")},
		"traits":     {veil.Traits, rules.Traits{rules.Magical}},
		"handicap":   {bard.Base, rules.Handicap(3)},
		"claims":     {bard.Claims, []rules.Claim{{Spell: "veil", School: "escape"}}},
		"hoard":      {r.Loot.Hoards.VladTower, rules.Set[rules.Kind]{"veil", ""}},
		"tools":      {r.Loot.Tools, []rules.Share{{Weight: 1, Class: rules.Lamp, Kind: "lamp"}}},
		"charisma":   {r.Prices.Charisma, []rules.CharismaRow{{Cha: rules.Range{To: 9}, Asking: times(2)}}},
		"materials":  {r.Prices.Materials, []rules.MaterialRow{{Material: "gold", Factor: times(2)}, {Material: "gold", Kind: "lamp", Factor: times(5)}}},
		"rates":      {r.Prices.Rates, []rules.Rate{{Roles: rules.Set[rules.Role]{"convict"}, Goods: []rules.Type{rules.Scroll.Of("rain")}, Asking: times(2)}}},
		"kit": {r.Role("lizard").Kit, []rules.KitStep{
			{Items: []rules.KitItem{{Class: rules.Scroll, Kind: "rain"}}},
			{Die: 2, Items: []rules.KitItem{{Class: item.Other}, {Class: rules.Lamp, Kind: "lamp"}}},
		}},
	} {
		if got, want := pair[0], pair[1]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", what, got, want)
		}
	}
}

func TestStoredFieldsOfLightsThatHadNoEffectAreDropped(t *testing.T) {
	r := stored(t, "nethack-5.0.0", func(r upgrade.Object) {
		for _, row := range r.Object("lamps").Objects("rows") {
			row["capacity"], row["refillLimit"], row["warnings"] = 70, 60, []any{5}
			row["newFuel"] = upgrade.Object{"base": 50, "sides": 0}
		}
	})
	oil, lantern := r.Lamps.Find("oil lamp"), r.Lamps.Find("brass lantern")
	if oil.RefillLimit != 60 || lantern.Capacity != 70 || lantern.RefillLimit != 0 {
		t.Errorf("the lights are %+v", r.Lamps.Rows)
	}
}
