package act_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

func TestAnImpossibleAnswerIsDeclinedAndReportedAtTheEnd(t *testing.T) {
	gem, long := &item.Gear{Class: item.Gem}, strings.Repeat("x", event.MaxText+1)
	for id, c := range map[notice.ID]struct {
		reply    func(item.Event)
		declined func(act.Act) bool
	}{
		notice.AskCharge: {
			trial.On(func(e *event.PickItems) { e.Picked[0] = &item.Gear{} }),
			func(a act.Act) bool { return len(a.PickItems(notice.AskCharge, []item.Item{gem}, 1)) == 0 },
		},
		notice.AskPart: {
			trial.On(func(e *event.PickOne) { e.Choice = "spine" }),
			func(a act.Act) bool { return a.PickOne(notice.AskPart, []event.Option{event.Cover}) == "" },
		},
		notice.AskSpecies: {
			trial.On(func(e *event.Text) { e.Answer = long }),
			func(a act.Act) bool { answer, _ := a.Text(notice.AskSpecies); return answer == event.None },
		},
		notice.Call: {
			trial.On(func(e *event.OfferName) { e.Name = long }),
			func(a act.Act) bool { shared.OfferNameOfSeen(a.With(item.FreshOil())); return len(a.Memory.Names) == 0 },
		},
		notice.QueryFind: {
			trial.On(func(e *event.Find) { e.Found = "upstairs" }),
			func(a act.Act) bool { return a.Find(event.Food) == event.Nowhere },
		},
	} {
		g, declined := trial.New(t, standard), false
		g.Reply = c.reply
		err := act.Alone(g.Scene, func(a act.Act) { declined = c.declined(a) })
		if !declined || !errors.Is(err, item.ErrAnswer) || !strings.Contains(err.Error(), string(id)) {
			t.Errorf("%s: declined: %t, %v", id, declined, err)
		}
	}
}

func TestAHostCannotAddToTheCandidates(t *testing.T) {
	g, gem, stranger := trial.New(t, standard), &item.Gear{Class: item.Gem}, &item.Gear{Class: item.Ring}
	g.Reply = trial.On(func(e *event.PickItems) {
		e.Candidates, e.Picked = append(e.Candidates, stranger), []item.Item{stranger, gem}
	})
	perform(t, g, func(a act.Act) {
		if picked := a.PickItems(notice.AskIdentify, []item.Item{gem}, 2); !slices.Equal(picked, []item.Item{gem}) {
			t.Errorf("picked %v", picked)
		}
	})
}

func TestWhatThePlayerTypesKeepsItsWordsAndLosesItsPadding(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[A-Za-z%火]{1,9}`), 0, 5).Draw(t, "words")
		padding := rapid.StringMatching(`[ \t\r\n]{1,3}`)
		typed := padding.Draw(t, "before") + strings.Join(words, padding.Draw(t, "between")) + padding.Draw(t, "after")
		if got := act.Tidy(typed); got != strings.Join(words, " ") {
			t.Fatalf("%q becomes %q", typed, got)
		}
	})
}
