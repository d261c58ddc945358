package name

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/engine/act"
)

// tidy is [act.Tidy] for text that may begin with a byte order mark.
func tidy(text string) string { return act.Tidy(strings.TrimPrefix(strings.TrimSpace(text), "\ufeff")) }

// same reports whether two names differ only in letter case, spaces, hyphens and full stops.
func same(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	// Most names part ways within their first few plain letters.
	for ; a != "" && b != "" && isLetter(a[0]) && isLetter(b[0]); a, b = a[1:], b[1:] {
		if a[0]|caseBit != b[0]|caseBit {
			return false
		}
	}
	for {
		x, restA := nextLetter(a)
		y, restB := nextLetter(b)
		if x != y || x == endOfText {
			return x == y
		}
		a, b = restA, restB
	}
}

const (
	caseBit   = 'a' - 'A'
	endOfText = -1
)

// nextLetter returns, in lower case, the first rune that counts in a name.
func nextLetter(text string) (letter rune, rest string) {
	for i, r := range text {
		switch {
		case r >= utf8.RuneSelf:
			_, size := utf8.DecodeRuneInString(text[i:])
			return unicode.ToLower(unicode.ToUpper(r)), text[i+size:]
		case isLetter(byte(r)):
			return r | caseBit, text[i+1:]
		case r != ' ' && r != '-' && r != '.':
			return r, text[i+1:]
		}
	}
	return endOfText, ""
}

func isLetter(c byte) bool { return c|caseBit-'a' < 26 }

func isDigit(c byte) bool { return c-'0' < 10 }

// cutPrefix is [strings.CutPrefix] in any letter case, for the first prefix that fits. An empty
// prefix never does.
func cutPrefix(text string, prefixes ...string) (rest string, found bool) {
	first := initialOf(text)
	for _, prefix := range prefixes {
		if prefix != "" && initialOf(prefix) == first && len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix) {
			return text[len(prefix):], true
		}
	}
	return text, false
}

// An initial is the first byte of a text, without its letter case. Parse compares a noun with over a hundred
// names, and comparing initials first is what keeps that to a few microseconds.
type initial byte

// initialOf returns 0 for empty text, and the same value for all text that does not start with ASCII.
func initialOf(text string) initial {
	if text == "" {
		return 0
	}
	return initial(min(text[0]|caseBit, utf8.RuneSelf))
}

// cutSuffix is [strings.CutSuffix] in any letter case.
func cutSuffix(text, suffix string) (rest string, found bool) {
	if at := len(text) - len(suffix); at >= 0 && strings.EqualFold(text[at:], suffix) {
		return text[:at], true
	}
	return text, false
}

// cutWord is [cutPrefix] for whole words, and drops the space after them.
func cutWord(text string, words ...string) (rest string, found bool) {
	for _, word := range words {
		if rest, found = cutPrefix(text, word); found && (rest == "" || rest[0] == ' ') {
			return strings.TrimPrefix(rest, " "), true
		}
	}
	return text, false
}

// indexWord returns where the space before the first of a word is, or -1.
func indexWord(text, word string) int {
	for i := range len(text) {
		if text[i] == ' ' {
			if _, found := cutWord(text[i+1:], word); found {
				return i
			}
		}
	}
	return -1
}

// respellings pair what players write with what the catalogue does.
var respellings = [...][2]string{
	{"armour", "armor"}, {"grey", "gray"}, {"colour", "color"}, {"abilities", "ability"}, {"recharging", "charging"},
}

// synonyms returns what else a kind or look may be called in the catalogue.
func synonyms(typed string) (names []string) {
	name := strings.ReplaceAll(strings.ToLower(typed), "-", " ")
	for _, pair := range respellings {
		if strings.Contains(name, pair[0]) {
			name = strings.ReplaceAll(name, pair[0], pair[1])
			names = append(names, name)
		}
	}
	if thing, found := strings.CutPrefix(name, "detect "); found {
		names = append(names, name+"s", thing+" detection", strings.TrimSuffix(thing, "s")+" detection")
	}
	if thing, found := strings.CutSuffix(name, " detection"); found {
		names = append(names, "detect "+thing, "detect "+thing+"s")
	}
	return names
}

// longestCompared keeps the cost of a comparison from growing with the text.
const longestCompared = 64

// typos counts the bytes to add, drop, change or swap to turn one lower-case text into another. It
// may give up at the limit.
func typos(a, b string, limit int) int {
	a, b = a[:min(len(a), longestCompared)], b[:min(len(b), longestCompared)]
	if max(len(a)-len(b), len(b)-len(a)) >= limit {
		return limit
	}
	var rows [3][longestCompared + 1]uint8
	older, old, row := &rows[0], &rows[1], &rows[2]
	for j := range len(b) + 1 {
		row[j] = uint8(j)
	}
	for i := range len(a) {
		older, old, row = old, row, older
		row[0] = uint8(i + 1)
		least := row[0]
		for j := range len(b) {
			cost := min(old[j]+act.If[uint8](a[i] == b[j], 0, 1), old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				cost = min(cost, older[j-1]+1)
			}
			row[j+1], least = cost, min(least, cost)
		}
		if int(least) >= limit {
			return limit
		}
	}
	return int(row[len(b)])
}

// resembles reports whether text is a name but for a slip of the fingers, or two in a long name.
func resembles(typed, name string) bool {
	return within(typed, name, act.If(len(name) > len("brass lantern"), 2, 1))
}

// within is typos(a, b) <= slips in any letter case, and much faster for one or two slips.
func within(a, b string, slips int) bool {
	if gap := len(a) - len(b); gap > slips || gap < -slips {
		return false
	}
	for a != "" && b != "" && a[0]|caseBit == b[0]|caseBit {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || slips == 0 {
		return a == "" || b == ""
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0]|caseBit == b[1]|caseBit && a[1]|caseBit == b[0]|caseBit
	return within(a[1:], b[1:], slips-1) || within(a[1:], b, slips-1) || within(a, b[1:], slips-1) ||
		swapped && within(a[2:], b[2:], slips-1)
}
