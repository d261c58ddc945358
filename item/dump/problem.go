package dump

import (
	"errors"
	"strings"

	"github.com/inkwick/inkwick/item/name"
)

// mostAdjectives is how many words may stand before the class, as in "a blessed greased dog eared".
const mostAdjectives = 7

var (
	// classWord is the word for a scroll or book, even if it is misspelt. toolWord is the word for a tool.
	classWord = pattern(`(?i)s[cr]+o+l|book|^(?:\S+\s+){0,3}[?+]\s`)
	toolWord  = pattern(`(?i)lamp|lantern|marker`)

	// plainWord is a word for a class that cannot mean anything else, unlike that in "lantern archon".
	plainWord = pattern(`(?i)\b(?:scroll|spellbook|lamp|marker)s?\b|\b(?:book|lantern)s?(?:\s*[^\pL\s]|$)`)

	// afterNoun is all from the first note or player's name onwards.
	afterNoun = pattern(`(?i)\s*(?:[({,]|\s(?:called|named)\s).*$`)

	// itemNoun is a noun in the shape of ours, whether or not its kind or look exists. shortNoun is one that leaves
	// no room for a verb.
	itemNoun = pattern(`(?i)\b(?:(?:scroll|(?:spell)?book)s?\s+(?:of|labell?ed)\s+\S|(?:oil|magic|brass)\s+(?:lamp|lantern|marker)` +
		`|(?:scroll|spellbook|lamp|lantern|marker)s?(?:\s*[^\pL\s]|$))`)
	shortNoun = pattern(`(?i)\b(?:scroll|spellbook)s?\s+(?:of|labell?ed)\s+\S+$`)

	// letteredPaper is a line of a list that names a scroll or a book, whatever stands between its letter and the name.
	letteredPaper = pattern(`(?i)^(?:` + letter + `).*\b(?:scroll|spellbook)s?\s+(?:of|labell?ed)\s+\S`)

	// verb shows that text is a sentence, even without a full stop.
	verb = pattern(`(?i)\s(?:is|are|was|were|has|have)\s|^(?:you|your|the|this)\s(?:\s*\S+\s){3}`)
)

// Searching for the nearest name is slow, so a text gets only a few searches.
const (
	mostSuggestions = 10
	mostSearches    = 200
)

// problem returns the error to report for text that cannot be read, or nil if the text is not meant as an item.
func (d *reader) problem(text string, err error, listed, hasCount bool) error {
	var cause *name.ParseError
	if errors.Is(err, errCutShort) {
		return err
	}
	if unnamed := ownWords().Split(text, 2)[0]; letteredPaper().MatchString(unnamed) && !isSentence(text) && !errors.Is(err, name.ErrTooLong) {
		return d.explain(text, err)
	}
	if !errors.As(err, &cause) || !errors.Is(err, name.ErrUnknown) && !errors.Is(err, name.ErrTooLong) ||
		strings.HasPrefix(strings.ToLower(cause.Word), "(worth ") { // a line of the score
		return nil
	}
	noun := afterNoun().ReplaceAllString(text, "")
	if hasItemShape(text, noun, listed, hasCount) || (listed || !verb().MatchString(noun)) && d.isNearMiss(text, noun, hasCount) {
		return d.explain(text, err)
	}
	return nil
}

func hasItemShape(text, noun string, listed, hasCount bool) bool {
	at := itemNoun().FindStringIndex(noun)
	switch {
	case listed:
		return at != nil || plainWord().MatchString(noun)
	case at == nil || verb().MatchString(noun) || len(strings.Fields(noun[:at[0]])) > mostAdjectives:
		return false
	case strings.HasPrefix(strings.ToLower(noun), "the "):
		return !isSentence(text) && strings.HasPrefix(strings.ToLower(noun[at[0]:]), "book of")
	case isSentence(text):
		return hasCount && shortNoun().MatchString(noun) && len(strings.Fields(noun[:at[0]])) <= 2
	}
	return hasCount || len(strings.Fields(noun[:at[0]])) <= 1 && itemStart().MatchString(noun[at[0]:])
}

// isNearMiss reports whether a few slips separate a noun from one of ours. Once the searches are spent, it takes
// any that could be one for one, since a needless complaint does less harm than a lost item.
func (d *reader) isNearMiss(text, noun string, hasCount bool) bool {
	if words := len(strings.Fields(noun)); words == 1 && !hasCount || words > 2*mostAdjectives || strings.HasSuffix(noun, " of") {
		return false // a heading, a long text, or a row of the tombstone
	}
	if d.searches++; d.searches > mostSearches {
		return !isSentence(text) || hasCount && !gameSentence().MatchString(text)
	}
	var cause *name.ParseError
	_, err := name.Parse(d.rules, text)
	// A near miss of a kind alone, such as "Detect monster", is not plainly an item.
	return errors.As(err, &cause) && cause.Nearest != "" && (classWord().MatchString(noun) || toolWord().MatchString(noun+" "+cause.Nearest))
}

// explain returns a fuller error for text that cannot be read, if it is one of the first problems.
func (d *reader) explain(text string, err error) error {
	if len(d.Problems) >= mostSuggestions {
		return err
	}
	if _, fuller := name.Parse(d.rules, text); errors.Is(fuller, name.ErrUnknown) {
		return fuller
	}
	return err
}
