package loot_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/spellbook"
)

func TestEmptyTablesMeanNoneBeforeAndAfterASave(t *testing.T) {
	s := sceneOf(must(rules.Parse([]byte(`{"books": {"backfires": [], "beatitudes": {}}, "prices": {"charisma": []}}`))), item.Wizard)
	for range 2 {
		for range 200 {
			if book := must(loot.New(s, item.Book.Of("dig"))); book.Common().Beatitude != item.Uncursed {
				t.Fatalf("found %v", book)
			}
		}
		if price := (shop.Keeper{}).Tariff(s.Rules, &item.Hero{Cha: 3}).Price(100, false); price != 100 {
			t.Errorf("charisma makes a price of %d out of 100", price)
		}
		baffled := false
		s.Host = item.HostFunc(func(e item.Event) { baffled = baffled || e.Note().ID == ids.BookBaffled })
		if must((&spellbook.Book{Kind: "cancellation", State: item.State{Beatitude: item.Cursed}}).Read(s)); !baffled {
			t.Error("a cursed book backfires")
		}
		must(must(loot.NewSave(s, nil)).Restore(s))
	}
}
