// Package lamp is NetHack's oil lamp, magic lamp and brass lantern.
//
// The hero lights a lamp and puts it out with [Lamp.Apply]. While it is lit, the game lights
// [Lamp.Squares] on its map and calls [Lamp.Burn] as turns pass. [Lamp.Refill] dips it into oil,
// and [Lamp.Rub] may bring out a djinni. The world reaches it through [Lamp.Ignite], [Lamp.Snuff]
// and [Lamp.Charge].
//
// Whenever a lamp goes on or out, the host gets an [event.Change] with the aspect [event.AspectFlame].
// Neither that nor watching it burn down identifies a lamp. The switches are in [rules.Lamps].
package lamp
