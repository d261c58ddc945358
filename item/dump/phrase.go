package dump

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A phrase is a sentence or a line of a list. A row may have several.
type phrase struct {
	text string
	edge edge
}

// An edge says whether a window's frame may have cut a phrase short.
type edge int

const (
	inTheOpen edge = iota
	nearFrame      // one space is between them
	atFrame
)

var (
	colorCode = pattern(`\x1b\[[0-9;]*m`)

	// divider is what no line runs across: a pager's prompt, a move of the cursor, a forum's tag, or the frame of a window.
	divider = pattern(`(?i)--more--|\(end\)|\(\d+ of \d+\)|\x1b\[[0-9;?]*[a-z]|\[/?(?:code|quote|pre|tt)\]|[\x{2500}-\x{259f}]+`)

	// codeSpan is Markdown's code or bold text. quotedRow is a whole row in quotes or italics.
	codeSpan  = pattern(`\x60+([^\x60]+)\x60+|\*\*([^*]+)\*\*`)
	quotedRow = pattern(`^[^\pL\d]*["“'*_]([\pL\d].*?)["”'*_]+[\s,.]*$`)

	// timesCount is a count as players type it, such as "2x".
	timesCount = pattern(`(?i)^(\W*(?:` + letter + `)?\d+)\s?[x×]\s`)

	// nextLine finds a second line on a row.
	nextLine = pattern(`(?i)(?:[.!?]\s+|\S\s\s+|\|\s*)((?:` + letter + `|` + seenHere + `)` + article + `)`)

	// nextMap finds a piece of the map, or the side of a menu, to the right of other text.
	nextMap = pattern(`\s\s+([^\s\pL]*[|#]|[-.]{2}|\S*[.|#]{3})`)

	// nextSentence finds a second sentence on a row. The games put two spaces before one. After one space it
	// takes a whole sentence.
	nextSentence = pattern(`[.!?]"?\s\s+([\pL"]|\d+\s)|\.\s([A-Z][a-z]*\s+[a-z])`)

	// ownWords is where a player's name for an item starts, and gameNote is a note that the game may put after it.
	ownWords = pattern(`(?i)\s(?:called|named)\s`)
	gameNote = pattern(`(?i)\((?:unpaid|for\s+sale|no\s+charge|lit\)|wielded|weapon\s|in\s+quiver|at\s+the\s|\d)|,\s*price\s+\d|\{(?:buy|sell|\d)|\[of\s`)

	// gameSentence is how most of the games' sentences begin.
	gameSentence = pattern(`^(?:You|Your|The|There|It)\s`)

	// lead finds the letter, symbol and count or article with which a text ends.
	lead = pattern(`(?i)(?:^|[^\pL\d:/])((?:` + letter + `|[?+(*]\s+)?(?:(?:an?|the|\d+)\s+)?(?:[-+]\d+\s+)?)$`)
)

// phrases splits a row into its sentences and lines. It leaves out what has no word in it.
func phrases(row string) (all []phrase) {
	row = strings.Map(plainSpace, colorCode().ReplaceAllString(row, ""))
	for _, pane := range panes(timesCount().ReplaceAllString(row, "$1 ")) {
		for _, span := range unquote(pane) {
			for _, line := range splitAt(span, starts(nextLine(), span)) {
				for _, part := range splitAt(line, starts(nextMap(), line)) {
					for _, text := range splitAt(part, sentenceStarts(part)) {
						if firstWord(text) < len(text) {
							all = append(all, newPhrase(text))
						}
					}
				}
			}
		}
	}
	return all
}

// panes splits a row at its dividers. A frame is left as a bar at the end of the pane before it.
func panes(row string) (all []string) {
	from := 0
	for _, at := range divider().FindAllStringIndex(row, -1) {
		pane := row[from:at[0]]
		if row[at[0]] > unicode.MaxASCII {
			pane += "|"
		}
		all, from = append(all, pane), at[1]
	}
	return append(all, row[from:])
}

func newPhrase(text string) phrase {
	text, framed := strings.CutSuffix(strings.TrimSpace(text), "|")
	p := phrase{text: strings.TrimRight(text, " |")}
	switch gap := len(text) - len(p.text); {
	case framed && gap == 0:
		p.edge = atFrame
	case framed && gap == 1:
		p.edge = nearFrame
	}
	return p
}

// unquote splits text at the marks with which a post quotes a line. Marks in a player's name for an item stay.
func unquote(text string) (spans []string) {
	if match := quotedRow().FindStringSubmatch(text); match != nil && beginsAsItem(match[1]) {
		return match[1:]
	}
	from := 0
	for _, at := range codeSpan().FindAllStringSubmatchIndex(text, -1) {
		if ownWords().MatchString(text[from:at[0]]) {
			break
		}
		spans, from = append(spans, text[from:at[0]], text[max(at[2], at[4]):max(at[3], at[5])]), at[1]
	}
	return append(spans, text[from:])
}

// sentenceStarts returns where further sentences begin. A full stop in a player's name for an item ends none.
func sentenceStarts(text string) []int {
	lastStop := strings.LastIndexAny(text, ".!?")
	all := slices.DeleteFunc(starts(nextSentence(), text), func(at int) bool { return at > lastStop && text[at-2] != ' ' })
	if len(all) == 0 {
		return nil
	}
	own := ownWords().FindStringIndex(text)
	if own == nil {
		return all
	}
	note := 0
	for _, at := range gameNote().FindAllStringIndex(text, -1) {
		note = at[0]
	}
	line, _ := cutMap(strings.Trim(text, " |"))
	listed, stopAtNote := beginsAsItem(line) && !isSentence(line), isSentence(strings.TrimSpace(text[:note]))
	return slices.DeleteFunc(all, func(at int) bool {
		oneSpace := text[at-2] != ' '
		if at < own[1] || at > note {
			return at >= own[1] && listed && oneSpace
		}
		return listed || stopAtNote || oneSpace && !gameSentence().MatchString(text[at:])
	})
}

// starts returns where a group of each match begins.
func starts(boundary *regexp.Regexp, text string) (all []int) {
	for _, match := range boundary.FindAllStringSubmatchIndex(text, -1) {
		all = append(all, max(match[2], match[len(match)-2]))
	}
	return all
}

func splitAt(text string, starts []int) (parts []string) {
	from := 0
	for _, at := range starts {
		parts, from = append(parts, text[from:at]), at
	}
	return append(parts, text[from:])
}

func plainSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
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
	letters, word := 0, field
	if at := strings.IndexAny(field, "({~"); at > 0 && !strings.ContainsAny(field, "|#") {
		word = field[:at] // as in "lamp(lit)"
	}
	for _, r := range strings.Trim(word, `[]()"*.,:;!?|`) {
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
