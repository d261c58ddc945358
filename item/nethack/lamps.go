package nethack

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/seam"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/lamp"
)

// Upgrade dips a lamp into a potion of gain level. It needs
// [rules.LampVariants.Alchemy].
//
// The lamp goes out. An oil lamp turns into a lantern, and a lantern into an oil lamp. A magic
// lamp, or a light that burns away, stays as it is, and the hero keeps the potion.
//
// The outcome is "lamp.upgraded" or [notice.LampNothing].
func Upgrade(s *item.Scene, l *lamp.Lamp, potion item.Item) (item.Result, error) {
	return act.Move(s, l, func(a act.Act) item.Result { return seam.Lamps.Upgrade(a, potion) })
}

// DipInAmnesia dips a lamp into a potion of amnesia. A nil potion stands for the moat of
// SLASH'EM's Castle, which has the same effect. It needs
// [rules.LampVariants.Alchemy].
//
// A lit lamp only goes out. An unlit one loses its blessing or curse. If it is magic, it becomes an
// oil lamp, and its Fuel is now real. If it has nothing to lose, the hero keeps the potion.
//
// The outcome is "lamp.sparkles", "lamp.snuffed" or [notice.LampNothing].
func DipInAmnesia(s *item.Scene, l *lamp.Lamp, potion item.Item) (item.Result, error) {
	return act.Move(s, l, func(a act.Act) item.Result { return seam.Lamps.DipInAmnesia(a, potion) })
}

// Soak is what happens to a lamp when the hero falls into the moat of SLASH'EM's Castle. It is
// for variants only: it needs [rules.LampVariants.Alchemy].
//
// The lamp goes out. Luck then protects it with chance (Luck-2)/20. Otherwise it changes as in
// [DipInAmnesia], but the player is not told and no shop bills it.
func Soak(s *item.Scene, l *lamp.Lamp) error {
	return act.Do(s, l, seam.Lamps.Soak)
}

// Tend is what one of dNetHack's maids does when she picks a lamp up. It
// needs [rules.LampVariants.Spirits].
//
// She sends a cursed lamp away one time in five, and otherwise lifts its curse. Then she adds half
// of the lamp's capacity, if it is lit or has less fuel than that.
func Tend(s *item.Scene, l *lamp.Lamp, site item.Site) error {
	return act.Do(s, l, func(a act.Act) { seam.Lamps.Tend(a.On(l, site)) })
}

// Hellfire throws the flame of a wielded, lit oil lamp at a square. It is a power of dNetHack's
// spirit Jack. It needs [rules.LampVariants.Spirits].
//
// The flame is an [event.Explode] of one to five dice, which grow with the hero's level. The lamp
// keeps only the fuel that it would burn before its next warning. The game should allow only a
// square in view within 10 moves, and none under water.
//
// The outcome is "lamp.explodes/aimed", "lamp.no-flame", or [notice.AskTarget] if the
// player backs out.
func Hellfire(s *item.Scene, l *lamp.Lamp) (item.Result, error) {
	return act.Move(s, l, seam.Lamps.Hellfire)
}

// TopUp adds fuel to a wielded oil lamp. It is a power of dNetHack's spirit Jack. It
// needs [rules.LampVariants.Spirits].
//
// The gain is ten times the sum of five of the dice of [Hellfire]. The outcome is
// [notice.LampFilled]. For any other lamp it is [notice.LampNothing], and the player is not told.
func TopUp(s *item.Scene, l *lamp.Lamp) (item.Result, error) {
	return act.Move(s, l, seam.Lamps.TopUp)
}
