// Package dump finds the books, scrolls, lamps and markers in text that a real game has printed. The text
// may be a dump, which is the file that NetHack writes when a game ends. It may also be a copy of the screen,
// or a few lines that a player has pasted or typed.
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
// An item is read if it is a line of a list, or a message that shows nothing else:
//
//	f - 2 scrolls labeled KIRJE (unpaid, 266 zorkmids)
//	You see here a copper spellbook.
//
// The line may have any notation that [name.Parse] knows. The row may also hold other sentences, a
// "--More--" prompt, color codes, or a map beside the line.
//
// The discoveries are the game's list of the kinds that the hero has identified, named or seen. Each line
// of that list has a look in parentheses:
//
//	scroll of light (KIRJE)
//	scroll called junk (THARR)
//	spellbook (plaid)
//
// NetHack 5.0.0 can add the prices that the hero remembers for a kind, as in "{buy 13-18 sell 5}".
//
// # What is passed over
//
// Headings, other sentences and items of other classes are passed over in silence. So is a kind without its
// class, such as "light", since the list of spells has the same words. A line that is plainly meant as a book,
// scroll, lamp or marker and cannot be read is a [Problem].
//
// # Moments
//
// One text can show an item twice. A dump's old messages may say "a scroll labeled KIRJE" of the scroll that its
// final inventory calls "a scroll of light". [Entry.Moment] says which lines were true together.
package dump
