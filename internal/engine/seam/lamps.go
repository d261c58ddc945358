package seam

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
)

// Lamps has the rules of package lamp behind the functions of package nethack that have the same names. The
// item of each act is a *lamp.Lamp.
var Lamps interface {
	Upgrade(a act.Act, potion item.Item) item.Result
	DipInAmnesia(a act.Act, potion item.Item) item.Result
	Soak(a act.Act)
	Tend(a act.Act)
	Hellfire(a act.Act) item.Result
	TopUp(a act.Act) item.Result
}
