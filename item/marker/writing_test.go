package marker_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// anyWritable draws a game and a kind that can be written in it.
func anyWritable(t *rapid.T) (*rules.Ruleset, item.Type) {
	r := games[rapid.IntRange(0, len(games)-1).Draw(t, "ruleset")]
	class := rapid.SampledFrom([]item.Class{item.Scroll, item.Book}).Draw(t, "class")
	var kinds []item.Kind
	for _, row := range r.Rows(class) {
		if least, _ := marker.Cost(r, class.Of(row.Kind)); least > 0 {
			kinds = append(kinds, row.Kind)
		}
	}
	return r, class.Of(rapid.SampledFrom(kinds).Draw(t, "kind of "+r.Name))
}

func TestAKnownKindIsWrittenHoweverItIsTyped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, kind := anyWritable(t)
		text := rapid.SampledFrom([]string{"", "of ", "scroll of ", "spellbook of ", "scroll "}).Draw(t, "prefix") + string(kind.Kind)
		if rapid.Bool().Draw(t, "British") {
			text = strings.ReplaceAll(text, " armor", " armour")
		}
		if rapid.Bool().Draw(t, "capitals") {
			text = strings.ToUpper(text)
		}
		gap := rapid.SampledFrom([]string{" ", "   ", "\t"}).Draw(t, "gap")
		d := deskOf(r, rng.New(1), gap+strings.ReplaceAll(text, " ", gap)+"\r\n")
		d.Memory.Discover(kind)
		if result := d.write(t, blank(kind.Class, item.Uncursed)); result.Made == nil || result.Made.Type() != kind {
			t.Fatalf("%q gives %+v", text, result)
		}
	})
}

// Writing spends no ink or at least the least cost, unless it dries the marker. What it makes takes the
// place of the paper, and is no better known than before.
func TestWritingMakesNothingFromNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, kind := anyWritable(t)
		d, sheet := deskOf(r, rng.New(rapid.Uint64().Draw(t, "seed")), string(kind.Kind)), blank(kind.Class, item.Uncursed)
		had := rapid.IntRange(0, 99).Draw(t, "charges")
		d.pen.Charges, d.Hero.Role, d.Hero.Luck = had, item.Wizard, 13-rapid.IntRange(0, 26).Draw(t, "luck below 13")
		d.Hero.Is = rapid.SliceOfN(rapid.SampledFrom([]item.Condition{item.Confused, item.Blind, item.Hallucinating, item.Glib}), 0, 1).Draw(t, "is")

		result := d.write(t, sheet)
		least, most := marker.Cost(r, kind)
		switch spent := had - d.pen.Charges; {
		case spent > most, spent < least && (spent != 0 || result.Made != nil):
			t.Fatalf("%s took %d of %d charges, at a cost of %d to %d", result.Outcome, spent, had, least, most)
		case result.Made != nil && (!sheet.Common().Gone || result.Made.Validate(r) != nil || !d.Sent(notice.MarkerWritten)):
			t.Fatalf("made %+v of %+v", result.Made, sheet)
		case d.Identified(kind):
			t.Fatalf("%s identified %s", result.Outcome, kind)
		}
	})
}

func TestNothingIsWrittenOnPaperThatIsLostMidway(t *testing.T) {
	for _, at := range []notice.ID{notice.AskWrite, notice.Literate} {
		d, sheet := deskOf(games[0], rng.New(1), "fire"), blank(item.Scroll, item.Uncursed)
		d.Memory.Discover(item.Scroll.Of(scroll.Fire))
		answer := d.Reply
		d.Reply = func(e item.Event) {
			answer(e)
			sheet.Common().Gone = sheet.Common().Gone || e.Note().ID == at
		}
		if result := d.write(t, sheet); result.Made != nil || d.Sent(notice.MarkerWritten) {
			t.Errorf("lost at %s: %+v", at, result)
		}
	}
}

func TestAnEndlessAnswerIsRefusedAtNoCost(t *testing.T) {
	d, sheet := deskOf(games[0], rng.New(1), "fire"+strings.Repeat(" ", event.MaxText)), blank(item.Scroll, item.Uncursed)
	if result, err := sheet.Write(d.Scene, &d.pen); !errors.Is(err, item.ErrAnswer) || result.Outcome != notice.AskWrite || d.pen.Charges != 99 {
		t.Errorf("%+v with %+v; error: %v", result, d.pen, err)
	}
}
