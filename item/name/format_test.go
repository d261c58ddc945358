package name_test

import (
	"fmt"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
)

func ExampleLine_Format() {
	line := name.Line{Letter: 'e', Class: item.Lamp, Form: name.ByKind, Kind: "oil lamp", Slot: item.Wielded}
	fmt.Println(line.Format(rules.NetHack500()))
	fmt.Println(line.Format(rules.NetHack343()))
	// Output:
	// e - an oil lamp (wielded)
	// e - an oil lamp (weapon in hand)
}

func TestEachVersionHasItsWordsForASlot(t *testing.T) {
	const alternate = "(alternate weapon; not wielded)"
	for _, c := range []struct {
		slot  item.Slot
		count int
		want  [3]string
	}{
		{item.Wielded, 1, [3]string{"(wielded)", "(weapon in hand)", "(weapon in hand)"}},
		{item.Wielded, 2, [3]string{"(wielded)", "(wielded)", "(wielded)"}},
		{item.Alternate, 1, [3]string{alternate, alternate, alternate}},
		{item.Alternate, 2, [3]string{"(alternate weapons; not wielded)", alternate, alternate}},
		{item.Quiver, 1, [3]string{"(at the ready)", "(at the ready)", "(in quiver)"}},
	} {
		for i, r := range []*rules.Ruleset{rules.NetHack500(), rules.NetHack367(), rules.NetHack343()} {
			line := name.Line{Class: item.Scroll, Count: c.count}
			want := line.Format(r) + " " + c.want[i]
			if line.Slot = c.slot; line.Format(r) != want {
				t.Errorf("%s: got %q, want %q", r.Name, line.Format(r), want)
			}
		}
	}
}
