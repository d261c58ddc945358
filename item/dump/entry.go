package dump

import (
	"cmp"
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

	// itemStart is how a line begins that has no count.
	itemStart = pattern(`(?i)^(?:scroll|spellbook)s?\s+(?:of|labell?ed)\s`)

	// swallowedPrice is a price in what was read as a player's name for the item.
	swallowedPrice = pattern(`(?i)\((?:unpaid|for\s+sale),\s*\d.*`)

	// remembered is the prices that NetHack 5.0.0 adds to a line.
	remembered = pattern(`(?i)\{\s*(?:buy\s+(\d+)(?:\s*-\s*(\d+))?)?[\s,;]*(?:sell\s+(\d+)(?:\s*-\s*(\d+))?)?\s*\}`)
)

func beginsAsItem(text string) bool {
	return framed().MatchString(text) || counted().MatchString(text) || itemStart().MatchString(text)
}

// A finding is what came of reading a line. It has an error only for what is plainly meant as an entry.
type finding struct {
	Entry
	found bool
	err   error
}

// entry reads a line that may be a discovery or an item. It is shared if other things stand before it on its row.
func (d *reader) entry(p phrase, shared bool) (f finding) {
	text := strings.TrimLeft(p.text, "* ") // a bullet, or the mark of a kind that was known from the start
	listed := framed().MatchString(text)
	hasCount := listed || counted().MatchString(text)
	if !hasCount {
		if f.Line, f.found, f.err = d.discovery(text); f.found || f.err != nil {
			f.Section = Discoveries
			f.readQuotes(text)
			return f
		}
	}
	if d.section == summary && !listed || shared && !hasCount && (isSentence(text) || !strings.Contains(text, " ")) {
		return f
	}
	if d.section == Discoveries && !hasCount {
		f.Section = Discoveries
	}
	line, err := d.scanCut(phrase{text, p.edge})
	if err != nil {
		f.err = d.problem(text, err, listed, hasCount)
		return f
	}
	f.Line, f.found = line, listed || !isProse(text, &line, hasCount)
	f.readQuotes(text)
	if price := swallowedPrice().FindString(line.Called + line.Name); price != "" && f.found {
		f.err = &name.ParseError{Err: name.ErrUnknown, Word: price}
	}
	return f
}

// isProse reports whether text that reads as an item is really a heading, a spell or a sentence.
func isProse(text string, line *name.Line, hasCount bool) bool {
	first, _, _ := strings.Cut(strings.ToLower(text), " ")
	switch {
	case line.Form == name.OfKind && !classWord().MatchString(text):
		return true // "Protection", "a - force bolt"
	case !hasCount && line.Count > 1 && line.Price.Tag == "" && len(strings.Fields(afterNoun().ReplaceAllString(text, ""))) == 1:
		return !ownWords().MatchString(text) // "Lamps"
	case line.Letter != 0 || !isSentence(text) || line.Price.Tag != "":
		return false
	case first == "your", first == "the" && !line.Definite:
		return true
	}
	// In "A scroll called junk hits you!", the player's name has swallowed the verb.
	return strings.Contains(line.Called+line.Name, " ") && !unicode.IsLower(rune(text[0]))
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
