package scroll_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func finding(where event.Finding) func(item.Event) {
	return trial.On(func(e *event.Find) {
		if e.What == event.Magic {
			e.Found = where
		}
	})
}

const (
	marked   = "scroll.mark-magic Op=mark-magic; "
	revealed = marked + "scroll.reveal/magic What=magic; "
)

func TestDetectMagic(t *testing.T) {
	play(t, rules.GruntHack(), "detect magic", []tale{
		{name: "elsewhere", reply: finding(event.Elsewhere), want: revealed + "discover"},
		{name: "stale", reply: finding(event.Stale), want: revealed + "discover"},
		{name: "confused", is: confused, reply: finding(event.Elsewhere), want: revealed + "discover"},
		{name: "cursed", power: item.Cursed, reply: finding(event.Elsewhere), want: revealed + "scroll.rouse-casters; discover"},
		{name: "here", power: item.Cursed, reply: finding(event.Here), want: marked + "scroll.underfoot/magic; discover"},
		{name: "only in the pack", setup: carrying(&scroll.Scroll{Kind: scroll.Fire}), want: marked + "scroll.feeling/mundane; call"},
	})
}

func TestMagicDetectionSearchesThePackToo(t *testing.T) {
	magic := carrying(&item.Gear{Class: item.Armor, Traits: item.Traits{item.Magical}})
	play(t, rules.EvilHack(), "magic detection", []tale{
		{name: "only in the pack", setup: magic, want: marked + "scroll.underfoot/magic; discover"},
		{name: "elsewhere too", setup: magic, reply: finding(event.Elsewhere), want: revealed + "discover"},
		{name: "a mundane pack", setup: carrying(&scroll.Scroll{Kind: scroll.BlankPaper}), want: marked + "scroll.feeling/mundane; call"},
	})
}

func TestBlessedDetectMagicIdentifiesMagicalKinds(t *testing.T) {
	g := trial.New(t, rules.GruntHack())
	stack, magical := &scroll.Scroll{Kind: "detect magic", State: item.State{Beatitude: item.Blessed}}, &scroll.Scroll{Kind: scroll.Fire}
	g.Carried = []item.Item{&scroll.Scroll{Kind: scroll.BlankPaper}, magical}
	read(t, g, stack)
	if want := []item.Type{stack.Type(), magical.Type()}; !slices.Equal(g.Memory.Discoveries, want) || !g.Sent(ids.ScrollMarkMagicIdentify) {
		t.Errorf("discovered %v with %v, want %v", g.Memory.Discoveries, g.IDs(), want)
	}
}
