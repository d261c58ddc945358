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

// fold gives the one spelling of a key by which it is stored.
func fold(key notice.ID) notice.ID {
	return notice.ID(strings.ToLower(strings.TrimSpace(string(key))))
}

func isPhrase(key notice.ID) bool { return strings.HasPrefix(string(key), "@") }

// A glossary is a group of terms, named by what stands before the slash in their keys.
type glossary string

// The glossaries. The classes of item are glossaries too, of their kinds.
const (
	looks   glossary = "look"
	wards   glossary = "ward"
	schools glossary = "school"
	options glossary = "option"
	body    glossary = "body"
	nouns   glossary = "noun"
	plurals glossary = "plural"
	states  glossary = "state"
)

// A term is a word in a glossary.
type term struct {
	glossary glossary
	word     string
}

func asTerm(key notice.ID) (term, bool) {
	group, word, _ := strings.Cut(string(key), "/")
	switch g := glossary(group); g {
	case "book", "scroll", "lamp", "marker", "potion", looks, wards, schools, options, body, nouns, plurals, states:
		return term{g, word}, word != ""
	}
	return term{}, false
}
