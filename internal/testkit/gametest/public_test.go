package gametest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

func publicIDs(t *testing.T) []notice.ID {
	t.Helper()
	return trial.Values[notice.ID](trial.Constants(t, "../../../item/notice")["ID"])
}

func TestEveryPromptQueryAndSpecialHasAPublicID(t *testing.T) {
	public := publicIDs(t)
	for _, row := range table.All() {
		_, prompt := row.Event.(item.Prompt)
		_, special := row.Event.(*event.Special)
		if (prompt || special || strings.HasPrefix(string(row.ID), "query/")) && !slices.Contains(public, row.ID) {
			t.Errorf("a host must compare %s, so it belongs in package notice", row.ID)
		}
	}
}

func TestEveryOutcomeHasAPublicID(t *testing.T) {
	dice, public := rng.New(2), append(publicIDs(t), "")
	for _, r := range sample.Games() {
		for _, action := range play.Actions {
			for range 60 {
				w := play.New(dice, r)
				w.Scene.Host = item.HostFunc(func(e item.Event) { answer(w, e) })
				if result, _ := action.Prepare(w).Run(w.Scene); !slices.Contains(public, result.Outcome) {
					public = append(public, result.Outcome)
					t.Errorf("%s is an outcome of %s, so it belongs in package notice", result.Outcome, action.Name)
				}
			}
		}
	}
}
