// Package message turns events and items into text for the player. It comes with English and
// Simplified Chinese, and a game can change any word or add a language.
//
// # Main names
//
//   - [Catalogue] holds one language, such as [English].
//   - [Catalogue.Text] words an event, and [Catalogue.Line] words an item for an inventory.
//   - [Catalogue.With] changes words, and [New] adds a language.
//
// # Getting text
//
// Most games need one call in their host:
//
//	scene.Host = item.HostFunc(func(e item.Event) {
//		if text := message.English.Text(scene, e); text != "" {
//			fmt.Println(text)
//		}
//	})
//
// Some events have no text, because each game shows things such as damage in its own way.
//
// A message tells only what the hero knows about an item. Monsters and [item.Gear] are called by the
// Noun that your game gave them, so that Noun must not give away a secret. Text that a player has typed
// is inserted unchanged.
//
// # Changing the words
//
// [Catalogue.With] returns a copy of a catalogue with some lines replaced:
//
//	words, err := message.English.With(message.Lines{
//		"noun/scroll":    "rune",
//		"book.learned/*": "The spell of {about} is yours.",
//	})
//
// Every message and inventory line from words says "rune" in place of "scroll". [Catalogue.ParseWish]
// and [Catalogue.Answer] understand a player who types "rune".
//
// # Adding a language
//
// [Parse] reads a file of lines, [New] builds a catalogue from them, and [Lookup] chooses a catalogue
// for the player's language. Nouns can have genders, cases and any language's plurals.
// [Catalogue.Check] finds misspelt terms.
//
// The manual's page [Your own words] is the reference for keys, terms, placeholders and phrases.
//
// [Your own words]: https://github.com/inkwick/inkwick/blob/main/docs/words.md
package message
