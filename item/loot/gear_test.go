package loot_test

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

const ownClasses = `"classes": [
	{"class": "potion", "use": "consumed", "looks": ["murky", "fizzy", "burnt"], "rows": [
		{"kind": "healing", "frequency": 10, "price": 30, "weight": 2, "maxDepth": 9},
		{"kind": "life", "frequency": 10, "minDepth": 5, "maxDepth": 9}]},
	{"class": "wand", "use": "charged", "looks": ["oak"], "beatitudes": {"cursed": 1, "uncursed": 1, "blessed": 1}, "rows": [
		{"kind": "sparks", "frequency": 5, "price": 100, "charges": "d4+3+blessing", "maxDepth": 9}]},
	{"class": "key", "rows": [{"kind": "gate", "frequency": 2, "maxDepth": 9}]}]`

// classScene returns a dealt scene whose rules have ownClasses, and any more keys.
func classScene(t rapid.TB, more string) *item.Scene {
	t.Helper()
	s := item.NewScene(rng.New(1))
	s.Rules = must(rules.Parse([]byte("{" + more + ownClasses + "}")))
	must(0, s.Deal())
	return s
}

// finds returns the types that come up in many calls. One that is the game's to make counts as its class alone.
func finds(find func() (loot.Find, error)) []string {
	seen := map[string]bool{}
	for range 2000 {
		if found := must(find()); found.Item == nil {
			seen[string(found.Class)] = true
		} else {
			seen[found.Item.Type().String()] = true
		}
	}
	return slices.Sorted(maps.Keys(seen))
}

func TestNewGearHasItsClassesBeatitudesAndCharges(t *testing.T) {
	s, seen := classScene(t, ""), map[[2]int]bool{}
	for range 500 {
		wand, potion := item.GearOf(must(loot.New(s, item.Wand.Of("")))), item.GearOf(must(loot.New(s, item.Potion.Of(""))))
		roll := wand.Charges - 3 - wand.Beatitude.Sign()
		if roll < 1 || roll > 4 || potion.Beatitude != item.Uncursed || potion.Charges != 0 {
			t.Fatalf("made %v and %v", wand, potion)
		}
		seen[[2]int{roll, wand.Beatitude.Sign()}] = true
	}
	if len(seen) != 12 {
		t.Errorf("only %v came up", seen)
	}
	for _, unknown := range []item.Type{item.Potion.Of("helaing"), item.Ring.Of("stealth")} {
		wantError(t, failure(loot.New(s, unknown)), item.ErrUnknownKind, string(unknown.Kind))
	}
	wantError(t, (&item.Gear{Class: item.Potion, Kind: "helaing"}).Validate(s.Rules), item.ErrUnknownKind, "helaing")
	wantError(t, (&item.Gear{Class: "kye", Kind: "gate"}).Validate(s.Rules), item.ErrInvalid, "kye")
}

func TestOnlyWhatBelongsAtADepthIsFoundThere(t *testing.T) {
	s := classScene(t, `"base": "none", "scrolls": {"rows": [{"kind": "deep", "frequency": 9, "minDepth": 9, "maxDepth": 10}]},`)
	for depth, want := range map[int][]string{
		0:  {"key/gate", "potion/healing", "potion/life", "scroll/deep", "wand/sparks"},
		4:  {"key/gate", "potion/healing", "wand/sparks"},
		5:  {"key/gate", "potion/healing", "potion/life", "wand/sparks"},
		10: {"scroll/deep"},
		11: {"other"},
	} {
		s.Place.Depth = depth
		found := finds(func() (loot.Find, error) { return loot.Random(s, "") })
		stocked := finds(func() (loot.Find, error) { return loot.Stock(s, rules.GeneralStore) })
		if !slices.Equal(found, want) || !slices.Equal(stocked, want) {
			t.Errorf("depth %d has %q, and its shop %q, want %q", depth, found, stocked, want)
		}
	}
	s.Place.Depth = 11
	for _, class := range []item.Class{item.Scroll, item.Potion} {
		wantError(t, failure(loot.New(s, class.Of(""))), item.ErrUnsupported, "depth 11")
		if wished := must(loot.Grant(s, name.Wish{Class: class})); wished == nil {
			t.Errorf("a wish for a %s went by the depth", class)
		}
	}
}

func TestATablePassesOverWhatIsNotFoundAtADepth(t *testing.T) {
	for _, game := range []string{"nethack-5.0.0", "nethack-3.4.3"} {
		s := classScene(t, `"base": "`+game+`",`)
		for _, class := range s.Rules.AllClasses() {
			for _, row := range s.Rules.Rows(class) {
				row.MaxDepth = 9
			}
		}
		s.Rules.Find(item.Scroll.Of("fire")).MaxDepth, s.Rules.Find(item.Book.Of("dig")).MaxDepth, s.Place.Depth = 0, 0, 10
		want := []string{"amulet", "armor", "book/dig", "food", "gem", "ring", "scroll/fire", "tool", "weapon"}
		if found := finds(func() (loot.Find, error) { return loot.Random(s, "") }); !slices.Equal(found, want) {
			t.Errorf("%s has %q", game, found)
		}
	}
}

func TestADepthChangesNoDieOfAGameWithoutDepths(t *testing.T) {
	for _, game := range rules.Names() {
		plain, deep := item.NewScene(rng.New(1)), item.NewScene(rng.New(1))
		plain.Rules = must(rules.Named(game))
		deep.Rules, deep.Place.Depth = plain.Rules, 7
		for range 300 {
			if want, got := must(loot.Random(plain, "")), must(loot.Random(deep, "")); !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: found %v, want %v", game, got, want)
			}
		}
	}
}

func TestAKitHasKnownGearInStacksAndNothingDeep(t *testing.T) {
	s := classScene(t, `"roles": [{"role": "valkyrie", "kit": [
		{"items": [{"class": "potion"}]}, {"items": [{"class": "potion"}]}, {"items": [{"class": "potion"}]},
		{"items": [{"class": "key", "kind": "gate"}]}, {"items": [{"class": "key"}]}]}], "base": "none",`)
	var lines []string
	for _, it := range must(loot.Kit(s)) {
		lines = append(lines, must(name.Format(s, it)))
	}
	if want := []string{"3 potions of healing", "a key of gate", "a key of gate"}; !slices.Equal(lines, want) {
		t.Errorf("the kit is %q", lines)
	}
}

func TestAWishGetsGearWithinLimits(t *testing.T) {
	s, stacks := classScene(t, ""), 0
	grant := func(text string) *item.Gear { return item.GearOf(must(loot.Grant(s, must(name.ParseWish(s, text))))) }
	for range 60 {
		potion, few, many := grant("2 blessed potions of life"), grant("3 cursed wands of sparks (1)"), grant("oak wand (0:99)")
		if potion.Kind != "life" || potion.Beatitude != item.Uncursed || few.Charges != 1 || few.Quantity() != 1 ||
			few.Beatitude != item.Cursed || many.Charges > 8 {
			t.Fatalf("got %v, %v and %v", potion, few, many)
		}
		stacks += potion.Quantity() - 1
	}
	if stacks == 0 || stacks == 60 {
		t.Errorf("%d of 60 wishes got two potions", stacks)
	}
}

func TestOnlyConsumedGearThatIsAlikeStacks(t *testing.T) {
	s := classScene(t, "")
	healing := item.Gear{Class: item.Potion, Kind: "healing"}
	with := func(change func(*item.Gear)) item.Gear { g := healing; change(&g); return g }
	for _, c := range []struct {
		first, second item.Gear
		stacks        int
	}{
		{healing, healing, 1},
		{healing, with(func(g *item.Gear) { g.Known = item.Knowledge{Beatitude: true, Details: true} }), 1},
		{healing, with(func(g *item.Gear) { g.Kind = "life" }), 2},
		{healing, with(func(g *item.Gear) { g.Unpaid = true }), 2},
		{healing, with(func(g *item.Gear) { g.Plus = 1 }), 2},
		{healing, with(func(g *item.Gear) { g.Traits.Add(item.Diluted) }), 2},
		{healing, with(func(g *item.Gear) { g.Count = item.MaxCount }), 2},
		{item.Gear{Class: item.Wand, Kind: "sparks"}, item.Gear{Class: item.Wand, Kind: "sparks"}, 2},
		{*item.FreshOil(), *item.FreshOil(), 2},
	} {
		var pack loot.Pack
		must(pack.PickUp(s, &c.first))
		if must(pack.PickUp(s, &c.second)); len(pack) != c.stacks {
			t.Errorf("%v and %v make %d stacks", &c.first, &c.second, len(pack))
		}
	}
}

func TestSplittingAndPickingUpLosesNoPotion(t *testing.T) {
	s := classScene(t, "")
	rapid.Check(t, func(t *rapid.T) {
		count, n := rapid.IntRange(1, 9).Draw(t, "count"), rapid.IntRange(-1, 10).Draw(t, "split")
		stack := &item.Gear{Class: item.Potion, Kind: "healing", State: item.State{Count: count, Known: item.Knowledge{Look: true}}}
		pack := loot.Pack{stack}
		part, err := stack.Split(n)
		if possible := 0 < n && n < count; errors.Is(err, item.ErrInvalid) == possible {
			t.Fatalf("splitting gives %v", err)
		}
		if err == nil {
			must(pack.PickUp(s, &part))
		}
		if len(pack) != 1 || stack.Quantity() != count || item.Weight(s.Rules, stack) != 2*count {
			t.Fatalf("the pack is %v", pack)
		}
	})
}

func TestGearIsPricedAndSavedByItsRow(t *testing.T) {
	s := classScene(t, "")
	s.Hero.Cha = 12
	pack := loot.Pack{must(loot.New(s, item.Potion.Of("healing"))), must(loot.New(s, item.Class("key").Of("gate")))}
	s.Memory.Discover(pack[0].Type())
	if price := must(shop.Keeper{}.Price(s, pack[0])); price != 30 {
		t.Errorf("the potion costs %d", price)
	}
	restored := &item.Scene{}
	if got := must(must(loot.NewSave(s, pack)).Restore(restored)); !reflect.DeepEqual(got, pack) ||
		!reflect.DeepEqual(restored.Looks, s.Looks) || !reflect.DeepEqual(restored.Rules.Classes, s.Rules.Classes) {
		t.Errorf("the save came back as %v with %+v", got, restored.Looks)
	}
}

func TestAScrollOfIdentifyIsOfferedOnlyGearWithASecret(t *testing.T) {
	s := classScene(t, "")
	var pack loot.Pack
	for _, kind := range []item.Type{item.Potion.Of("healing"), item.Potion.Of("life"), item.Wand.Of("sparks")} {
		must(pack.PickUp(s, must(loot.New(s, kind))))
	}
	s.Memory.Discover(item.Potion.Of("life"), item.Wand.Of("sparks"))
	s.Pack = func([]item.Item) []item.Item { return pack }
	var told []item.Item
	s.Host = item.HostFunc(func(e item.Event) {
		if change, ok := e.(*event.Change); ok && change.Item.Common().Known.Details {
			told = append(told, change.Item)
		}
	})
	for range 3 {
		must((&scroll.Scroll{Kind: scroll.Identify, State: item.State{Beatitude: item.Blessed}}).Read(s))
	}
	if !slices.Equal(told, []item.Item{pack[0], pack[2]}) || must(name.Format(s, pack[0])) != "a potion of healing" {
		t.Errorf("identified %v", told)
	}
}

func TestOwnPotionsAndWandsLiveBesideOilChargingAndFire(t *testing.T) {
	s := classScene(t, "")
	light, oil := &lamp.Lamp{Kind: lamp.Oil}, item.FreshOil()
	if must(light.Refill(s, oil)); light.Fuel == 0 {
		t.Error("the oil did not fill the lamp")
	}
	wand := &item.Gear{Class: item.Wand, Kind: "sparks"}
	potions := &item.Gear{Class: item.Potion, Kind: "healing", State: item.State{Count: 50}}
	s.Pack = func([]item.Item) []item.Item { return []item.Item{wand, potions} }
	s.Host = item.HostFunc(func(e item.Event) {
		if pick, ok := e.(*event.PickItems); ok {
			pick.Picked = []item.Item{wand}
		}
	})
	if must((&scroll.Scroll{Kind: scroll.Charging}).Read(s)); wand.Charges == 0 || wand.Recharged != 1 {
		t.Errorf("after charging, the wand is %v", wand)
	}
	for range 10 {
		must(0, fire.HitPack(s, &event.Belongings{Strike: rules.StrikeFire, Strength: 100}))
	}
	if potions.Quantity() == 50 {
		t.Error("no potion boiled")
	}
}

func TestAClassOfItsOwnMayGiveItsBeatitudesAsOneIn(t *testing.T) {
	s := sceneOf(must(rules.Parse([]byte(`{"base": "none", "classes": [
		{"class": "potion", "use": "consumed", "beatitudes": {"oneIn": 4}, "rows": [
			{"kind": "gall", "frequency": 1, "spell": {"family": "self", "strike": "damage", "dice": 1, "when": ["cursed"]}}]}]}`))), "")
	gall := item.Potion.Of("gall")
	odds := trial.Chances(t, s, func() item.Beatitude { return must(loot.New(s, gall)).Common().Beatitude })
	trial.WantChance(t, odds, item.Cursed, 1, 8)
	trial.WantChance(t, odds, item.Blessed, 1, 8)

	needed, _, err := loot.Events(s.Rules, gall)
	if err != nil || !covered(needed, &event.Damage{Notice: item.Notice{ID: ids.EffectDamage}, Type: event.MagicDamage}) {
		t.Errorf("a cursed one does damage, but it needs only %v: %v", needed, err)
	}
}
