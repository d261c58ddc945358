// Package notice lists the ids of events. An id says exactly what happened, and
// has one line in a message catalogue.
//
// Most games switch on the type of an event and print its text, and need an id
// only to single out a happening for a sound or an animation. Where the comment
// on an id starts with a name, that is its type in package event. Any other
// arrives as a bare notice, which only tells the player something. N, At, Who,
// About and Word are fields of the notice.
//
// Later releases may add ids.
package notice

import "strings"

// An ID names a happening. It is a family, such as "book.backfire", and then any
// qualifiers, each after a slash: "book.backfire/explode/resisted".
type ID string

// Family returns the id without its qualifiers, which is the same for all forms of
// one happening. All prompts are of the family "ask", and all queries of "query".
func (id ID) Family() ID {
	family, _, _ := strings.Cut(string(id), "/")
	return ID(family)
}
