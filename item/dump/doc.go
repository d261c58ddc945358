// Package dump finds the books, scrolls, lamps and markers in text that a game of NetHack has printed. The text
// may be a dump, which is the text or HTML file that NetHack writes when a game ends. It may also be a copy of
// the screen, or a few lines that a player has pasted or typed.
//
// # Main names
//
//   - [Read] finds the items in a text.
//   - [Entry] is an item that it has found, and [Problem] a line that it could not read.
//
// # Reading a text
//
// [Read] returns an [Entry] for each item, and a [Problem] for each line that looks like an item and cannot be
// read:
//
//	text, err := dump.Read(rules.NetHack367(), file)
//	for _, entry := range text.Entries {
//		fmt.Println(entry.LineNumber, entry.Section, entry.Noun())
//	}
//
// To learn what the unidentified items may be, pass the result to Tracker.AddDump in package identify.
// To read one line that you know to be an item, use [name.Parse].
//
// # What is read
//
// Read takes a line of a list, a message that shows only an item, and a line of the discoveries, which is the
// game's list of the kinds that the hero has met:
//
//	f - 2 scrolls labeled KIRJE (unpaid, 266 zorkmids)
//	You see here a copper spellbook.
//	scroll of light (KIRJE) {buy 50-67}
//
// A map, a status line, other sentences or Markdown may surround the line. If a window's frame cuts the line
// short, Read takes what is left, provided that only one name fits.
//
// Headings, other sentences and items of other classes are passed over. So is a kind without its class, such as
// "light", because the list of spells has the same words.
package dump
