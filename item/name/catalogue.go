package name

import (
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// anyKind reports whether a kind of scroll or book passes a test. Only those are put to it that
// have the given first letter, in either case, or the given last byte. Without that, the line of
// another class would take several times as long as one of ours.
func (p *parser) anyKind(first, last byte, test func(kind string) bool) bool {
	first |= caseBit
	scrolls, books := p.rules.Scrolls.Rows, p.rules.Books.Rows
	for i := range scrolls {
		if k := scrolls[i].Kind; k != "" && (k[0]|caseBit == first || k[len(k)-1] == last) && test(string(k)) {
			return true
		}
	}
	for i := range books {
		if k := books[i].Kind; k != "" && (k[0]|caseBit == first || k[len(k)-1] == last) && test(string(k)) {
			return true
		}
	}
	return false
}

// tools lists the rows of the lamps and the marker.
func (p *parser) tools(yield func(item.Class, *rules.Row) bool) {
	for i := range p.rules.Lamps.Rows {
		if !yield(item.Lamp, &p.rules.Lamps.Rows[i].Row) {
			return
		}
	}
	if pen := &p.rules.Writing.Marker; pen.Kind != "" {
		yield(item.Marker, pen)
	}
}

// A nameTest is a test for the kinds and looks that have some initial.
type nameTest struct {
	first initial
	test  func(name string) bool
}

func (t nameTest) passes(name string) bool {
	return name != "" && initialOf(name) == t.first && t.test(name)
}

func (t nameTest) anyScroll(scrolls *rules.Scrolls) bool {
	for i := range scrolls.Rows {
		if row := &scrolls.Rows[i]; t.passes(string(row.Kind)) || t.passes(string(row.Look)) {
			return true
		}
	}
	for _, label := range scrolls.Labels {
		if t.passes(string(label)) {
			return true
		}
	}
	return false
}

func (t nameTest) anyBook(books *rules.Books) bool {
	for i := range books.Rows {
		if row := &books.Rows[i]; t.passes(string(row.Kind)) || t.passes(string(row.Look)) {
			return true
		}
	}
	for i := range books.Covers {
		if t.passes(string(books.Covers[i].Look)) {
			return true
		}
	}
	return false
}

// anyName reports whether a kind or look passes a test. It tries the tools' names, and those of one other class.
// If the class is empty, it tries all.
func (p *parser) anyName(class item.Class, t nameTest) bool {
	for _, row := range p.tools {
		if t.passes(string(row.Kind)) || t.passes(string(row.Look)) {
			return true
		}
	}
	return (class == "" || class == item.Scroll) && t.anyScroll(&p.rules.Scrolls) ||
		(class == "" || class == item.Book) && t.anyBook(&p.rules.Books)
}

// leadsOn reports whether text is how some kind begins, and is not all of it.
func (p *parser) leadsOn(text string) bool {
	return text != "" && p.anyKind(text[0], 0, func(name string) bool {
		rest, found := cutPrefix(name, text)
		return found && rest != ""
	})
}

// longestLook is how far [parser.startsWithNoun] looks ahead, which keeps a line's time linear.
const longestLook = 64

// startsWithNoun reports whether text starts with a name that only looks like an adjective: a "holy lamp" of the
// game's own is no blessed lamp, and a book with the cover "burnt" has not been in a fire.
func (p *parser) startsWithNoun(text string) bool {
	for _, row := range p.tools {
		if rest, found := cutPrefix(text, string(row.Kind), string(row.Look)); found && endsNoun(rest) {
			return true
		}
	}
	for at := range min(len(text), longestLook) {
		if text[at] != ' ' {
			continue
		}
		rest := text[at+1:]
		if first := initialOf(rest); (first == 's' || first == 'b') && p.describes(text[:at], rest) {
			return true
		}
	}
	return false
}

// describes reports whether some words are the look of the scroll or book that the rest of the text begins with.
func (p *parser) describes(words, rest string) bool {
	is := func(look rules.Look) bool { return len(look) == len(words) && strings.EqualFold(string(look), words) }
	books, scrolls := &p.rules.Books, p.rules.Scrolls.Rows
	if after, book := cutPrefix(rest, "spellbook", "book"); book && endsNoun(after) {
		for i := range books.Covers {
			if is(books.Covers[i].Look) {
				return true
			}
		}
		for i := range books.Rows {
			if is(books.Rows[i].Look) {
				return true
			}
		}
	} else if after, scroll := cutPrefix(rest, "scroll"); scroll && endsNoun(after) {
		for i := range scrolls {
			if is(scrolls[i].Look) {
				return true
			}
		}
	}
	return false
}

// endsNoun reports whether what is left after a noun can follow one.
func endsNoun(rest string) bool {
	rest, _ = cutPrefix(rest, "es", "s")
	rest = strings.TrimPrefix(rest, " ")
	_, named := cutWord(rest, "called", "named")
	return rest == "" || named || !isLetter(rest[0])
}
