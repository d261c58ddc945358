package dump

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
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

var (
	colorCode = pattern(`\x1b\[[0-9;]*m`)

	// divider is what no line runs across: a pager's prompt, a move of the cursor, or the frame of a window.
	divider = pattern(`(?i)--more--|\(end\)|\(\d+ of \d+\)|\x1b\[[0-9;?]*[a-z]|[\x{2500}-\x{259f}]+`)

	// nextLine finds a second line on a row, which its first group starts.
	nextLine = pattern(`(?i)(?:[.!?]\s+|\S\s\s+|\|\s*)((?:` + letter + `|` + seenHere + `)` + article + `)`)

	// nextSentence finds a second sentence on a row. The games put two spaces before one. A player's name
	// for an item may hold a full stop, so after one space it takes a whole sentence.
	nextSentence = pattern(`[.!?]"?\s\s+([\pL"]|\d+\s)|\.\s([A-Z][a-z]*\s+[a-z][^.!?]*[.!?])`)

	// mapBehind finds a piece of the map, or the side of a menu, to the right of a line.
	mapBehind = pattern(`\s\s+\S*[|#]\S*(?:\s+\S+)*$|\s\s+[-.]{2}.*$|\s*\|$`)

	// lead finds the letter, symbol and count or article with which a text ends.
	lead = pattern(`(?i)(?:^|[\s|])((?:` + letter + `|[?+(*]\s+)?(?:(?:an?|\d+)\s+)?(?:[-+]\d+\s+)?)$`)

	// overlay finds where a line may begin after other words, such as those of the status line.
	overlay = pattern(`(?i)\s{3,}(\S)|\s([a-z]\s-\s` + article + `)`)
)

// joinWrapped mends a message that the screen has wrapped inside parentheses, as it does with a price.
func joinWrapped(rows []string) {
	for i := 1; i < len(rows); i++ {
		opened := strings.LastIndexByte(rows[i-1], '(') > strings.LastIndexByte(rows[i-1], ')')
		if rest, _, closed := strings.Cut(rows[i], ")."); opened && closed && !strings.Contains(rest, "(") {
			rows[i-1], rows[i] = rows[i-1]+" "+strings.TrimSpace(rest)+").", rows[i][len(rest)+len(")."):]
		}
	}
}

// phrases splits a row into its sentences and lines. It leaves out what has no word in it.
func phrases(row string) (all []string) {
	row = strings.Map(plainSpace, colorCode().ReplaceAllString(row, ""))
	for _, part := range divider().Split(row, -1) {
		for _, line := range splitAt(nextLine(), part) {
			for _, phrase := range splitAt(nextSentence(), line) {
				if start := firstWord(phrase); start < len(phrase) {
					all = append(all, strings.TrimSpace(phrase[:start]+mapBehind().ReplaceAllString(strings.TrimSpace(phrase[start:]), "")))
				}
			}
		}
	}
	return all
}

func plainSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
}

// splitAt cuts text where a group of each match begins.
func splitAt(boundary *regexp.Regexp, text string) (parts []string) {
	from := 0
	for _, match := range boundary.FindAllStringSubmatchIndex(text, -1) {
		at := max(match[2], match[len(match)-2])
		parts, from = append(parts, text[from:at]), at
	}
	return append(parts, text[from:])
}

// firstWord returns where the first word of three or more letters begins, or the length of the text.
// Letters that touch the walls or floor of a map are monsters, and are no word.
func firstWord(text string) int {
	at := 0
	for field := range strings.SplitSeq(text, " ") {
		// A menu's frame may touch the word.
		word := strings.TrimLeft(field, "|")
		if isWord(word) {
			return at + len(field) - len(word)
		}
		at += len(field) + 1
	}
	return len(text)
}

func isWord(field string) bool {
	letters := 0
	for _, r := range strings.Trim(field, `[]()"*.,:;!?|`) {
		switch {
		case unicode.IsLetter(r):
			letters++
		case r != '-' && r != '\'':
			return false
		}
	}
	return letters >= 3 && !strings.Contains(field, "..")
}

// cutMap returns a phrase without the piece of map to its left, and reports whether there was one.
func cutMap(phrase string) (line string, found bool) {
	if framed().MatchString(phrase) {
		return phrase, false
	}
	before := phrase[:firstWord(phrase)]
	start := len(before)
	if match := lead().FindStringSubmatchIndex(before); match != nil {
		start = match[2]
	}
	if start == len("NR ") && unicode.IsUpper(rune(phrase[0])) && unicode.IsUpper(rune(phrase[1])) {
		return phrase, false // the short first word of a label, as in "NR 9 scroll"
	}
	return phrase[start:], start > 0
}

// isSentence reports whether a phrase ends as a sentence does. The lines of a list do not.
func isSentence(phrase string) bool {
	return strings.HasSuffix(phrase, ".") || strings.HasSuffix(phrase, "!") || strings.HasSuffix(phrase, `!"`)
}
