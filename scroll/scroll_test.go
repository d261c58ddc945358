package scroll_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

type action func(*scroll.Scroll, *item.Scene) error

func errorOf[T any](_ T, err error) error { return err }

var actions = map[string]action{
	"Read":           func(c *scroll.Scroll, s *item.Scene) error { return errorOf(c.Read(s)) },
	"Write":          func(c *scroll.Scroll, s *item.Scene) error { return errorOf(c.Write(s, &marker.Marker{})) },
	"Wet":            func(c *scroll.Scroll, s *item.Scene) error { return c.Wet(s, item.FellIn) },
	"Cancel":         (*scroll.Scroll).Cancel,
	"PickUp":         (*scroll.Scroll).PickUp,
	"Scare":          func(c *scroll.Scroll, s *item.Scene) error { return errorOf(c.Scare(s, &item.Monster{})) },
	"MonsterRead":    func(c *scroll.Scroll, s *item.Scene) error { return errorOf(c.MonsterRead(s, &item.Monster{})) },
	"MonsterUnslime": func(c *scroll.Scroll, s *item.Scene) error { return c.MonsterUnslime(s, &item.Monster{}, false) },
	"Charge":         func(c *scroll.Scroll, s *item.Scene) error { return scroll.Charge(s, c, item.Blessed) },
}

// expectRefusal fails unless the action gives an error with that cause and text, and leaves all as it was.
func expectRefusal(t *testing.T, g *trial.Game, stack scroll.Scroll, do action, cause error, text string) {
	t.Helper()
	before := stack
	g.ExpectError(t, do(&stack, g.Scene), cause, text)
	if stack != before {
		t.Errorf("%s: the stack became %+v", text, stack)
	}
}

func TestEveryActionRefusesAnImpossibleScroll(t *testing.T) {
	for name, do := range actions {
		t.Run(name, func(t *testing.T) {
			g := trial.New(t, rules.NetHack500())
			paper := func(state item.State) scroll.Scroll { return scroll.Scroll{Kind: scroll.Fire, State: state} }
			expectRefusal(t, g, scroll.Scroll{Kind: "flood"}, do, item.ErrUnknownKind, `"flood"`)
			expectRefusal(t, g, scroll.Scroll{}, do, item.ErrUnknownKind, `scroll ""`)
			expectRefusal(t, g, scroll.Scroll{Kind: scroll.Mail, Origin: "pigeon"}, do, item.ErrInvalid, "pigeon")
			expectRefusal(t, g, paper(item.State{Gone: true}), do, item.ErrGone, "fire")
			expectRefusal(t, g, paper(item.State{Count: -1}), do, item.ErrInvalid, "count -1")
			expectRefusal(t, g, paper(item.State{Beatitude: "holy"}), do, item.ErrInvalid, "holy")
			g.ExpectError(t, do(nil, g.Scene), item.ErrInvalid, "nil item")
			g.ExpectError(t, do(&scroll.Scroll{Kind: scroll.Fire}, nil), item.ErrInvalid, "nil scene")
		})
	}
}

func TestImpossibleArgumentsAreRefused(t *testing.T) {
	g, paper := trial.New(t, rules.NetHack343()), scroll.Scroll{Kind: scroll.Fire}
	g.ExpectError(t, paper.Wet(g.Scene, "rain"), item.ErrInvalid, "rain")
	g.ExpectError(t, errorOf(paper.Write(g.Scene, nil)), item.ErrInvalid, "nil item")
	g.ExpectError(t, errorOf(paper.Scare(g.Scene, nil)), item.ErrInvalid, "nil monster")
	g.ExpectError(t, errorOf(paper.MonsterRead(g.Scene, nil)), item.ErrInvalid, "nil monster")
	g.ExpectError(t, scroll.Charge(g.Scene, &paper, "holy"), item.ErrInvalid, "holy")
	g.ExpectError(t, errorOf(scroll.New(g.Scene, "frost")), item.ErrUnknownKind, "frost")
	g.ExpectError(t, errorOf(scroll.New(nil, scroll.Fire)), item.ErrInvalid, "nil scene")
	g.ExpectError(t, errorOf(scroll.Random(nil)), item.ErrInvalid, "nil scene")
	expectRefusal(t, g, paper, actions["MonsterUnslime"], item.ErrUnsupported, "nethack-3.4.3")
	expectRefusal(t, g, scroll.Scroll{Kind: scroll.Light}, actions["MonsterUnslime"], item.ErrInvalid, "light")

	for i := range g.Rules.Scrolls.Rows {
		g.Rules.Scrolls.Rows[i].Frequency = 0
	}
	g.ExpectError(t, errorOf(scroll.Random(g.Scene)), item.ErrUnsupported, "random scrolls")
}

func TestAnImpossibleItemInReachIsRefusedBeforeTheScrollIsSpent(t *testing.T) {
	broken := []item.Item{&item.Gear{Class: item.Wand, Charges: -2}}
	g := trial.New(t, rules.EvilHack())
	g.Carried = broken
	for _, kind := range []item.Kind{
		scroll.Fire, scroll.EnchantArmor, scroll.DestroyArmor, scroll.EnchantWeapon, scroll.RemoveCurse,
		scroll.Identify, scroll.Charging, scroll.Light, "magic detection",
	} {
		expectRefusal(t, g, scroll.Scroll{Kind: kind}, actions["Read"], item.ErrInvalid, "charges -2")
	}

	beside := item.Point{X: 1, Y: 1}
	floor, monster := trial.New(t, g.Rules), trial.New(t, g.Rules)
	floor.Piles, monster.Level = map[item.Point][]item.Item{beside: broken}, []item.Monster{{At: beside, Pack: broken}}
	for _, g := range []*trial.Game{floor, monster} {
		expectRefusal(t, g, scroll.Scroll{Kind: scroll.Fire}, actions["Read"], item.ErrInvalid, "charges -2")
		expectRefusal(t, g, scroll.Scroll{Kind: scroll.Fire}, actions["MonsterUnslime"], item.ErrInvalid, "charges -2")
	}
}

func TestTheDefaultRulesSupportEveryMethod(t *testing.T) {
	for _, row := range games[0].Scrolls.Rows {
		trial.SupportsEveryMethod(t, func() item.Item { return &scroll.Scroll{Kind: row.Kind, State: item.State{Count: 2}} },
			&marker.Marker{Charges: 50}, item.FellIn, &item.Monster{}, &scroll.Scroll{Kind: scroll.Fire}, 1, true)
	}
}
