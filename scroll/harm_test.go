package scroll_test

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func TestWhichVariantScrollsWithstandWaterAndCancellation(t *testing.T) {
	for _, c := range []struct {
		rules          *rules.Ruleset
		kind           item.Kind
		wet, cancelled item.Kind
	}{
		{rules.EvilHack(), "consecration", "consecration", "consecration"},
		{rules.DNetHack(), "Gold Scroll of Law", scroll.BlankPaper, "Gold Scroll of Law"},
		{rules.DNetHack(), "consecration", scroll.BlankPaper, scroll.BlankPaper},
	} {
		g := trial.New(t, c.rules)
		wet, cancelled := scroll.Scroll{Kind: c.kind}, scroll.Scroll{Kind: c.kind}
		if err := errors.Join(wet.Wet(g.Scene, item.Dipped), cancelled.Cancel(g.Scene)); err != nil || wet.Kind != c.wet || cancelled.Kind != c.cancelled {
			t.Errorf("%s of %s is %s when wet and %s when cancelled: %v", c.kind, c.rules.Name, wet.Kind, cancelled.Kind, err)
		}
	}
}

func TestABlankedScrollIsLikeAnyBlankPaper(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rapid.SampledFrom(games).Draw(t, "rules")
		stack := itemtest.Item(r, item.Scroll).Draw(t, "stack").(*scroll.Scroll)
		before := *stack
		if err := stack.Cancel(&item.Scene{Rules: r, Dice: itemtest.Dice(t), Memory: &item.Memory{}}); err != nil {
			t.Fatal(err)
		}
		want := scroll.Scroll{Kind: scroll.BlankPaper, State: stack.State}
		if r.Find(before.Type()).Traits.Has(rules.Uncancellable) {
			want.Kind, want.Origin = before.Kind, before.Origin
		}
		if *stack != want || stack.Beatitude != item.Uncursed || stack.Count != before.Count {
			t.Fatalf("%+v became %+v", before, *stack)
		}
	})
}
