// Package rules holds the games as data: what kinds of book, scroll and lamp
// exist, and every point at which NetHack's versions and variants differ.
//
// Each game has a constructor, such as [NetHack500] or [SlashEM], and [Named]
// finds one by name. Every call returns a fresh [Ruleset].
//
// # The catalogue
//
// [Books.Find], [Scrolls.Find] and [Lamps.Find] give a kind's row, with its
// school, level, price, weight and so on. [Ruleset.Find] gives the part that
// all classes share.
//
// # House rules
//
// Change a field, then call [Ruleset.Validate]:
//
//	r := rules.NetHack500()
//	r.Books.Charged = true // as in SLASH'EM
//
// [Parse] reads the same from JSON.
//
// A new book or scroll is a row, with one more cover or label if the pool has
// none to spare. Rules read a row's fields and traits and never its name, so
// kinds may be renamed freely.
package rules
