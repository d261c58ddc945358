// Package name writes and reads the English names of books, scrolls, lamps, markers and a game's own classes.
//
// # Main names
//
//   - [Format] writes an item's name, and [Parse] reads one into a [Line].
//   - [ParseWish] reads a player's request for an item.
//
// # Writing a name
//
// [Format] returns an item's line for an inventory:
//
//	text, err := name.Format(scene, it) // "2 uncursed scrolls labeled KIRJE"
//
// The line shows only what the hero knows. As in NetHack, listing an item also counts as looking at it, so
// Format can change the item. [See] is that step alone. [Append] is Format into a buffer. [Noun] returns
// the middle of the line, for use in a sentence, and changes nothing.
//
// # A line as data
//
// A [Line] holds all that a line shows, and nothing that it hides. [Describe] makes a Line from an item,
// and [Line.Format] turns it into English. Between the two calls, a game can add a price with [Line.Quote].
// Package message words a Line in other languages.
//
// # Reading a name
//
// [Parse] is the inverse of [Line.Format]. It needs only a ruleset, so it can also read a line that is
// pasted from a real game. [Scan] is a quicker Parse with plainer errors. To read a whole
// inventory, screen or dump file, use package dump.
//
// [ParseWish] reads the same spellings as a player's request for an item. It looks up labels, covers and
// the player's own names in the scene.
//
// Both functions fail with a [ParseError], which names the word at fault.
package name
