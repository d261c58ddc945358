package message

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/inkwick/inkwick/item/notice"
)

// The package's errors wrap one of these. Test for them with [errors.Is].
var (
	// ErrLine means that a line is malformed, or has an unknown key or a wrong placeholder.
	ErrLine = errors.New("bad line")

	// ErrMissing means that a language with no fallback lacks a line.
	ErrMissing = errors.New("missing line")

	// ErrLanguage means that Lookup found no catalogue for a tag.
	ErrLanguage = errors.New("unknown language")
)

// Lines holds the text that a [Catalogue] is built from. A key names an event, a phrase such as
// "@item", or a term such as "book/force bolt". docs/words.md describes the syntax. A line
// may be up to 4096 bytes long.
type Lines map[notice.ID]string

// maxLine is the length in bytes of the longest line.
const maxLine = 4096

var errEncoding = errors.New("the text is not UTF-8")

// Parse reads lines from UTF-8 text, such as a file, that has "key = line" on each row. Rows may end in
// LF, CRLF or CR. Parse skips empty rows and rows that start with #, and trims the spaces around each key
// and line. It joins an accent that is stored apart to its letter. An error is an
// [ErrLine] that gives the row's number.
func Parse(text string) (Lines, error) {
	lines := Lines{}
	for i, row := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text), "\n") {
		// UTF-16 without its byte order mark may be valid UTF-8, but it has NUL bytes.
		if !utf8.ValidString(row) || strings.Contains(row, "\x00") {
			return nil, fmt.Errorf("%w in row %d: %w: save it as UTF-8 and try again", ErrLine, i+1, errEncoding)
		}
		if row = strings.TrimSpace(norm.NFC.String(row)); row == "" || row[0] == '#' {
			continue
		}
		before, line, ok := strings.Cut(row, "=")
		key := notice.ID(strings.TrimSpace(before))
		if _, twice := lines[key]; twice {
			return nil, fmt.Errorf("%w in row %d: %q comes twice", ErrLine, i+1, key)
		}
		if !ok || key == "" {
			return nil, fmt.Errorf("%w in row %d: want key = line", ErrLine, i+1)
		}
		lines[key] = strings.TrimSpace(line)
	}
	return lines, nil
}

func lineError(key notice.ID, cause error) error { return fmt.Errorf("%w %q: %w", ErrLine, key, cause) }
