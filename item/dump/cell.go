package dump

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/engine/act"
)

// menuLetter is a line's letter as a menu prints it. That may be drawn over the end of a word.
const menuLetter = `[a-z]\s+[-+#]\s+(?:` + classSymbol + `\s+)?`

var (
	// lettered and unlettered find where a line may begin after other text.
	lettered   = pattern(`(?i)(` + menuLetter + `|\b[a-z](?:[):]|\s+` + classSymbol + `)\s+(?:` + classSymbol + `\s+)?)` + article)
	unlettered = pattern(`(?i)\s(` + article + `\s*[-+\[\pL]|(?:scroll|spellbook)s?\s+[(\pL])`)

	// endsInLead matches text that ends in a line's letter, in "You see here", or before the number of a price.
	endsInLead = pattern(`(?i)(?:` + menuLetter + `|(?:^|[^\pL\d])(?:` + letter + `)|` + seenHere + `|(?:unpaid|sale),\s+)$`)

	// endsInStatus matches a field of the status lines, such as "St:18" or "T:4", and the words after it, such as "Lawful".
	endsInStatus = pattern(`\pL:-?\d\S*(?:\s+\pL+:?)+\s+$`)

	// bareAmount matches a sum of money that stands alone, and so belongs to the line before it.
	bareAmount = pattern(`(?i)^\d+\s+(?:zorkmids?|zm)$`)

	// priced matches a line that ends in a shop's price.
	priced = pattern(`(?i)(?:zorkmids?|no\s+charge)(?:\)|\s+each)?$`)
)

const (
	lookBack  = 48  // how many bytes before a line can tell whether it is one
	widestRow = 512 // of any screen, in bytes
)

// find returns what a phrase has. That is one line, unless it has columns or a menu has been drawn over it.
func (d *reader) find(p phrase) (all []finding) {
	text, shared := cutMap(p.text)
	from := 0
	for _, at := range cellStarts(text) {
		// What can be read to its end is one line, whatever the player's name for the item holds.
		if from == 0 || len(text)-from <= widestRow {
			if _, err := d.scanCut(phrase{text[from:], p.edge}); err == nil {
				break
			}
		}
		all = append(all, d.entry(phrase{text: strings.Trim(text[from:at], " ,;")}, shared))
		from, shared = at, true
	}
	return append(all, d.entry(phrase{text[from:], p.edge}, shared))
}

// cellStarts returns where lines begin after other text. One without a letter must be set off from that text,
// or it would be a part of a sentence.
func cellStarts(text string) []int {
	all := slices.DeleteFunc(starts(lettered(), text), func(at int) bool { return at == 0 })
	sentence, first := isSentence(text), firstWord(text)
	ware := priced().MatchString(text)
	usualGap := act.If(strings.Contains(strings.ReplaceAll(text, "  ", ""), " "), 1, 2)
	for _, at := range starts(unlettered(), text) {
		before := text[max(at-lookBack, 0):at]
		words := strings.TrimRight(before, " ")
		last, _ := utf8.DecodeLastRuneInString(words)
		gap := len(before)-len(words) > usualGap
		marked := !sentence && (!unicode.IsLetter(last) && last != '?' && last != ']' || ware || endsInStatus().MatchString(before))
		if (gap || marked) && at > first && !endsInLead().MatchString(before) && !bareAmount().MatchString(text[at:]) {
			all = append(all, at)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}
