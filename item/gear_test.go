package item_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func TestImpossibleGearIsNamed(t *testing.T) {
	g := trial.New(t, rules.NetHack500())
	for text, gear := range map[string]item.Gear{
		`class ""`:       {},
		`class "scroll"`: {Class: item.Scroll},
		"plus -32769":    {Class: item.Ring, Plus: -32769},
		"charges -2":     {Class: item.Wand, Charges: -2},
		"fuel 32769":     {Class: item.Tool, Fuel: 32769},
		"count 32769":    {Class: item.Gem, State: item.State{Count: item.MaxCount + 1}},
		"Corroded:4":     {Class: item.Armor, State: item.State{Erosion: item.Erosion{Corroded: 4}}},
		`slot "tail"`:    {Class: item.Ring, State: item.State{Slot: "tail"}},
	} {
		g.ExpectError(t, gear.Validate(g.Rules), item.ErrInvalid, text)
	}
	hoard := item.Gear{Class: item.Gold, State: item.State{Count: 1_000_000}}
	if err := hoard.Validate(g.Rules); err != nil {
		t.Errorf("a hoard: %v", err)
	}
}

func TestTheWeightOfAStack(t *testing.T) {
	r, three := rules.NetHack500(), item.State{Count: 3}
	r.Scrolls.Find(scroll.Mail).Weight = 0
	for it, want := range map[item.Item]int{
		&item.Gear{Class: item.Gem, Weight: 10, State: three}:            30,
		&scroll.Scroll{Kind: scroll.Fire, State: three}:                  15,
		&scroll.Scroll{Kind: scroll.Mail, State: three}:                  3,
		&scroll.Scroll{Kind: scroll.Fire, State: item.State{Gone: true}}: 0,
		&scroll.Scroll{Kind: "frost"}:                                    0,
	} {
		if got := item.Weight(r, it); got != want {
			t.Errorf("%+v weighs %d, want %d", it, got, want)
		}
	}
}
