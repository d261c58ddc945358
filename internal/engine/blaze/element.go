package blaze

import (
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// An element is what differs between the types of damage. Only fire, cold and lightning harm items.
type element struct {
	damage event.DamageType

	// shield makes a creature immune, and weakness makes a monster take double from an explosion.
	shield, weakness item.Condition

	// These are the events of an explosion. Only fire and cold have them.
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

// elementFor returns the element of an explosion, whose type may have any letter case.
func elementFor(damage event.DamageType) *element {
	switch event.DamageType(spelling.Fold(string(damage))) {
	case event.FireDamage:
		return flame
	case event.ColdDamage:
		return frost
	case event.ShockDamage:
		return lightning
	case event.AcidDamage:
		return &element{damage: event.AcidDamage, shield: item.Resistant}
	}
	return &element{damage: damage}
}

func (el *element) harmsItems() bool { return el == flame || el == frost || el == lightning }

// thermal reports whether an explosion has the events of fire or cold.
func (el *element) thermal() bool { return el == flame || el == frost }
