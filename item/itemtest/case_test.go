package itemtest_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/scroll"
	"pgregory.net/rapid"
)

// BenchmarkCase draws what one case of a property needs, and plays one action.
func BenchmarkCase(b *testing.B) {
	game := rapid.Custom(func(t *rapid.T) error {
		r := itemtest.Ruleset().Draw(t, "rules")
		s := &item.Scene{Rules: r, Dice: itemtest.Dice(t), Memory: &item.Memory{}, Hero: itemtest.Hero(r).Draw(t, "hero")}
		pack := itemtest.Pack(r).Draw(t, "pack")
		s.Pack = func([]item.Item) []item.Item { return pack }
		_, err := itemtest.Item(r, item.Scroll).Draw(t, "scroll").(*scroll.Scroll).Read(s)
		return err
	})
	for seed := 0; b.Loop(); seed++ {
		if err := game.Example(seed % 1000); err != nil {
			b.Fatal(err)
		}
	}
}
