package name

import (
	"errors"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Parse reads one inventory line of an item that the ruleset has, as any of the supported games prints it or
// as a player would type it. Kinds and looks come back in the ruleset's spelling. Parse accepts:
//
//   - An inventory letter or "You see here" in front, and a full stop behind.
//   - Any letter case and spacing, any order of adjectives, and any article. A plural without a count means 2.
//   - All the nouns that [ParseWish] lists.
//   - Notes such as "(wielded)", "(unpaid, 133 zorkmids)" and ", price 133 zorkmids each".
//   - The notations of NetHack's variants, which docs/identification.md lists.
//
// The player's own text after "called" or "named" is kept as typed, except for its spacing. The text after
// "called" ends at " named ", and a note that fits the item, such as "(lit)", is read as a note. If you have
// the player's names for kinds, pass them as called, and they are never split.
//
// The error is a [*ParseError], or [item.ErrInvalid] for nil rules.
func Parse(r *rules.Ruleset, text string, called ...string) (Line, error) {
	p := parser{rules: r, nicknames: called}
	return p.line(text)
}

// Scan is [Parse] for sifting many lines. It does not search for the word at fault or the nearest name, which
// takes a hundred times as long as reading a line.
func Scan(r *rules.Ruleset, text string) (Line, error) {
	p := parser{rules: r, terse: true}
	return p.line(text)
}

func (p *parser) line(text string) (Line, error) {
	if p.rules == nil {
		return Line{}, act.ErrNilRules
	}
	if err := p.read(text); err != nil {
		return Line{}, err
	}
	return p.Line, nil
}

// A parser fills in a line as it reads.
type parser struct {
	Line
	rules     *rules.Ruleset
	nicknames []string // the player's names for kinds

	wish             bool
	terse            bool // an error needs no suggestion
	framed           bool // the text has what a game puts before a line
	blank, unlabeled bool // one of these words was among the adjectives; the second implies the first
	plural           bool
	bare             bool   // the noun is a kind without "scroll" or "spellbook"
	digits           string // the count, which is not checked until the item proves to be one of ours
	plus             string // an enchantment with its sign, which only a wish has a use for

	// doubt is why a wish for a scroll or spellbook leaves its kind open.
	doubt *ParseError
}

func (p *parser) read(text string) *ParseError {
	if len(text) > MaxLength {
		return &ParseError{Err: ErrTooLong}
	}
	text = p.unframe(tidy(text))
	if text == "" || !p.wish && isHeading(text) {
		return &ParseError{Err: ErrNoItem}
	}
	var err *ParseError
	if !p.wish && strings.Contains(text, "[") {
		err = p.revealed(text)
	} else {
		err = p.item(text)
	}
	if err != nil {
		return err
	}
	if p.Form == Described && p.Name != "" {
		p.artifact(p.Name) // whose look may be that of a cover too
	}
	if p.digits != "" {
		var ok bool
		if p.Count, ok = number(p.digits); !ok || p.Count < 1 || p.Count > item.MaxCount {
			return &ParseError{Err: ErrUnknown, Word: p.digits}
		}
	}
	p.enchantOwn()
	p.Count = max(p.Count, act.If(p.plural, 2, 1))
	p.Definite = p.Definite && p.Count == 1 && p.Class == item.Book && p.Form == ByKind && !p.Novel
	return nil
}

// padding may follow a noun or a note. UnNetHack's dumps mark starting gear with the star.
const padding = " .*"

// mostBreaks is how many brackets, commas and the like a kind or look can hold.
const mostBreaks = 8

// item reads all of a line from the count or article on.
func (p *parser) item(text string) *ParseError {
	if rest, found := cutPrefix(text, "a ", "an "); found {
		text = rest
	}
	before, beforeText := p.Line, ""
	for {
		was := *p
		rest, found := p.adjective(text)
		if !found || p.startsWithNoun(text) || p.startsWithOwnNoun(text) {
			*p = was
			break
		}
		before, beforeText, text = was.Line, text, rest
	}
	if found, err := p.fromNoun(text); found {
		return err
	}
	// The last adjective may be the first word of a kind, as in "burning hands". An enchantment is not.
	if beforeText != "" && beforeText[0] != '+' && p.leadsOn(beforeText[:len(beforeText)-len(text)]) {
		retry := *p
		retry.Line = before
		if found, err := retry.fromNoun(beforeText); found {
			*p = retry
			return err
		}
	}
	end := nextBreak(text, 0)
	noun := strings.TrimRight(text[:end], padding)
	err := p.diagnose(noun)
	if !p.wish {
		return p.artifactByLook(noun, text[end:], err)
	}
	if class, plural := p.ownHead(noun); class != "" && errors.Is(err, ErrUnknown) {
		p.Class, p.plural, p.doubt = class, plural, err
		return p.tail(text[end:])
	}
	if head, _, _ := split(noun); head.class != "" && !head.bare {
		p.Class, p.plural, p.doubt = head.class, head.plural, err
		return p.tail(text[end:])
	}
	return err
}

// fromNoun reads the longest noun after which the rest makes sense, and reports whether there is
// any noun at all.
func (p *parser) fromNoun(text string) (found bool, err *ParseError) {
	start, read := *p, false
	for end, breaks := -1, 0; end < len(text) && breaks <= mostBreaks; breaks++ {
		end = nextBreak(text, end+1)
		trial, noun := start, strings.TrimRight(text[:end], padding)
		if trial.noun(noun) {
			if fault := trial.tail(text[end:]); fault == nil {
				*p, read, err = trial, true, nil
			} else if !read {
				err = fault
			}
			found = true
		}
		if end == len(text) || !p.mayGoOn(text, end) {
			break
		}
	}
	return found, err
}

// mayGoOn reports whether a kind or look has what the text has at a break, as in "called shot" or
// "light (greater)". Hardly any has, which spares most lines a second try at their noun.
func (p *parser) mayGoOn(text string, at int) bool {
	mark := strings.TrimSpace(text[at : at+1])
	if mark == "" {
		mark, _, _ = strings.Cut(text[at+1:], " ")
	}
	hasMark := func(name string) bool {
		if len(mark) == 1 {
			return strings.IndexByte(name, mark[0]) >= 0
		}
		_, first := cutWord(name, mark)
		return first || indexWord(name, mark) >= 0
	}
	// A longer name is of the class that the text has named, if any. It may start the text, or follow "scroll of".
	if p.anyName(act.If(p.bare, "", p.Class), nameTest{initialOf(text), hasMark}) {
		return true
	}
	if p.anyOwnName(hasMark) {
		return true
	}
	head, shape, name := split(text)
	return (shape == OfKind || shape == Labeled) && p.anyName(head.class, nameTest{initialOf(name), hasMark})
}

// nextBreak returns the next place at which a noun may end.
func nextBreak(text string, from int) int {
	for i := from; i < len(text); i++ {
		switch text[i] {
		case '(', '{', ',':
			return i
		case ' ':
			if _, found := cutWord(text[i+1:], "called", "named"); found {
				return i
			}
		}
	}
	return len(text)
}

// tail reads all that follows the noun.
func (p *parser) tail(text string) *ParseError {
	for {
		if text = strings.TrimLeft(text, padding); text == "" {
			return nil
		}
		if _, found := cutWord(text, "called", "named"); found {
			return p.ownWords(text)
		}
		note, rest := cutFirstNote(text)
		if p.note(note) == noNote {
			return &ParseError{Err: ErrUnknown, Word: note}
		}
		text = rest
	}
}
