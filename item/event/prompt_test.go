package event_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

func TestDecliningBacksOutOfEveryPrompt(t *testing.T) {
	gem, long := &item.Gear{Class: item.Gem}, strings.Repeat("x", event.MaxText+1)
	write := item.Notice{ID: notice.AskWrite}
	for _, c := range []struct{ answered, declined item.Prompt }{
		{&event.Confirm{Yes: true}, &event.Confirm{}},
		{&event.PickPoint{Point: &item.Point{X: -9}}, &event.PickPoint{}},
		{&event.PickLevel{Level: new(int)}, &event.PickLevel{}},
		{&event.PickItems{Max: 1, Picked: []item.Item{gem}}, &event.PickItems{Max: 1}},
		{&event.PickOne{Choice: event.Cover}, &event.PickOne{}},
		{&event.Text{Answer: long, Escaped: true}, &event.Text{Answer: event.None}},
		{&event.Text{Notice: write, Answer: "fire"}, &event.Text{Notice: write}},
		{&event.OfferName{Name: long}, &event.OfferName{}},
	} {
		c.answered.Decline()
		if err := c.answered.Validate(); err != nil || !reflect.DeepEqual(c.answered, c.declined) {
			t.Errorf("declining gives %+v, %v; want %+v", c.answered, err, c.declined)
		}
	}
}

func TestAnImpossibleAnswerIsNamed(t *testing.T) {
	gem, ring, asked := &item.Gear{Class: item.Gem}, &item.Gear{Class: item.Ring}, item.Notice{ID: "ask/test"}
	picking := func(picked ...item.Item) item.Prompt {
		return &event.PickItems{Notice: asked, Candidates: []item.Item{gem}, Max: 2, Picked: picked}
	}
	long := strings.Repeat("x", event.MaxText+1)
	for text, prompt := range map[string]item.Prompt{
		"pick 1 is not among":  picking(gem, ring),
		"pick 0 is not among":  picking(nil),
		"pick 1 repeats":       picking(gem, gem),
		`"spine" is not among`: &event.PickOne{Notice: asked, Options: []event.Option{event.Cover}, Choice: "spine"},
		"4097 bytes":           &event.Text{Notice: asked, Answer: long},
		"4098 bytes":           &event.OfferName{Notice: asked, Name: long + "x"},
	} {
		if err := prompt.Validate(); !errors.Is(err, item.ErrAnswer) || !strings.Contains(err.Error(), "ask/test: "+text) {
			t.Errorf("error is %v, want one about %q", err, text)
		}
	}
	if err := (&event.Text{Answer: long[1:]}).Validate(); err != nil {
		t.Errorf("text of the greatest length: %v", err)
	}
}

func TestThePlayerMayPickAnyCandidatesInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var e event.PickItems
		for range rapid.IntRange(1, 8).Draw(t, "candidates") {
			e.Candidates = append(e.Candidates, &item.Gear{Class: item.Gem})
		}
		e.Max = rapid.IntRange(1, 10).Draw(t, "max")
		e.Picked = rapid.SliceOfDistinct(rapid.SampledFrom(e.Candidates), rapid.ID).Draw(t, "picked")
		if len(e.Picked) >= e.Max {
			e.Picked = append(e.Picked, &item.Gear{Class: item.Ring}) // beyond Max, so ignored
		}
		if err := e.Validate(); err != nil {
			t.Fatal(err)
		}
	})
}
