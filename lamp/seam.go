package lamp

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/seam"
)

func init() { seam.Lamps = privateRules{} }

// privateRules has the variants' verbs, for package nethack.
type privateRules struct{}

func handlingOf(a act.Act) handling { return a.Item.(*Lamp).handle(a) }
