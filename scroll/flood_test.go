package scroll_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

var waterChanges = trial.On(func(e *event.Terrain) { e.Changed = true })

func TestFlood(t *testing.T) {
	const around, underfoot = "scroll.flood Change=flood Radius=5", "scroll.flood/underfoot Change=flood"
	play(t, rules.UnNetHack(), "flood", []tale{
		{name: "uncursed", reply: waterChanges, want: around + " Changed=true; " + underfoot + " Changed=true; discover"},
		{name: "no new pool", want: around + "; " + underfoot + "; call"},
		{name: "blessed", power: item.Blessed, want: around + "; call"},
		{name: "cursed", power: item.Cursed, reply: waterChanges, want: underfoot + " Changed=true; discover"},
		{name: "no diagonal way out", reply: trial.On(func(e *event.Fits) { e.OK = e.At.X == 0 || e.At.Y == 0 }), want: around + "; call"},
		{
			name: "one diagonal way out", power: item.Cursed, want: underfoot + "; call",
			reply: trial.On(func(e *event.Fits) { e.OK = e.At == item.Point{X: 1, Y: 1} }),
		},
		{name: "confused, cursed", is: confused, power: item.Cursed, want: "scroll.dry Change=drain Radius=2; call"},
		{name: "confused", is: confused, reply: waterChanges, want: "scroll.dry Change=drain Radius=4 Changed=true; discover"},
		{name: "confused, blessed", is: confused, power: item.Blessed, want: "scroll.dry Change=drain Radius=6; call"},
	})
}

func TestWater(t *testing.T) {
	play(t, rules.XNetHack(), "water", []tale{
		{name: "cursed", power: item.Cursed, want: "scroll.flood Change=flood Radius=2; scroll.air/damp; call"},
		{name: "uncursed", reply: waterChanges, want: "scroll.flood Change=flood Radius=4 Changed=true; discover"},
		{name: "confused, blessed", is: confused, power: item.Blessed, want: "scroll.dry Change=drain Radius=6; scroll.air/dry; call"},
	})
}
