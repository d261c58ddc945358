package message

import (
	"errors"
	"fmt"
	"strings"

	"github.com/inkwick/inkwick/item/notice"
)

// The causes of errors.
var (
	// ErrLine is a line that is malformed, has an unknown key, or has a wrong placeholder.
	ErrLine = errors.New("bad line")

	// ErrMissing is a line that a language needs and lacks.
	ErrMissing = errors.New("missing line")

	// ErrLanguage is a language tag that [Lookup] does not know.
	ErrLanguage = errors.New("unknown language")
)

// Lines is the source of a [Catalogue]. A key is the id of an event, a phrase such as
// "@item", or a term such as "book/force bolt"; the package comment has the syntax.
type Lines map[notice.ID]string

// maxLine is the length in bytes of the longest line.
const maxLine = 4096

// Parse reads lines from text that has "key = line" on each row. It passes over empty rows and
// those that start with #, and trims the space around keys and lines. A row without =, or a key
// that comes twice, is an [ErrLine] that gives the row's number.
func Parse(text string) (Lines, error) {
	lines := Lines{}
	for i, row := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		if row = strings.TrimSpace(row); row == "" || row[0] == '#' {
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
