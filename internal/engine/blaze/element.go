package blaze

import (
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// An element is what differs between fire, cold and lightning.
type element struct {
	damage event.DamageType

	// shield makes a creature immune, and weakness makes a monster take double from an explosion.
	shield, weakness item.Condition

	// These are the events of an explosion. Lightning has none.
	blast, terrain, caught, slow notice.ID
}

var (
	flame = &element{
		event.FireDamage, item.FireResistant, item.ColdResistant,
		notice.FireBlast, ids.FireTerrain, ids.FireCaught, ids.FireSlow,
	}
	frost = &element{
		event.ColdDamage, item.ColdResistant, item.FireResistant,
		notice.ColdBlast, ids.ColdTerrain, ids.ColdCaught, ids.ColdSlow,
	}
	lightning = &element{damage: event.ShockDamage, shield: item.ShockResistant}
)
