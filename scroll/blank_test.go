package scroll_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// ownGame returns a scene on the blank base, with NetHack's scrolls as its own.
func ownGame(is ...item.Condition) *trial.Game {
	s := item.NewScene(rng.New(1))
	s.Rules, s.Hero.Is = rules.Blank(), is
	s.Rules.Scrolls.Rows = append(slices.Clone(games[0].Scrolls.Rows), rules.ScrollRow{Row: rules.Row{Kind: "frost"}})
	return trial.Watch(s)
}

func readAll(t *testing.T, g *trial.Game, kinds ...item.Kind) (heard []notice.ID) {
	t.Helper()
	for _, kind := range kinds {
		if _, err := (&scroll.Scroll{Kind: kind}).Read(g.Scene); err != nil {
			t.Fatal(err)
		}
	}
	for _, e := range g.Events {
		heard = append(heard, e.Note().ID)
	}
	return heard
}

func TestOnTheBlankBaseConfusionChangesNoScroll(t *testing.T) {
	for _, row := range ownGame().Rules.Scrolls.Rows {
		if sober, confused := readAll(t, ownGame(), row.Kind), readAll(t, ownGame(item.Confused), row.Kind); !slices.Equal(sober, confused) {
			t.Errorf("%s gives %v, and %v when confused", row.Kind, sober, confused)
		}
	}
	g := ownGame(item.Confused)
	if readAll(t, g, "frost"); !trial.Only[*event.Special](t, g).Confused {
		t.Error("a game's own scroll does not hear that the hero is confused")
	}
	g = ownGame(item.Confused)
	g.Rules.Scrolls.ConfusedForms = true
	if heard := readAll(t, g, scroll.Teleportation); !slices.Contains(heard, ids.ScrollLevelTeleport) {
		t.Errorf("with confused forms: %v", heard)
	}
}

func TestOnTheBlankBaseEachReportMustBeAskedFor(t *testing.T) {
	for _, reports := range []rules.Reports{{}, {Exercise: true}, {Conduct: true}} {
		g := ownGame()
		g.Rules.Reports.Exercise = g.Rules.Reports.Exercise || reports.Exercise
		g.Rules.Reports.Conduct = g.Rules.Reports.Conduct || reports.Conduct
		heard := readAll(t, g, scroll.Light, scroll.Amnesia)
		got := rules.Reports{
			Exercise: slices.Contains(heard, ids.Exercise) || slices.Contains(heard, ids.Abuse),
			Conduct:  slices.Contains(heard, notice.Literate),
		}
		if got != reports {
			t.Errorf("asking for %+v gives %v", reports, heard)
		}
	}
}

func TestOnTheBlankBaseNoScrollCrumblesWhenPickedUp(t *testing.T) {
	g, paper := ownGame(), scroll.Scroll{Kind: scroll.ScareMonster, State: item.State{Beatitude: item.Cursed}}
	if err := paper.PickUp(g.Scene); err != nil || paper.Gone {
		t.Errorf("the scroll is %+v: %v", paper, err)
	}
}

func TestABlessedEffectBlessesNoGearInAGameWithoutBeatitudes(t *testing.T) {
	g, none := ownGame(), rules.Beatitudes{Uncursed: 1}
	g.Rules.Books.Beatitudes, g.Rules.Scrolls.Beatitudes, g.Rules.Lamps.Beatitudes = none, none, none
	suit := &item.Gear{Class: item.Armor, State: item.State{Slot: item.Suit}}
	g.Carried = []item.Item{suit}
	_, err := scroll.Invocation{Effect: rules.EffectEnchantArmor, Beatitude: item.Blessed, Spell: true}.Invoke(g.Scene)
	if err != nil || suit.Plus == 0 || suit.Beatitude != item.Uncursed {
		t.Errorf("the suit is %#v: %v", suit, err)
	}
}
