package docs_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

func TestChargingALitLampKeepsItsFuelOnTop(t *testing.T) {
	lit := lamp.Lamp{Kind: lamp.Oil, Fuel: 1000, Lit: true}
	if err := lit.Charge(item.NewScene(rng.New(1)), item.Blessed); err != nil {
		t.Fatal(err)
	}
	if claim := fmt.Sprintf("from 1000 turns to %d", lit.Fuel); !strings.Contains(read(t, "wiki.md"), claim) {
		t.Errorf("the page does not say %q", claim)
	}
}

func TestTheReadingFeeLosesToReselling(t *testing.T) {
	s, keeper := item.NewScene(rng.New(1)), shop.Keeper{Gold: 5000}
	s.Hero.Cha, s.Hero.Level = 3, 20
	book := &spellbook.Book{Kind: spellbook.Dig, State: item.State{Unpaid: true, Known: item.Knowledge{Look: true}}}
	s.Memory.Discover(book.Type())
	fee, feeErr := keeper.Fee(s, book, event.UseOrdinary)
	price, priceErr := keeper.Price(s, book)
	book.Unpaid = false
	offer, offerErr := keeper.Offer(s, book)
	if err := errors.Join(feeErr, priceErr, offerErr); err != nil {
		t.Fatal(err)
	}
	if claim := fmt.Sprintf("%d against %d", fee, price-offer.Amount); !strings.Contains(read(t, "wiki.md"), claim) {
		t.Errorf("the page does not say %q", claim)
	}
}
