package dump

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"unicode"

	"github.com/inkwick/inkwick/item/name"
)

var (
	// framed matches a line with a letter or "You see here" before its count or article, and counted one that
	// starts with the count or article.
	framed  = pattern(`(?i)^(?:` + letter + `|` + seenHere + `)` + article)
	counted = pattern(`(?i)^(?:[?+(]\s+)?` + article + `\s*[^-+#\s]`)

	// classWord is the word for a scroll or book, even if it is misspelt. paperWord is one that
	// cannot mean anything else, and toolWord is the word for a tool.
	classWord = pattern(`(?i)s[cr]+o+l|book|^(?:\S+\s+){0,3}[?+]\s`)
	paperWord = pattern(`(?i)\b(?:scroll|spellbook)s?\b`)
	toolWord  = pattern(`(?i)lamp|lantern|marker`)

	// afterNoun is all from the first note or player's name onwards.
	afterNoun = pattern(`(?i)\s*(?:[({,]|\s(?:called|named)\s).*$`)

	// itemNoun is a noun in the shape of ours, whether or not its kind or look exists. itemStart is how
	// one begins that has no count.
	itemNoun  = pattern(`(?i)\b(?:(?:scroll|(?:spell)?book)s?\s+(?:of|labell?ed)(?:\s+\S+){1,4}|(?:scroll|spellbook|lamp|lantern|marker)s?)\W*$`)
	itemStart = pattern(`^(?:scroll|spellbook)s?\s+(?:of|labell?ed)\s`)

	// verb shows that text is a sentence, even without a full stop.
	verb = pattern(`(?i)\s(?:is|are|was|were|has|have)\s`)

	// remembered is the prices that NetHack 5.0.0 adds to a line.
	remembered = pattern(`(?i)\{\s*(?:buy\s+(\d+)(?:\s*-\s*(\d+))?)?[\s,;]*(?:sell\s+(\d+)(?:\s*-\s*(\d+))?)?\s*\}`)
)

// find returns the entry in a phrase, if it has one. It returns an error only for what is plainly meant as one.
func (d *reader) find(phrase string) (e Entry, found bool, err error) {
	if e, found, err = d.entry(cutMap(phrase)); found || err != nil {
		return e, found, err
	}
	// A menu may have been drawn over other words.
	for _, cell := range splitAt(overlay(), phrase)[1:] {
		if e, found, err = d.entry(strings.TrimSpace(cell), true); found || err != nil {
			break
		}
	}
	return e, found, err
}

// entry reads a line that may be a discovery or an item. If other things share its row, it must begin as a
// game would begin it.
func (d *reader) entry(text string, shared bool) (e Entry, found bool, err error) {
	listed := framed().MatchString(text)
	hasCount := listed || counted().MatchString(text)
	if !hasCount {
		if e.Line, found, err = d.discovery(text); found || err != nil {
			e.Section = Discoveries
			e.readQuotes(text)
			return e, found, err
		}
	}
	if shared && !hasCount || d.section == summary && !listed {
		return e, false, nil
	}
	if d.section == Discoveries && !hasCount {
		text, e.Section = strings.TrimLeft(text, "* "), Discoveries
	}
	if e.Line, err = name.Parse(d.rules, text); err == nil {
		e.readQuotes(text)
		return e, listed || !isProse(text, &e.Line, hasCount), nil
	}
	if !meantAsItem(text, err, listed, hasCount) {
		err = nil
	}
	return e, false, err
}

// isProse reports whether text that reads as an item is really a heading, a spell or a sentence.
func isProse(text string, line *name.Line, hasCount bool) bool {
	first, _, _ := strings.Cut(strings.ToLower(text), " ")
	switch {
	case line.Form == name.OfKind && !classWord().MatchString(text):
		return true // "Protection", "a - force bolt"
	case !hasCount && line.Count > 1 && line.Price.Tag == "" && len(strings.Fields(afterNoun().ReplaceAllString(text, ""))) == 1:
		return true // "Lamps"
	case line.Letter != 0 || !isSentence(text):
		return false
	case first == "your", first == "the" && !line.Definite:
		return true
	}
	// In "A scroll called junk hits you!", the player's name has swallowed the verb.
	return line.Called+line.Name != "" && !unicode.IsLower(rune(text[0]))
}

// meantAsItem reports whether text that cannot be read is plainly meant as a book, scroll, lamp or marker.
func meantAsItem(text string, err error, listed, hasCount bool) bool {
	var cause *name.ParseError
	if !errors.As(err, &cause) || !errors.Is(err, name.ErrUnknown) && !errors.Is(err, name.ErrTooLong) {
		return false
	}
	noun := afterNoun().ReplaceAllString(text, "")
	switch {
	case strings.HasPrefix(strings.ToLower(cause.Word), "(worth "):
		return false // a line of the score
	case cause.Nearest != "" && (hasCount || len(strings.Fields(noun)) > 1):
		// A near miss of a kind alone, such as "Detect monster", is not plainly an item.
		return classWord().MatchString(noun) || toolWord().MatchString(noun+" "+cause.Nearest)
	case listed:
		return itemNoun().MatchString(noun) || paperWord().MatchString(noun)
	}
	lower := strings.ToLower(noun)
	begun := hasCount && !strings.HasPrefix(lower, "the ") || itemStart().MatchString(lower)
	return begun && !isSentence(text) && !verb().MatchString(noun) && itemNoun().MatchString(noun) && wordsBeforeClass(noun) <= mostAdjectives
}

// mostAdjectives is how many words a person may type before the class, as in "a blessed greased dog eared".
const mostAdjectives = 5

func wordsBeforeClass(noun string) int {
	return len(strings.Fields(noun[:itemNoun().FindStringIndex(noun)[0]]))
}

// readQuotes reads the remembered prices in the entry's line, unless they are the player's own text.
func (e *Entry) readQuotes(text string) {
	match := remembered().FindStringSubmatch(text)
	if match == nil || strings.Contains(e.Called+e.Name, "{") {
		return
	}
	between := func(low, high string) Quotes {
		// A missing number is 0. One that is too large becomes the largest, which no kind fits.
		from, _ := strconv.ParseInt(low, 10, 32)
		to, _ := strconv.ParseInt(cmp.Or(high, low), 10, 32)
		return Quotes{int(min(from, to)), int(max(from, to))}
	}
	e.Buy, e.Sell = between(match[1], match[2]), between(match[3], match[4])
}
