package marker_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// games are the built-in rulesets, which no test changes.
var games = trial.Rulesets()

// A paper is a book or a scroll.
type paper interface {
	item.Item
	Write(*item.Scene, *marker.Marker) (item.Result, error)
}

func blank(class item.Class, beatitude item.Beatitude) paper {
	state := item.State{Beatitude: beatitude, Known: item.Knowledge{Look: true}}
	if class == item.Book {
		return &spellbook.Book{Kind: spellbook.BlankPaper, State: state}
	}
	return &scroll.Scroll{Kind: scroll.BlankPaper, State: state}
}

// A desk is a game whose player answers with a text, when asked what to write.
type desk struct {
	*trial.Game
	pen marker.Marker
}

func deskOf(r *rules.Ruleset, dice rng.Source, text string) *desk {
	d := &desk{trial.Watch(&item.Scene{Rules: r, Dice: dice, Memory: &item.Memory{}}), marker.Marker{Charges: 99}}
	d.Reply = func(e item.Event) {
		if ask, ok := e.(*event.Text); ok {
			ask.Answer = text
		}
	}
	return d
}

func (d *desk) write(tb rapid.TB, on paper) item.Result {
	tb.Helper()
	result, err := on.Write(d.Scene, &d.pen)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

func TestAnImpossibleMarkerIsNamedAndNothingChanges(t *testing.T) {
	r := rules.NetHack500()
	for _, c := range []struct {
		pen   *marker.Marker
		cause error
		word  string
	}{
		{nil, item.ErrInvalid, "nil item"},
		{&marker.Marker{Kind: "quill"}, item.ErrUnknownKind, "quill"},
		{&marker.Marker{Charges: -1}, item.ErrInvalid, "charges -1"},
		{&marker.Marker{Recharged: -1}, item.ErrInvalid, "chargings -1"},
		{&marker.Marker{State: item.State{Count: 2}}, item.ErrInvalid, "count 2"},
		{&marker.Marker{State: item.State{Gone: true}}, item.ErrGone, "marker"},
	} {
		g, book, sheet := trial.New(t, r), blank(item.Book, item.Uncursed), blank(item.Scroll, item.Uncursed)
		before := fmt.Sprint(c.pen, book, sheet, g.Memory)
		_, onBook := book.Write(g.Scene, c.pen)
		_, onScroll := sheet.Write(g.Scene, c.pen)
		for _, err := range []error{onBook, onScroll, c.pen.Charge(g.Scene, item.Blessed)} {
			if !errors.Is(err, c.cause) || !strings.Contains(err.Error(), c.word) {
				t.Errorf("%q: error is %v", c.word, err)
			}
		}
		if after := fmt.Sprint(c.pen, book, sheet, g.Memory); after != before || len(g.Events) > 0 {
			t.Errorf("%s became %s", before, after)
		}
	}
}

func TestAMarkerIsNotMadeWithoutDice(t *testing.T) {
	if _, err := marker.New(item.NewScene(nil)); !errors.Is(err, item.ErrInvalid) || !strings.Contains(err.Error(), "nil dice") {
		t.Errorf("error is %v", err)
	}
}

func TestAMarkerTakesOneCharging(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := deskOf(games[0], rng.New(rapid.Uint64().Draw(t, "seed")), "")
		had, power := rapid.IntRange(0, 60).Draw(t, "charges"), rapid.SampledFrom([]item.Beatitude{item.Uncursed, item.Blessed})
		d.pen.Charges = had
		first := d.pen.Charge(d.Scene, power.Draw(t, "first"))
		once := d.pen
		second := d.pen.Charge(d.Scene, power.Draw(t, "second"))
		if charges, recharged := d.pen.Meter(); first != nil || second != nil || charges < max(50, had+10) || recharged != 1 || d.pen != once {
			t.Fatalf("%+v and then %+v; errors: %v, %v", once, d.pen, first, second)
		}
	})
}

func TestWhatCannotBeWrittenHasNoCost(t *testing.T) {
	for r, types := range map[*rules.Ruleset][]item.Type{
		rules.NetHack500(): {
			item.Book.Of(spellbook.Novel), item.Book.Of(spellbook.BookOfTheDead), item.Book.Of(spellbook.BlankPaper),
			item.Scroll.Of(scroll.BlankPaper), item.Scroll.Of("cookery"), item.Lamp.Of("oil lamp"),
		},
		rules.DNetHack(): {
			item.Book.Of("secrets"), item.Book.Of("lightning bolt"), item.Book.Of("poison spray"), item.Book.Of("lightning storm"),
			item.Scroll.Of("Gold Scroll of Law"),
		},
	} {
		for _, kind := range types {
			d := deskOf(r, rng.New(1), string(kind.Kind))
			least, most := marker.Cost(r, kind)
			if result := d.write(t, blank(kind.Class, item.Uncursed)); least != 0 || most != 0 || result.Made != nil || d.pen.Charges != 99 {
				t.Errorf("%s: %s costs %d to %d, and gives %+v with %+v", r.Name, kind, least, most, result, d.pen)
			}
		}
	}
}
