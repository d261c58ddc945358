package dump

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
)

// errCutShort is the cause of a problem with a line of which too little is left.
var errCutShort = fmt.Errorf("a frame has left an %w", name.ErrAmbiguous)

var (
	// cutPrice is a price whose number is whole. cutNote is any other note, or a word that leads to a player's name.
	cutPrice = pattern(`(?i)(\((?:unpaid,|for sale,)?\s*\d+)\s[a-z]*$`)
	cutNote  = pattern(`(?i)\s*(?:\((?:\w[^()]*)?|\{[^{}]*|\[(?:\w[^\[\]]*)?|,(?: p(?:r(?:i(?:ce? ?\d*)?)?)?)?)$`)
	cutLink  = pattern(`(?i)\s(?:n(?:a(?:m(?:ed?)?)?)?|c(?:a(?:l(?:l(?:ed?)?)?)?)?)$`)

	// enoughOfClass is as much of the word for a class as rules out a spear, a lance or a red potion.
	enoughOfClass = pattern(`(?i)\bscr|spel|book|lamp|lant|marke|(?:oil|magic|brass) [lm]`)

	// paperSymbol matches a line whose class's symbol shows that it is a scroll or book.
	paperSymbol = pattern(`(?i)^[a-z] [-+#] [?+] `)
)

// scanCut reads a line that a frame may have cut short. It reads what is left, if only one noun fits.
func (d *reader) scanCut(p phrase) (name.Line, error) {
	if p.edge == inTheOpen || len(p.text) > name.MaxLength || isSentence(p.text) {
		return name.Scan(d.rules, p.text)
	}
	text := strings.Join(strings.Fields(p.text), " ")
	if whole := cutNote().ReplaceAllString(cutPrice().ReplaceAllString(text, "$1 zorkmids)"), ""); whole != text {
		return name.Scan(d.rules, whole)
	}
	line, err := name.Scan(d.rules, text)
	paper := paperSymbol().MatchString(text)
	// "Scroll of ward" can be read, but may be what is left of "scroll of warding".
	if err == nil && (p.edge == nearFrame || line.Form != name.OfKind && line.Form != name.Labeled) ||
		!paper && !enoughOfClass().MatchString(text) {
		return line, err
	}
	switch fitting := d.completions(text, paper); {
	case len(fitting) == 1:
		return fitting[0], nil
	case len(fitting) > 1, paper && errors.Is(err, name.ErrOtherClass):
		return name.Line{}, &name.ParseError{Err: errCutShort, Word: text}
	case err != nil && cutLink().MatchString(text):
		return name.Scan(d.rules, cutLink().ReplaceAllString(text, ""))
	}
	return line, err
}

// completions returns up to two lines of different kinds or looks that begin with text.
func (d *reader) completions(text string, paper bool) (lines []name.Line) {
	lower, nouns := " "+strings.ToLower(text), d.allNouns()
	for at := range lower {
		left := lower[at+1:]
		if lower[at] != ' ' || len(left) > longestNoun {
			continue
		}
		if enough := enoughOfClass().MatchString(left) || paper && strings.Contains(left, " "); !enough {
			continue
		}
		first, _ := slices.BinarySearch(nouns, left)
		for _, noun := range nouns[first:] {
			rest, fits := strings.CutPrefix(noun, left)
			if !fits || len(lines) == 2 {
				break
			}
			line, err := name.Scan(d.rules, text+rest)
			if err == nil && (lines == nil || lines[0].Kind != line.Kind || lines[0].Look != line.Look) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

const longestNoun = 80

// allNouns returns the noun for each kind and look of the ruleset, in lower case and sorted.
func (d *reader) allNouns() []string {
	if d.nouns != nil {
		return d.nouns
	}
	add := func(line name.Line) {
		for line.Count = 1; line.Count <= 2; line.Count++ {
			d.nouns = append(d.nouns, strings.ToLower(line.Noun()))
		}
	}
	for _, class := range [...]item.Class{item.Scroll, item.Book, item.Lamp, item.Marker} {
		for _, row := range d.rules.Rows(class) {
			add(name.Line{Class: class, Form: name.ByKind, Kind: row.Kind})
			if class == item.Scroll || class == item.Book {
				add(name.Line{Class: class, Form: name.OfKind, Kind: row.Kind})
			}
			if row.Look != "" {
				add(name.Line{Class: class, Form: name.Described, Look: row.Look})
			}
		}
	}
	for _, label := range d.rules.Scrolls.Labels {
		add(name.Line{Class: item.Scroll, Form: name.Labeled, Look: label})
	}
	for _, cover := range d.rules.Books.Covers {
		add(name.Line{Class: item.Book, Form: name.Described, Look: cover.Look})
	}
	slices.Sort(d.nouns)
	return d.nouns
}
