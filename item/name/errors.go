package name

import (
	"errors"
	"fmt"
)

// MaxLength is the length in bytes of the longest text that [Parse] and [ParseWish] accept.
const MaxLength = 4096

// The causes of errors, for [errors.Is].
var (
	// ErrOtherClass means that an item is of a class that the ruleset does not list, such as weapons. It is
	// the error for any text that does not resemble one of the ruleset's names.
	ErrOtherClass = errors.New("not a book, scroll, lamp or marker")

	// ErrNoItem means that the text is empty, or is only the heading "Scrolls" or "Spellbooks".
	ErrNoItem = errors.New("no item is named")

	// ErrUnknown means that the text is about a book, scroll, lamp or marker, but has a word or
	// a number that makes no sense in the ruleset.
	ErrUnknown = errors.New("cannot read")

	// ErrAmbiguous means that a name fits several kinds, as "light" fits a scroll and a book.
	ErrAmbiguous = errors.New("ambiguous name")

	// ErrTooLong means that the text is longer than MaxLength.
	ErrTooLong = errors.New("line is too long")
)

// A ParseError says which part of a text could not be read.
type ParseError struct {
	// Err is one of the package's five causes.
	Err error

	// Word is the part at fault, as typed, if there is one.
	Word string

	// Nearest is the valid name or adjective that is most like what was typed. It is empty if none is close.
	Nearest string
}

// Error returns, for example: cannot read "identfy": did you mean "scroll of identify"?
func (e *ParseError) Error() string {
	switch {
	case e.Word == "":
		return e.Err.Error()
	case errors.Is(e.Err, ErrOtherClass):
		return fmt.Sprintf("%q is %v", e.Word, e.Err)
	case e.Nearest == "":
		return fmt.Sprintf("%v %q", e.Err, e.Word)
	}
	return fmt.Sprintf("%v %q: did you mean %q?", e.Err, e.Word, e.Nearest)
}

// Unwrap returns Err.
func (e *ParseError) Unwrap() error { return e.Err }
