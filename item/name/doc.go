// Package name writes and reads the English names of books, scrolls, lamps and markers.
//
// # Writing
//
// [Format] and [Append] give an item's inventory line, such as "2 uncursed scrolls labeled KIRJE".
// As in NetHack, naming an item is also looking at it; that step alone is [See]. [Noun] is the
// middle of the line, for use in a sentence, and changes nothing.
//
// # Lines as data
//
// A [Line] is all that a line shows and nothing that it hides. [Describe] makes one from an item,
// and [Line.Format] words it. In between a game can add a price with [Line.Quote], or word the
// line in another language.
//
// # Reading
//
// [Parse] is the inverse of [Line.Format]. It needs only a ruleset, so it also serves for a line
// pasted from a real game or a dump file. [ParseWish] reads the same spellings as a request, and
// looks the label, cover or player's name up in the scene. Both fail with a [ParseError]; to filter
// a whole inventory, pass over [ErrOtherClass] and [ErrNoItem].
package name
