// Package rules describes a game as data: which kinds of book, scroll and light it has, and the
// settings that say how they behave. A scene starts with the rules of NetHack 5.0.0, so you need this
// package only to change something.
//
// # A game of your own
//
// Start from [Blank] and add a row for each kind. Then give the ruleset to your scene, whose Deal
// checks it with [Ruleset.Validate].
//
//	r := rules.Blank()
//	r.Scrolls.Rows = []rules.ScrollRow{
//		{Row: rules.Row{Kind: "blink", Frequency: 10}, Effect: rules.EffectTeleportation},
//	}
//	r.Scrolls.Labels = []rules.Look{"ZIP ZAP"}
//
// The library reads a row's fields and traits, and never its name, so you may call a kind anything.
// [Parse] reads the same from JSON, with "base": "none".
//
// # House rules
//
// To change NetHack a little, start from its ruleset and set a field:
//
//	r := rules.NetHack500()
//	r.Books.LastingSpells = true
//
// A new book or scroll is one more row. It also needs one more cover or label, if there is none to
// spare. [Ruleset.Remove] takes kinds out.
//
// # Index
//
//   - To get a ruleset: [Blank], [NetHack500], [Named], [Parse], [Ruleset.Clone]. Each call returns a
//     new one.
//   - To describe a kind: [Row], [ScrollRow], [BookRow], [LampRow].
//   - To look a kind up: [Scrolls.Find], [Books.Find], [Lamps.Find], and [Ruleset.Find] for any class.
//   - To change how items behave: [Books], [Scrolls], [Lamps], [Beatitudes], [Fire], [Writing].
//   - To say where items are found, and what a hero starts with: [Loot], [RoleRow].
//   - To change what shops ask and offer: [Prices].
//   - Only to match another version or variant of NetHack: [Names], constructors such as [NetHack367]
//     and [SlashEM].
package rules
