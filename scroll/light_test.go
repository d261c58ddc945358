package scroll_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

// A torch is a game's own light.
type torch struct {
	item.Gear
	snuffedBy []item.Cause
}

func (*torch) Burn(*item.Scene, item.Site, int) error { return errors.ErrUnsupported }
func (*torch) Ignite(*item.Scene, item.Site) error    { return errors.ErrUnsupported }
func (o *torch) Flame() item.Flame                    { return item.Flame{Lit: len(o.snuffedBy) == 0} }

func (o *torch) Snuff(_ *item.Scene, _ item.Site, cause item.Cause) error {
	o.snuffedBy = append(o.snuffedBy, cause)
	return nil
}

func TestDarknessSmothersAGamesOwnLightOnce(t *testing.T) {
	const dark = "scroll.darkens; scroll.light/dark Change=darken Radius=5; discover"
	own := &torch{Gear: item.Gear{Class: item.Tool}}
	play(t, rules.NetHack500(), scroll.Light, []tale{
		{name: "lit", power: item.Cursed, setup: carrying(own), want: dark},
		{name: "out already", power: item.Cursed, setup: carrying(own), want: dark},
	})
	if !slices.Equal(own.snuffedBy, []item.Cause{item.Smother}) {
		t.Errorf("it was snuffed by %v", own.snuffedBy)
	}
}
