package fire_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

func TestSlimeBurnsOnTheFloorFrom360(t *testing.T) {
	for _, g := range []*trial.Game{trial.New(t, rules.NetHack343()), trial.New(t, rules.NetHack360(), 2, 0)} {
		glob := &item.Gear{Class: item.Food, Traits: item.Traits{item.Slime}}
		g.Piles = map[item.Point][]item.Item{{}: {glob}}
		if err := fire.BurnFloor(g.Scene, item.Point{}); err != nil || glob.Gone != (g.Rules.Name == "nethack-3.6.0") {
			t.Errorf("%s: gone: %t, %v", g.Rules.Name, glob.Gone, err)
		}
	}
}

func TestAPileOutOfSightBurnsUnnoticed(t *testing.T) {
	g := trial.New(t, rules.NetHack500(), 2, 0)
	g.Piles = map[item.Point][]item.Item{{X: 9}: {scrolls(1)}}
	g.Reply = trial.On(func(e *event.Fits) { e.OK = false })
	if err := fire.BurnFloor(g.Scene, item.Point{X: 9}); err != nil {
		t.Fatal(err)
	}
	if loss, smoke := trial.Only[*event.Lose](t, g), trial.Only[*item.Notice](t, g); !loss.Unnoticed || !smoke.Unnoticed {
		t.Errorf("the hero notices %+v or %+v", loss, smoke)
	}
}

func TestFireOnTheFloorHurtsNobodyAndBurnsOnlyPaperAndSlime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		g.Piles, g.Carried = map[item.Point][]item.Item{g.Hero.At: g.Carried}, nil
		if err := fire.BurnFloor(g.Scene, g.Hero.At); err != nil {
			t.Fatal(err)
		}
		losses := trial.All[*event.Lose](g)
		for _, loss := range losses {
			if gear := item.GearOf(loss.Item); gear != nil && !gear.Is(item.Slime) || loss.Item.Type().Class == item.Lamp {
				t.Fatalf("%+v burnt", loss.Item)
			}
		}
		if g.Sent(notice.Damage) || g.Sent(ids.FireSmoke) != (len(losses) > 0) {
			t.Fatalf("events are %v", g.IDs())
		}
	})
}
