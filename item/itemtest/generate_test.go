package itemtest_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/rules"
)

func TestWhatIsGeneratedIsValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rapid.OneOf(itemtest.Ruleset(), itemtest.HouseRules()).Draw(t, "rules")
		if err := r.Validate(); err != nil {
			t.Fatal(err)
		}
		hero := itemtest.Hero(r).Draw(t, "hero")
		if err := hero.Validate(); err != nil || r.Role(hero.Role) == nil {
			t.Fatalf("a %s: %v", hero.Role, err)
		}
		refs, squares := map[item.Ref]bool{0: true}, map[item.Point]bool{hero.At: true}
		checkPack(t, r, itemtest.Pack(r).Draw(t, "pack"), refs)
		for _, m := range itemtest.Monsters(r).Draw(t, "monsters") {
			if refs[m.Ref] || squares[m.At] || m.At.Moves(hero.At) > 6 || m.HP < 1 || m.HP > m.MaxHP {
				t.Fatalf("impossible monster %+v", m)
			}
			refs[m.Ref], squares[m.At] = true, true
			checkPack(t, r, m.Pack, refs)
		}
	})
}

func checkPack(t *rapid.T, r *rules.Ruleset, pack []item.Item, refs map[item.Ref]bool) {
	slots := map[item.Slot]bool{}
	for _, it := range pack {
		state := it.Common()
		if err := it.Validate(r); err != nil || state.Gone || refs[state.Ref] || slots[state.Slot] {
			t.Fatalf("impossible item %+v: %v", it, err)
		}
		refs[state.Ref], slots[state.Slot] = true, state.Slot != "" && state.Slot != item.Accessory
	}
}

func TestItemsKeepToTheirClasses(t *testing.T) {
	r := rules.NetHack500()
	rapid.Check(t, func(t *rapid.T) {
		for _, it := range itemtest.Pack(r, item.Lamp, item.Wand).Draw(t, "pack") {
			if class := it.Type().Class; class != item.Lamp && class != item.Wand {
				t.Fatalf("got a %s", class)
			}
		}
	})
}

func TestEveryScrollComesUp(t *testing.T) {
	r, seen := rules.NetHack500(), map[item.Kind]bool{}
	scrolls := itemtest.Item(r, item.Scroll)
	for seed := range 2000 {
		seen[scrolls.Example(seed).Type().Kind] = true
	}
	if len(seen) != len(r.Scrolls.Rows) {
		t.Errorf("%d of %d kinds came up", len(seen), len(r.Scrolls.Rows))
	}
}

func TestRulesetsAreTheCallersToChange(t *testing.T) {
	first := itemtest.Ruleset().Example(1)
	want := first.Books.Rows[0].Price
	first.Books.Rows[0].Price++
	if got := itemtest.Ruleset().Example(1).Books.Rows[0].Price; got != want {
		t.Errorf("the next draw has the price %d, want %d", got, want)
	}
}
