// Package rules describes a game as data: its kinds of book, scroll and light, and the settings that say how they
// behave. A scene starts with the rules of NetHack 5.0.0, so you need this package only to change something.
//
// # Main names
//
//   - [Ruleset] holds it all. Get one from [Blank], [NetHack500], [Named] or [Parse].
//   - [ScrollRow], [BookRow] and [LampRow] each describe a kind, and [ClassRow] a class of your own, such as
//     potions.
//   - [Spell] says what a kind does.
//   - [Books], [Casting], [Scrolls] and [Lamps] have the settings, and [Loot] says where items are found.
//
// # A game of your own
//
// Start from Blank and add a row for each kind. Then give the ruleset to your scene, whose Deal checks it with
// [Ruleset.Validate].
//
//	r := rules.Blank()
//	r.Scrolls.Rows = []rules.ScrollRow{
//		{Row: rules.Row{Kind: "blink", Frequency: 10}, Effect: rules.EffectTeleportation},
//	}
//	r.Scrolls.Labels = []rules.Look{"ZIP ZAP"}
//
// You may call a kind anything, since the library reads only a row's other fields.
//
// # House rules
//
// To change NetHack a little, start from its ruleset. Then set a field, add a row or call [Ruleset.Remove]:
//
//	r := rules.NetHack500()
//	r.Books.LastingSpells = true
//
// The manual has guides to [rulesets], [effects] and [classes].
//
// [rulesets]: https://github.com/inkwick/inkwick/blob/main/docs/rulesets.md
// [effects]: https://github.com/inkwick/inkwick/blob/main/docs/effects.md
// [classes]: https://github.com/inkwick/inkwick/blob/main/docs/classes.md
package rules
