// Package lamp gives a hero lights that burn fuel: NetHack's oil lamp, brass lantern and magic
// lamp, or torches and other lights of your own.
//
// # Lighting a lamp
//
// A [Lamp] is a plain struct, so a literal makes one. [Lamp.Apply] lights it, or puts it out if it
// is lit:
//
//	l := lamp.Lamp{Kind: lamp.Oil, Fuel: 200}
//	result, err := l.Apply(scene)
//
// The game owns the map, so it does the lighting. [Lamp.Radius] says how far the lamp shines, and
// [Lamp.Squares] lists the squares:
//
//	for at := range l.Squares(scene.Rules, scene.Hero.At) {
//		level.light(at)
//	}
//
// # Burning
//
// Call [Lamp.Burn] as turns pass, or loot.Tick, which burns every light in the hero's pack. The
// lamp warns the player as its fuel runs low, and goes out at 0.
//
//	err = l.Burn(scene, item.InPack(), 1)
//
// Whenever a lamp goes on or out, the scene's host gets an [event.Change] with the aspect
// [event.AspectFlame]. Lighting a lamp and watching it burn do not identify it.
//
// # Lights of your own
//
// A kind of light is a [rules.LampRow] in the ruleset. A row may have its own fuel, capacity,
// radius and warnings. It may burn away and stack, as a torch does. [rules.Lamps] has the other
// settings.
//
// # Index
//
// Most games need only these:
//
//   - Making a light: a [Lamp] literal, [New], [Random].
//   - Using it: [Lamp.Apply], [Lamp.Burn], [Lamp.Radius], [Lamp.Squares].
//   - Adding fuel: [Lamp.Refill], [Lamp.Charge].
//   - Stacks of torches: [Lamp.Join], [Lamp.Split].
//
// NetHack also has these:
//
//   - The djinni in a magic lamp: [Lamp.Rub], [Wished], [Lamp.Polymorphed].
//   - Fire and water: [Lamp.Ignite], [Lamp.Snuff].
//   - Checking for oil: [Lamp.Tip].
//
// These six are for variants only. With the default rules they return [item.ErrUnsupported]:
//
//   - Potions that change a lamp (SLASH'EM): [Lamp.Upgrade], [Lamp.DipInAmnesia], [Lamp.Soak].
//   - Maids and spirits (dNetHack): [Lamp.Tend], [Lamp.Hellfire], [Lamp.TopUp].
package lamp
