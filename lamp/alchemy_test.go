package lamp_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

func TestTheMoatIsAPotionOfAmnesiaThatIsNeverUsedUp(t *testing.T) {
	g, l := trial.New(t, rules.SlashEM()), lampOf(lamp.Magic, item.Blessed, 4000)
	l.Unpaid = true
	result, err := nethack.DipInAmnesia(g.Scene, l, nil)
	if err != nil || !result.Time || *l != (lamp.Lamp{Kind: lamp.Oil, Fuel: 4000}) {
		t.Errorf("%+v, %v: %+v", result, err, l)
	}
	g.Expect(t, ids.LampSparkles, ids.LampMustBuy)
}

func TestTwoUpgradesGiveBackTheSameLamp(t *testing.T) {
	r := rules.SlashEM()
	rapid.Check(t, func(t *rapid.T) {
		s, l := sceneOf(r, rng.New(1)), anyLamp(t, r)
		want := *l
		want.Lit = false
		actions["Upgrade"].on(t, l, s)
		if changed := l.Kind != want.Kind; changed == (want.Kind == lamp.Magic) {
			t.Fatalf("a %s becomes a %s", want.Kind, l.Kind)
		}
		if actions["Upgrade"].on(t, l, s); *l != want {
			t.Fatalf("%+v, want %+v", l, want)
		}
	})
}
