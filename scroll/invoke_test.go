package scroll_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func TestAnInvocationWorksWithoutPaperAndTeachesNoScroll(t *testing.T) {
	dice := rng.New(1)
	for _, r := range trial.Rulesets() {
		for _, row := range r.Scrolls.Rows {
			needsPaper := row.Effect == rules.EffectBlank || row.Effect == rules.EffectMail || row.Effect == rules.EffectCustom
			for range 12 {
				g := trial.Watch(item.NewScene(dice))
				g.Rules, g.Carried = r, []item.Item{sample.Item(dice, r, item.Weapon), sample.Item(dice, r, item.Armor)}
				_, err := scroll.Invocation{Effect: row.Effect, Beatitude: sample.Beatitude(dice), Confused: sample.Rarely(dice, 2)}.Invoke(g.Scene)
				if needsPaper != errors.Is(err, item.ErrInvalid) || !needsPaper && err != nil {
					t.Fatalf("%s: %s gives %v", r.Name, row.Effect, err)
				}
				ofPaper := []notice.ID{notice.ScrollRead, ids.ScrollAnnounce, notice.Call, ids.ItemUsedUp, notice.Literate, ids.FireTower}
				if slices.ContainsFunc(ofPaper, g.Sent) || g.Memory.Knows(item.Scroll.Of(row.Kind)) {
					t.Fatalf("%s: %s sends %v", r.Name, row.Effect, g.IDs())
				}
			}
		}
	}
}
