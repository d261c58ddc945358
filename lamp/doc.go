// Package lamp gives a hero lights that burn fuel: NetHack's oil lamp, brass lantern and magic lamp, or
// torches and other lights of your own.
//
// # Main names
//
//   - [Lamp] is any light, and [New] makes one as a hero would find it.
//   - [Lamp.Apply] lights it or puts it out, and [Lamp.Radius] says how far it shines.
//   - [Lamp.Burn] lets turns pass, and [Lamp.Refill] adds fuel.
//
// # Lighting and burning
//
// A Lamp is a plain struct, so a literal makes one:
//
//	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 200}
//	result, err := l.Apply(scene)
//	err = l.Burn(scene, item.InPack(), 1)
//
// The lamp warns the player as its fuel runs low, and goes out at 0. Whenever it goes on, shrinks or goes
// out, the host gets an [event.Change] with [event.AspectFlame].
//
// Most games leave all this to package loot. There Floor.Tick burns every light on the level, and
// Floor.Light finds the squares that they light.
//
// # Lights of your own
//
// A kind of light is a [rules.LampRow]. A row may have its own fuel, radius and warnings. The light may
// burn away and stack like a torch, shrink as its fuel runs low, take the fuel of another light, or shine
// for ever.
package lamp
