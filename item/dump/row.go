package dump

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/inkwick/inkwick/item/name"
)

// pattern returns a function that compiles a regular expression when it is first needed.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// The parts of a line before its adjectives, as regular expressions.
const (
	classSymbol = `[?+()\[!/="%*$_\x60]`
	letter      = `[a-z$#](?:\s+[-+#]|[-):])\s+(?:` + classSymbol + `\s+)?|[a-z$#]\s+` + classSymbol + `\s+`
	article     = `(?:an?|the|\d+)\s`
	seenHere    = `you\s+(?:see|feel)\s+here\s+`
)

// A row is a line of the text as a player sees it.
type row struct {
	text   string
	number int
}

func rowsOf(text string) (rows []row) {
	if markup := markupOf(text); markup != plainText {
		return htmlRows(text, markup)
	}
	for line := range strings.Lines(text) {
		rows = append(rows, row{strings.TrimRightFunc(line, unicode.IsSpace), len(rows) + 1})
	}
	return rows
}

var (
	// noteEnd is the rest of a note that the row before has opened.
	noteEnd = pattern(`(?i)^[^()]*\)\.|^[^()]*zorkmids?\)`)

	// lineEnd is the rest of an item's line, with which no line or sentence begins.
	lineEnd = pattern(`(?i)^\s*(?:(?:labell?ed|named|called)\s|\((?:unpaid|for\s+sale|no\s+charge|\d+\s+zorkmid))`)

	// ofKind and classAtEnd are the two sides of a break in "scroll of fire".
	ofKind     = pattern(`(?i)^\s*of\s`)
	classAtEnd = pattern(`(?i)(?:scroll|spellbook)s?$`)
)

// joinWrapped mends a line that the screen has wrapped, as it does with a long message.
func joinWrapped(rows []row) []row {
	last := 0
	for i := 1; i < len(rows); i++ {
		before, text, end := rows[last].text, rows[i].text, 0
		switch {
		case text == "":
			continue
		case len(before) > name.MaxLength:
		case lineEnd().MatchString(text), ofKind().MatchString(text) && classAtEnd().MatchString(before):
			end = len(text)
		case strings.LastIndexByte(before, '(') > strings.LastIndexByte(before, ')'):
			end = len(noteEnd().FindString(text))
		}
		if end > 0 {
			rows[last].text, rows[i].text = before+" "+strings.TrimSpace(text[:end]), text[end:]
		}
		if rows[i].text != "" {
			last = i
		}
	}
	return rows
}
