package dump

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
)

// maxSize is the most bytes that [Read] accepts. A real dump has less than a tenth of that.
const maxSize = 8 << 20

// The reasons why [Read] refuses a whole text, for [errors.Is].
var (
	// ErrTooLarge means that the text is larger than 8 MiB.
	ErrTooLarge = errors.New("the text is larger than 8 MiB")

	// ErrEncoding means that the text is not UTF-8. UTF-16, which some Windows programs write, is one cause.
	ErrEncoding = errors.New("the text is not UTF-8")
)

// A Text is what [Read] has found. Both lists are in the order of the input.
type Text struct {
	Entries  []Entry
	Problems []Problem
}

// An Entry is one item, or one line of the discoveries.
type Entry struct {
	// Line is what the text shows. Its Look is also set if the discoveries give it, whatever its Form.
	name.Line

	// LineNumber is the number of the line in the input, from 1.
	LineNumber int

	Section Section

	// Moment is the same for entries that were true together, such as an inventory and the contents of its
	// bags. It rises through the text, which is taken to be in the order of time, except for Messages.
	// A new moment begins at each sentence, at each new inventory, and when an inventory letter repeats.
	Moment int

	// Buy is the prices that shops have asked for one item of this kind, and Sell is what they have
	// offered for one. Each is zero unless the line shows it.
	Buy, Sell Quotes
}

// Quotes is the lowest and the highest of some prices, in zorkmids. The two are equal if a line shows one number.
type Quotes struct{ Low, High int }

// A Problem is a line that could not be read or used.
type Problem struct {
	// LineNumber is the number of the line in the input, from 1.
	LineNumber int

	// Err is the cause. For a line that could not be read, it is a *name.ParseError.
	Err error
}

// String returns, for example: line 3: cannot read "identfy": did you mean "scroll of identify"?
func (p Problem) String() string { return fmt.Sprintf("line %d: %v", p.LineNumber, p.Err) }

// Read reads a dump in text or HTML, a screen or pasted lines, using the names of a ruleset. Line ends, a byte
// order mark, letter case and spacing make no difference.
//
// A line that cannot be read goes into [Text.Problems], and reading goes on. Only the first ten problems suggest
// a spelling. Read returns an error only if it refuses the whole text: [ErrTooLarge], [ErrEncoding], the
// reader's own error, or [item.ErrInvalid] for a nil argument.
func Read(r *rules.Ruleset, in io.Reader) (Text, error) {
	switch {
	case r == nil:
		return Text{}, act.ErrNilRules
	case act.IsNil(in):
		return Text{}, fmt.Errorf("%w: a nil reader", item.ErrInvalid)
	}
	text, err := readAll(in)
	if err != nil {
		return Text{}, err
	}
	d := reader{rules: r, letters: map[rune]bool{}}
	for _, row := range joinWrapped(rowsOf(text)) {
		d.row = row.number
		for _, phrase := range phrases(row.text) {
			d.read(phrase)
		}
	}
	d.lookUpNames()
	return d.Text, nil
}

// readAll returns the text with each line ending in LF.
func readAll(in io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(in, maxSize+1))
	switch {
	case err != nil:
		return "", err
	case len(data) > maxSize:
		return "", ErrTooLarge
	}
	text, number := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(string(data)), 0
	for line := range strings.Lines(text) {
		switch number++; {
		case !utf8.ValidString(line):
			return "", fmt.Errorf("line %d: %w: save it as UTF-8 and try again", number, ErrEncoding)
		case strings.Contains(line, "\x00"):
			return "", fmt.Errorf("line %d: %w: it has a NUL byte, as UTF-16 and binary files do", number, ErrEncoding)
		}
	}
	return text, nil
}

// A reader goes through a text, and keeps track of where it is.
type reader struct {
	Text
	rules *rules.Ruleset

	row     int
	section Section
	moment  int
	letters map[rune]bool // the inventory letters of this moment

	searches int      // how often a nearest name has been looked for
	nouns    []string // see [reader.allNouns]
}

// read reads one phrase of a row.
func (d *reader) read(p phrase) {
	if section, found := heading(p.text); found {
		d.enter(section)
	} else if d.section == summary && classHeading().MatchString(p.text) {
		d.enter(Unheaded)
	}
	sentence := isSentence(p.text)
	if sentence {
		d.nextMoment()
		defer d.nextMoment()
	}
	for _, f := range d.find(p) {
		if f.found {
			d.add(f.Entry, sentence)
		}
		if f.err != nil {
			d.Problems = append(d.Problems, Problem{d.row, f.err})
		}
	}
}

func (d *reader) enter(section Section) {
	if section == Unheaded && d.section == Messages {
		return // "Things that are here" is then an old message too
	}
	if section == Inventory || section == Messages || d.section == Messages {
		d.nextMoment()
	}
	d.section = section
}

// nextMoment begins a new moment, unless nothing has been seen in this one.
func (d *reader) nextMoment() {
	if n := len(d.Entries); n > 0 && d.Entries[n-1].Moment == d.moment {
		d.moment++
		clear(d.letters)
	}
}

func (d *reader) add(e Entry, sentence bool) {
	switch {
	case e.Section == Discoveries:
	case sentence && d.section != Unheaded:
		e.Section = Messages // a dump's lists have no sentences, so the messages' heading is missing
	case d.section == summary, d.section == Discoveries:
		e.Section = Unheaded
	default:
		e.Section = d.section
	}
	if d.letters[e.Letter] || e.Section == Messages {
		d.nextMoment()
	}
	if e.Letter != 0 {
		d.letters[e.Letter] = true
	}
	e.LineNumber, e.Moment = d.row, d.moment
	d.Entries = append(d.Entries, e)
}
