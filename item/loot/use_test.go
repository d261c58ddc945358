package loot_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func blessedBook(kind item.Kind) *spellbook.Book {
	return &spellbook.Book{Kind: kind, State: item.State{Beatitude: item.Blessed}}
}

func TestUseDoesTheObviousThing(t *testing.T) {
	for _, c := range []struct {
		it      item.Item
		outcome notice.ID
		left    int
	}{
		{&scroll.Scroll{Kind: scroll.Light}, notice.ScrollRead, 0},
		{&inscribed{Scroll: scroll.Scroll{Kind: scroll.Light}}, notice.ScrollRead, 0},
		{blessedBook(spellbook.Dig), notice.BookBegin, 1},
		{&lamp.Lamp{Kind: lamp.Oil, Fuel: 9}, notice.LampOn, 1},
		{&lamp.Lamp{Kind: lamp.Oil, Fuel: 9, Lit: true}, notice.LampOff, 1},
		{&marker.Marker{Charges: 50}, notice.MarkerNoPaper, 1},
	} {
		pack := loot.Pack{c.it}
		if got := must(pack.Use(torchScene(), c.it)); got.Outcome != c.outcome || len(pack) != c.left {
			t.Errorf("%s: got %+v, with %d items left", c.it.Type(), got, len(pack))
		}
	}
}

func TestUseRefusesWhatItCannotUse(t *testing.T) {
	s, pack := torchScene(), loot.Pack{item.FreshOil()}
	_, err := pack.Use(s, pack[0])
	wantError(t, err, item.ErrUnsupported, "potion")
	_, err = pack.Use(s, blessedBook(spellbook.Dig))
	wantError(t, err, item.ErrInvalid, "not in the pack")
	_, err = pack.Use(s, nil)
	wantError(t, err, item.ErrInvalid, "nil item")
	_, err = pack.Continue(nil)
	wantError(t, err, item.ErrInvalid, "nil scene")
}

func TestAMarkerAsksForPaper(t *testing.T) {
	for _, declines := range []bool{true, false} {
		s, pen := torchScene(), &marker.Marker{Charges: 50}
		pack := loot.Pack{pen, item.FreshOil(), blessedBook(spellbook.Dig), &scroll.Scroll{Kind: scroll.BlankPaper}}
		s.Memory.Discover(item.Scroll.Of(scroll.Light))
		s.Host = item.HostFunc(func(e item.Event) {
			switch e := e.(type) {
			case *event.PickItems:
				if e.Picked = e.Candidates[1:]; declines {
					e.Decline()
				}
			case *event.Text:
				e.Answer = "light"
			case *event.Gain:
				must(pack.PickUp(s, e.Item))
			}
		})
		want := map[bool]item.Kind{true: scroll.BlankPaper, false: scroll.Light}[declines]
		if result := must(pack.Use(s, pen)); result.Time == declines || len(pack) != 4 || pack[3].Type().Kind != want {
			t.Errorf("got %+v, and %+v last of %d", result, pack[len(pack)-1], len(pack))
		}
	}
}

func TestContinueGoesOnWithTheOpenBook(t *testing.T) {
	s, book := torchScene(), blessedBook(spellbook.Dig)
	pack := loot.Pack{blessedBook(spellbook.Light), nil, book}
	must(pack.Use(s, book))
	pack.Drop(book)
	if got := must(pack.Continue(s)); got != (item.Result{Outcome: notice.BookStop}) {
		t.Errorf("without the book: got %+v", got)
	}
	must(pack.PickUp(s, book))
	result := must(pack.Use(s, book))
	for result.Busy {
		result = must(pack.Continue(s))
	}
	if len(s.Memory.Spells) != 1 || s.Memory.Spell(spellbook.Dig) == nil {
		t.Errorf("got %+v, and the spells %v", result, s.Memory.Spells)
	}
	if got := must(pack.Continue(s)); got != (item.Result{Outcome: notice.BookStop}) {
		t.Errorf("after the end: got %+v", got)
	}
}
