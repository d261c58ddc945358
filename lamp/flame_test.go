package lamp_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
)

func staysLit(t *testing.T, r *rules.Ruleset, kind item.Kind, cause item.Cause) bool {
	l := lamp.Lamp{Kind: kind, Fuel: 100, Lit: true}
	snuff(cause).on(t, &l, trial.New(t, r).Scene)
	return l.Lit
}

func TestAFieryEngulferSparesALampOnlyFrom500(t *testing.T) {
	for _, r := range games {
		spares := r.Name == "nethack-5.0.0" || r.Name == "xnethack"
		if staysLit(t, r, lamp.Oil, item.EngulfInFire) != spares || staysLit(t, r, lamp.Oil, item.Engulf) {
			t.Errorf("%s: want every engulfer to put the lamp out, but a fiery one to spare it: %t", r.Name, spares)
		}
	}
}

func TestOnlyEvilHacksMagicLampBurnsInWaterAndInsideAMonster(t *testing.T) {
	for _, r := range games {
		for cause, dives := range map[item.Cause]bool{item.Splash: true, item.Dunk: true, item.Engulf: true, item.Smother: false, item.Quiet: false} {
			if got := staysLit(t, r, lamp.Magic, cause); got != (dives && r.Name == "evilhack") {
				t.Errorf("%s, %s: stays lit: %t", r.Name, cause, got)
			}
		}
	}
}

func TestAMagicLampThatCatchesFireDazzlesAfterItsBill(t *testing.T) {
	g, l := trial.New(t, rules.EvilHack(), 4), lamp.Lamp{Kind: lamp.Magic, State: item.State{Unpaid: true}}
	g.Hero.Is = item.Conditions{item.LightHating, item.HalfPhysical}
	actions["Ignite"].on(t, &l, g.Scene)
	g.Expect(t, notice.LampCatches, ids.UsageFee, ids.LampMustBuy, notice.Damage)
	if wound := trial.Only[*event.Damage](t, g); wound.HP != 3 || wound.Type != event.LightDamage {
		t.Errorf("%+v, want 3 points of light", wound)
	}
}

func TestFireLightsALanternOnlyInTheOlderGames(t *testing.T) {
	for _, r := range games {
		l := lamp.Lamp{Kind: r.Lamps.Powered(rules.PowerBattery), Fuel: 100}
		actions["Ignite"].on(t, &l, trial.New(t, r).Scene)
		if l.Flame().Lit == slices.Contains([]string{"nethack-5.0.0", "xnethack", "dnethack"}, r.Name) {
			t.Errorf("%s: lit: %t", r.Name, l.Lit)
		}
	}
}
