package loot_test

import (
	"errors"
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func sceneFrom(t *testing.T, document string) *item.Scene {
	t.Helper()
	r, err := rules.Parse([]byte(document))
	if err != nil {
		t.Fatal(err)
	}
	s := item.NewScene(rng.New(1))
	s.Rules = r
	return s
}

func TestALightIsFoundAmongToolsByItsFrequency(t *testing.T) {
	for kind, edit := range map[item.Kind]string{
		"torch":    `"add": [{"kind": "torch", "frequency": 1000, "power": "oil"}]`,
		"oil lamp": `"change": [{"kind": "oil lamp", "frequency": 955}]`,
	} {
		s, found := sceneFrom(t, `{"lamps": {"rows": {`+edit+`}}}`), 0
		for range 1000 {
			find, err := loot.Stock(s, rules.HardwareStore)
			if err != nil {
				t.Fatal(err)
			}
			if find.Item != nil && find.Item.Type().Kind == kind {
				found++
			}
		}
		if found < 440 || found > 560 {
			t.Errorf("%d of 1000 tools are the %s, want half", found, kind)
		}
	}
}

func TestAClassThatNoTableNamesIsFoundAmongTools(t *testing.T) {
	for tables, want := range map[string]int{`{}`: 500, `{"tools": {"add": [{"class": "herb", "weight": 0}]}}`: 0} {
		s, found := sceneFrom(t, `{"classes": [{"class": "herb", "rows": [{"kind": "sage", "frequency": 1000}]}], "loot": `+tables+`}`), 0
		for range 1000 {
			if find := must(loot.Stock(s, rules.HardwareStore)); find.Item != nil && find.Class == "herb" {
				found++
			}
		}
		if found < want*9/10 || found > want*11/10 {
			t.Errorf("%s: %d of 1000 tools are herbs, want about %d", tables, found, want)
		}
	}
}

func TestEveryRegionYieldsItemsWithoutATableOfItsOwn(t *testing.T) {
	const rain = `{"base": "none", "scrolls": {"rows": [{"kind": "rain", "frequency": 1}]}`
	bare := sceneFrom(t, rain+`}`)
	mapped := sceneFrom(t, rain+`, "loot": {"regions": [{"region": "dungeon", "shares": [{"weight": 1, "class": "scroll"}]}]}}`)
	for _, s := range []*item.Scene{bare, mapped} {
		for _, region := range []rules.Region{rules.Container, rules.Gehennom, "Dungeon"} {
			if find, err := loot.Random(s, region); err != nil || find.Item == nil {
				t.Errorf("%s has %v, and the error %v", region, find, err)
			}
		}
	}
	if _, err := loot.Random(mapped, "cellar"); !errors.Is(err, item.ErrUnsupported) {
		t.Errorf("a region that the tables lack gives %v", err)
	}
}

func TestAKitsTorchesAndAFoundOneAreOneStack(t *testing.T) {
	s := sceneFrom(t, `{"base": "none",
		"lamps": {"beatitudes": {"uncursed": 1}, "rows": [
			{"kind": "torch", "frequency": 1, "power": "oil", "traits": ["burns-away", "stacks"], "newFuel": {"base": 100}}]},
		"roles": [{"role": "delver", "kit": [{"items": [{"class": "lamp"}]}, {"items": [{"class": "lamp"}]}]}]}`)
	s.Hero.Role = "delver"
	kit, err := loot.Kit(s)
	if err != nil {
		t.Fatal(err)
	}
	found, err := loot.New(s, item.Lamp.Of("torch"))
	if err != nil {
		t.Fatal(err)
	}
	pack := loot.Pack(kit)
	if _, err := pack.PickUp(s, found); err != nil || len(pack) != 1 || pack[0].Common().Quantity() != 3 {
		t.Errorf("the pack is %#v, and the error %v", pack, err)
	}
}

func TestAHerosWordsMayBeInAnyLetterCase(t *testing.T) {
	start := func(hero item.Hero) ([]item.Item, []spell.Row) {
		s := item.NewScene(rng.New(1))
		s.Hero, s.Hero.Level, s.Hero.Int = hero, 1, 12
		kit, err := loot.Kit(s)
		if err != nil {
			t.Fatal(err)
		}
		menu, err := spell.Menu(s)
		if err != nil {
			t.Fatal(err)
		}
		return kit, menu
	}
	wantKit, wantMenu := start(item.Hero{Role: "wizard", Skills: map[item.School]item.Skill{"attack": item.Expert}})
	kit, menu := start(item.Hero{Role: "Wizard", Skills: map[item.School]item.Skill{"Attack": item.Expert}})
	if len(kit) == 0 || !reflect.DeepEqual(kit, wantKit) || !reflect.DeepEqual(menu, wantMenu) {
		t.Errorf("got %#v and %v\nwant %#v and %v", kit, menu, wantKit, wantMenu)
	}
	if !(item.Conditions{"Blind"}).Has(item.Blind) {
		t.Error("a Blind hero is not blind")
	}
}
