package shared

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// ByBeatitude returns the value that goes with b.
func ByBeatitude[T comparable](b item.Beatitude, cursed, uncursed, blessed T) T {
	return [...]T{cursed, uncursed, blessed}[b.Sign()+1]
}

// Beatitude returns the beatitude that has the sign of n.
func Beatitude(n int) item.Beatitude {
	return [...]item.Beatitude{item.Cursed, item.Uncursed, item.Blessed}[cmp.Compare(n, 0)+1]
}

// NewBeatitude rolls a beatitude by a class's odds.
func NewBeatitude(dice rng.Source, odds rules.Beatitudes) item.Beatitude {
	switch {
	case odds.Cursed > 0 || odds.Blessed > 0:
		return Beatitude(rng.Pick(dice, []int{odds.Cursed, odds.Uncursed, odds.Blessed}) - 1)
	case odds.OneIn == 0 || !rng.OneIn(dice, odds.OneIn):
		return item.Uncursed
	}
	return act.If(rng.OneIn(dice, 2), item.Cursed, item.Blessed)
}

// Uncurse lifts the item's curse in silence, and reports whether it had one.
func Uncurse(a act.Act) bool {
	state := a.Item.Common()
	cursed := state.Beatitude == item.Cursed
	if cursed {
		act.Set(a, &state.Beatitude, item.Uncursed, event.AspectBeatitude)
	}
	return cursed
}
