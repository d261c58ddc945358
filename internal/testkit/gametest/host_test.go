package gametest_test

import (
	"math"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func ignore(item.Event) {}

// slay kills each creature at its first wound.
func slay(e item.Event) {
	if wound, ok := e.(*event.Damage); ok {
		wound.Killed = true
	}
}

// answer sets a random, possible reply.
func answer(w *play.World, e item.Event) {
	dice := w.Dice
	switch e := e.(type) {
	case *event.Confirm:
		e.Yes = !sample.Rarely(dice, 4)
	case *event.PickPoint:
		near := sample.Square(dice)
		e.Point = sample.One(dice, &near, nil, &item.Point{X: math.MaxInt, Y: math.MinInt})
	case *event.PickDirection:
		step := sample.Direction(dice)
		if e.Direction = sample.One(dice, &step, &step, nil); e.Direction == nil {
			e.Slope = sample.One(dice, "", event.Up, event.Down)
		}
	case *event.Affect:
		e.Killed = sample.Rarely(dice, 6)
	case *event.Belongings:
		e.Affected = sample.Rarely(dice, 2)
	case *event.PickLevel:
		shallow, absurd := 3, math.MinInt
		e.Level = sample.One(dice, &shallow, nil, &absurd)
	case *event.PickItems:
		e.Picked = slices.Clone(e.Candidates[rng.Draw(dice, len(e.Candidates)+1):])
	case *event.PickOne:
		e.Choice = sample.One(dice, append(slices.Clone(e.Options), "")...)
	case *event.Text:
		e.Answer, e.Escaped = sample.One(dice, "newt", "", event.None), sample.Rarely(dice, 8)
		if e.ID == notice.AskWrite {
			e.Answer = w.Typed(sample.One(dice, item.Scroll, item.Book))
		}
	case *event.OfferName:
		e.Name = sample.One(dice, "", "mine", " %s  {item} ")
	case *event.Fits:
		e.OK = !sample.Rarely(dice, 4)
	case *event.Find:
		e.Found = sample.One(dice, event.Nowhere, event.Here, event.Elsewhere, event.Stale)
	case *event.Species:
		for range rng.Draw(dice, 4) {
			e.Matches = append(e.Matches, event.Breed{Name: "newt", Is: sample.Some(dice, 5,
				event.Protected, event.Genocided, event.Extinct, event.Unique, event.Human, event.Demon, event.Own, event.Form)})
		}
	case *event.Damage:
		e.Killed = sample.Rarely(dice, 6)
	case *event.Teleport:
		e.Far = sample.Rarely(dice, 2)
	case *event.Summon:
		e.Noticed = sample.Rarely(dice, 2)
	case *event.Terrain:
		e.Changed = sample.Rarely(dice, 2)
	case *event.Special:
		e.Obvious = sample.Rarely(dice, 2)
	}
}

// answerBadly sets an impossible reply, or scribbles on what the event offers.
func answerBadly(dice rng.Source, e item.Event) {
	stranger, tooLong := &scroll.Scroll{Kind: "no such kind"}, strings.Repeat("x", event.MaxText+1)
	switch e := e.(type) {
	case *event.PickItems:
		e.Picked = sample.One(dice, []item.Item{stranger}, []item.Item{nil}, slices.Concat(e.Picked, e.Picked), e.Candidates)
		if sample.Rarely(dice, 3) {
			e.Candidates, e.Max = append(e.Candidates, e.Picked...), sample.One(dice, -1, 0, 99)
		}
	case *event.PickDirection:
		e.Direction, e.Slope = &item.Point{X: sample.One(dice, 2, math.MinInt)}, sample.One[event.Slope](dice, "", "sideways")
	case *event.PickOne:
		e.Choice = "no such option"
		if sample.Rarely(dice, 3) {
			e.Options[0] = e.Choice
		}
	case *event.Text:
		e.Answer = sample.One(dice, tooLong, "\xff\x00")
	case *event.OfferName:
		e.Name = sample.One(dice, tooLong, "\xff\x00")
	case *event.Find:
		e.Found = "no such finding"
	case *event.Species:
		e.Matches = make([]event.Breed, 3)
	}
}
