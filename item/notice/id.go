// Package notice has the ids that a program compares: those of outcomes, prompts, queries and special events.
// An id says exactly what has happened, and is the key of the event's line in package message. docs/ids.md lists
// every id.
//
// # Main names
//
//   - [ID] is an id, and [ID.Family] groups the ids that differ only in a detail.
//   - The constants that start with Ask are prompts for the player, and those with Query are questions for the game.
//
// # Comparing ids
//
// Most games switch on an event's type and print its text. They need an id only to single out one
// event, for example to play a sound:
//
//	if e.Note().ID == notice.LampOn {
//		play("match.wav")
//	}
//
// An id is also the Outcome in an action's result.
//
// If the comment on an id starts with a name and a colon, as in "Damage:", the event has that type
// from package event, and your game should carry it out or answer it. Any other id arrives as a
// plain item.Notice, which only tells the player something. In the comments, N, At, Who, About,
// Word and Item are fields of that notice.
//
// Later releases may add ids.
package notice

import "strings"

// An ID says what has happened. It starts with a family, such as "book.backfire". Details may
// follow, each after a slash, as in "book.backfire/explode/resisted".
type ID string

// Family returns the part of the id before the first slash. Use it to treat all forms of an event
// alike. Every prompt is in the family "ask", and every query is in the family "query".
func (id ID) Family() ID {
	family, _, _ := strings.Cut(string(id), "/")
	return ID(family)
}
