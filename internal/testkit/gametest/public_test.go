package gametest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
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

// Outcomes of one family differ in their wording, so a program needs only one of them to compare families.
func TestEveryFamilyOfOutcomesOutsideTheVariantsHasAPublicID(t *testing.T) {
	trial.Slow(t)
	dice, public := rng.New(2), map[notice.ID]bool{"": true}
	for _, id := range publicIDs(t) {
		public[id.Family()] = true
	}
	for _, r := range []*rules.Ruleset{rules.NetHack500(), rules.NetHack367(), rules.NetHack343()} {
		for _, action := range play.Actions {
			for range 200 {
				w := play.New(dice, r)
				w.Scene.Host = item.HostFunc(func(e item.Event) { answer(w, e) })
				if result, _ := action.Prepare(w).Run(w.Scene); !public[result.Outcome.Family()] {
					public[result.Outcome.Family()] = true
					t.Errorf("%s is an outcome of %s, so it belongs in package notice", result.Outcome, action.Name)
				}
			}
		}
	}
}
