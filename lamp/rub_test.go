package lamp_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

func wieldedMagicLamp(beatitude item.Beatitude) *lamp.Lamp {
	return &lamp.Lamp{Kind: lamp.Magic, State: item.State{Slot: item.Wielded, Beatitude: beatitude}}
}

func TestAVacatedLampCannotBeDrainedUntilItMeetsOil(t *testing.T) {
	g, l := trial.New(t, rules.NetHack500(), 0, 234, 0), wieldedMagicLamp(item.Uncursed)
	rub.outcome(t, l, g.Scene)
	if charge(item.Cursed).on(t, l, g.Scene); l.Kind != lamp.Oil || !l.Spent || l.Fuel != 1234 {
		t.Fatalf("after its djinni and cursed charging: %+v", l)
	}
	if got := dip((*lamp.Lamp).Refill, item.FreshOil()).outcome(t, l, g.Scene); got != notice.LampFull || l.Spent {
		t.Fatalf("after %s: %+v", got, l)
	}
	if charge(item.Cursed).on(t, l, g.Scene); l.Fuel != 0 {
		t.Errorf("after a second cursed charging: %+v", l)
	}
}

func TestALampHoldsOneDjinniEvenForAHostThatRubsAtEveryEvent(t *testing.T) {
	for _, r := range games {
		g, l := trial.Watch(sceneOf(r, rng.New(1))), wieldedMagicLamp(item.Blessed)
		l.Unpaid = true
		g.Reply = func(item.Event) {
			if len(g.Events) < 100 {
				rub.outcome(t, l, g.Scene)
			}
		}
		for l.Kind == lamp.Magic {
			rub.outcome(t, l, g.Scene)
		}
		if djinn := len(trial.All[*event.Summon](g)); djinn != 1 {
			t.Errorf("%s: %d djinn", r.Name, djinn)
		}
	}
}
