package act_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

func perform(t rapid.TB, g *trial.Game, rule func(act.Act)) {
	t.Helper()
	if err := act.Alone(g.Scene, rule); err != nil {
		t.Fatal(err)
	}
}

func TestEachNestedActionReturnsItsOwnFirstError(t *testing.T) {
	g := trial.New(t, rules.NetHack500())
	first, second, inner := errors.New("first"), errors.New("second"), errors.New("inner")
	err := act.Alone(g.Scene, func(a act.Act) {
		a.Report(first)
		perform(t, g, func(act.Act) {})
		g.ExpectError(t, act.Alone(g.Scene, func(a act.Act) { a.Report(inner) }), inner, "inner")
		a.Report(second)
	})
	g.ExpectError(t, err, first, "first")
	perform(t, g, func(act.Act) {})
}

func TestImpossibleFiguresAreNamed(t *testing.T) {
	g, pens := trial.New(t, rules.NetHack500()), &marker.Marker{State: item.State{Count: 2}}
	g.ExpectError(t, act.CheckSingle(pens), item.ErrInvalid, "magic marker with count 2")
	g.ExpectError(t, act.CheckFigure(pens, "ink", -1), item.ErrInvalid, "ink -1")
	g.ExpectError(t, act.CheckFigure(pens, "ink", act.MaxFigure+1), item.ErrInvalid, "ink 536870913")
	g.ExpectError(t, act.CheckTurns(-3), item.ErrInvalid, "-3 turns")
	g.ExpectError(t, act.Check(g.Scene, nil), item.ErrInvalid, "nil item")
}

func TestListsPassOverWhatIsNilOrGone(t *testing.T) {
	g, gem := trial.New(t, rules.NetHack500()), &item.Gear{Class: item.Gem}
	own := []item.Item{nil, (*item.Gear)(nil), &item.Gear{State: item.State{Gone: true}}, gem}
	g.Carried, g.Level, g.Piles = own, []item.Monster{{Pack: own}}, map[item.Point][]item.Item{{}: own}
	perform(t, g, func(a act.Act) {
		a.Report(act.CheckAll(a.Rules, own))
		for _, list := range [][]item.Item{a.Pack(), a.Pile(item.Point{}), a.Monsters()[0].Pack} {
			if !slices.Equal(list, []item.Item{gem}) {
				t.Errorf("a list has %v", list)
			}
		}
	})
	if len(g.Level[0].Pack) != 4 || own[3] != gem {
		t.Errorf("the game's own list has become %v", g.Level[0].Pack)
	}
}

func TestLossesAddUpToNoMoreThanTheStack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, had := trial.Watch(&item.Scene{Rules: standard, Dice: rng.New(1), Memory: &item.Memory{}}), rapid.IntRange(1, 20).Draw(t, "count")
		gems, asked := &item.Gear{Class: item.Gem, State: item.State{Count: had}}, 0
		perform(t, g, func(a act.Act) {
			for _, n := range rapid.SliceOf(rapid.IntRange(0, 9)).Draw(t, "losses") {
				a.With(gems).Lose(ids.FireBurns, n)
				asked += n
			}
		})
		told := 0
		for _, loss := range trial.All[*event.Lose](g) {
			told += loss.Count
		}
		if told != min(asked, had) || gems.Quantity() != had-told {
			t.Fatalf("losing %d of %d told of %d and left %d", asked, had, told, gems.Quantity())
		}
	})
}

var standard = rules.NetHack500()
