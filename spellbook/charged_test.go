package spellbook_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook"
)

func TestANewChargedBookRollsItsChargesBeforeItsBeatitude(t *testing.T) {
	for _, c := range []struct {
		draws []int
		want  spellbook.Book
	}{
		{[]int{0, 16}, spellbook.Book{Kind: spellbook.Dig, Charges: 2}},
		{[]int{2, 0, 1}, spellbook.Book{Kind: spellbook.BlankPaper, Charges: 4, State: item.State{Beatitude: item.Blessed}}},
		{[]int{16}, spellbook.Book{Kind: spellbook.BookOfTheDead}},
	} {
		if got := must(spellbook.New(trial.New(t, rules.SlashEM(), c.draws...).Scene, c.want.Kind)); got != c.want {
			t.Errorf("%+v, want %+v", got, c.want)
		}
	}
}

func TestCancellationTakesTheChargesOfAllButBlankPaper(t *testing.T) {
	for kind, want := range map[item.Kind]int{spellbook.Dig: 0, spellbook.Cancellation: 0, spellbook.BlankPaper: 3} {
		book := spellbook.Book{Kind: kind, Charges: 3, Recharged: 1}
		check(t, book.Cancel(trial.New(t, rules.SlashEM()).Scene))
		if charges, recharged := book.Meter(); charges != want || recharged != 1 {
			t.Errorf("%s has (%d:%d), want (1:%d)", kind, recharged, charges, want)
		}
	}
}

func TestABookJustWrittenHasNoCharges(t *testing.T) {
	g, blank := trial.New(t, rules.SlashEM(), 0), spellbook.Book{Kind: spellbook.BlankPaper, Charges: 4, Reads: 2}
	g.Memory.Discover(item.Book.Of(spellbook.Knock))
	g.Reply = func(e item.Event) {
		if ask, ok := e.(*event.Text); ok {
			ask.Answer = "knock"
		}
	}
	made, _ := must(blank.Write(g.Scene, &marker.Marker{Charges: 50})).Made.(*spellbook.Book)
	if made == nil || made.Kind != spellbook.Knock || made.Charges != 0 || made.Reads != 0 {
		t.Errorf("made %+v", made)
	}
}

func TestOnlyChargedBooksTakeACharge(t *testing.T) {
	g, book := trial.New(t, rules.NetHack500()), spellbook.Book{Kind: spellbook.Dig}
	check(t, book.Charge(g.Scene, item.Blessed))
	g.Expect(t, ids.GearUnchargeable)
}

func TestChargedBooksWorkAsAHouseRule(t *testing.T) {
	r := rules.NetHack500()
	r.Books.Charged = true
	for charges, want := range map[int]int{0: 60 + 2, 1: 20 + 2} {
		book := bookOf(spellbook.Dig, item.Blessed)
		book.Charges = charges
		if last, moves := readThrough(trial.New(t, r).Scene, book); last.Outcome != notice.BookLearnedFirst || moves != want || book.Charges != 0 {
			t.Errorf("with %d charges: %s after %d moves, want %d", charges, last.Outcome, moves, want)
		}
	}
}
