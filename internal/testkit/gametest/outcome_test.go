package gametest_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// unsent are the outcomes that may end an action without being sent, since the hero may notice
// something else or nothing.
var unsent = []notice.ID{notice.ScrollRead, notice.LampScorched, notice.LampNothing, notice.LampEmpty, notice.LampEmptyBattery, notice.LampSputters}

// The recordings show events and not outcomes, so this holds each outcome to the events.
func TestAnOutcomeIsOneOfTheActionsEvents(t *testing.T) {
	trial.Slow(t)
	dice, reported := rng.New(1), map[string]bool{}
	for _, r := range sample.Games() {
		for _, action := range play.Actions {
			for range 20 {
				w, sent := play.New(dice, r), []notice.ID{""}
				w.Scene.Host = item.HostFunc(func(e item.Event) {
					sent = append(sent, e.Note().ID)
					answer(w, e)
				})
				result, err := action.Prepare(w).Run(w.Scene)
				if key := action.Name + string(result.Outcome); err == nil && !slices.Contains(slices.Concat(sent, unsent), result.Outcome) && !reported[key] {
					reported[key] = true
					t.Errorf("%s in %s ends with %s after %v", action.Name, r.Name, result.Outcome, sent[1:])
				}
			}
		}
	}
}
