package dump

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item/name"
)

var (
	// framed matches a line with a letter or "You see here" before its count or article, and counted one that
	// starts with the count or article.
	framed  = pattern(`(?i)^(?:` + letter + `|` + seenHere + `)` + article)
	counted = pattern(`(?i)^(?:[?+(]\s+)?` + article + `\s*[^-+#\s]`)

	// itemStart is how a line begins that has no count.
	itemStart = pattern(`(?i)^(?:scroll|spellbook)s?\s+(?:of|labell?ed)\s`)

	// lettered and unlettered find where a line of a menu may begin after other text.
	lettered   = pattern(`(?i)([a-z]\s+[-+#]\s+(?:` + classSymbol + `\s+)?|\b[a-z](?:[):]|\s+` + classSymbol + `)\s+(?:` + classSymbol + `\s+)?)` + article)
	unlettered = pattern(`(?i)\s((?:` + article + `\s*(?:[-+\[\]\pL]+\s+){0,` + strconv.Itoa(mostAdjectives) + `}?)?` + anyClass + `)`)

	// statusField is a part of the status lines, such as "St:18" or "Dlvl:4".
	statusField = pattern(`(?i)\b(?:st|dx|co|in|wi|ch|dlvl|hp|pw|ac|xp|exp|t):\s*-?\d`)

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

// find returns what a phrase has. That is one line, unless a menu has been drawn over other text.
func (d *reader) find(p phrase) []finding {
	text, shared := cutMap(p.text)
	cells := splitAt(text, cellStarts(text))
	if len(cells) == 1 {
		return []finding{d.entry(phrase{text, p.edge}, shared)}
	}
	if _, err := name.Scan(d.rules, text); err == nil {
		return []finding{d.entry(phrase{text, p.edge}, shared)}
	}
	all := make([]finding, len(cells))
	for i, text := range cells {
		cell := phrase{text: strings.Trim(text, " ,;")}
		if i == len(cells)-1 {
			cell.edge = p.edge
		}
		all[i] = d.entry(cell, shared || i > 0)
	}
	return all
}

// cellStarts returns where lines begin after other text, such as a status line or another column. One without a
// letter must be set off from that text, or it would be a part of a sentence.
func cellStarts(text string) []int {
	all := slices.DeleteFunc(starts(lettered(), text), func(at int) bool { return at == 0 })
	bare := starts(unlettered(), text)
	if bare == nil {
		return all
	}
	status, sentence := statusField().MatchString(text), isSentence(text)
	doubled := !strings.Contains(strings.ReplaceAll(text, "  ", ""), " ")
	for _, at := range bare {
		before := strings.TrimRight(text[:at], " ")
		last := before[strings.LastIndexByte(before, ' ')+1:]
		setOff := at-len(before) > act.If(doubled, 2, 1)
		if counted().MatchString(text[at:]) && !sentence {
			setOff = setOff || status || !endsInLetter(last) && !strings.HasSuffix(last, "?")
		}
		if setOff && !endsInLead().MatchString(text[max(at-longestLead, 0):at]) {
			all = append(all, at)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// endsInLead matches text that ends in a line's letter or in "You see here", within longestLead bytes.
var endsInLead = pattern(`(?i)(?:[a-z]\s+[-+#]\s+(?:` + classSymbol + `\s+)?|(?:^|[^\pL\d])(?:` + letter + `)|` + seenHere + `)$`)

const longestLead = 24

func endsInLetter(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.IsLetter(last)
}

// entry reads a line that may be a discovery or an item. It is shared if other things stand before it on its row.
func (d *reader) entry(p phrase, shared bool) (f finding) {
	text := p.text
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
		text, f.Section = strings.TrimLeft(text, "* "), Discoveries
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
