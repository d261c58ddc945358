package item_test

import (
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

func TestChangingACloneLeavesTheMemoryAlone(t *testing.T) {
	flame := item.Scroll.Of("fire")
	remembered := func() *item.Memory {
		return &item.Memory{
			Spells: []item.Spell{{Kind: "dig", Turns: 9}}, Discoveries: []item.Type{flame}, Names: map[item.Type]string{flame: "hot"},
			Labels: rules.Set[item.Kind]{"fire"}, Wards: rules.Set[item.Ward]{"eye"}, Study: item.Study{Ticket: 1}, LastTicket: 1,
		}
	}
	original := remembered()
	clone := original.Clone()
	if !reflect.DeepEqual(clone, original) {
		t.Errorf("the clone is %+v", clone)
	}
	clone.Spells[0].Turns, clone.Labels[0], clone.Wards[0] = 0, "light", "hamsa"
	clone.Forget(flame)
	if !reflect.DeepEqual(original, remembered()) {
		t.Errorf("the original has become %+v", original)
	}
}
