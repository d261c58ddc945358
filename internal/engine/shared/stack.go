package shared

import (
	"cmp"

	"github.com/inkwick/inkwick/item"
)

// Absorb moves all of one stack into another that is like it, and marks the first Gone.
func Absorb(into, from *item.State) {
	into.Count = into.Quantity() + from.Quantity()
	into.Name = cmp.Or(into.Name, from.Name)
	into.MarkedUp = into.MarkedUp || from.MarkedUp
	into.Known.Beatitude = into.Known.Beatitude || from.Known.Beatitude
	for _, slot := range [...]item.Slot{item.Wielded, item.Alternate, item.Quiver} {
		if into.Slot == slot || from.Slot == slot {
			into.Slot = slot
			break
		}
	}
	from.Gone = true
}
