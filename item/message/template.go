package message

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/item/notice"
)

// A template is a parsed line.
type template []piece

// A piece is plain text if it has no name, and otherwise a value, a phrase or a choice.
type piece struct {
	text string

	// name is all of "thing.genitive", base is "thing", and asked is the rest.
	name, base string
	asked      names
	capital    bool

	choice  bool
	yes, no template

	// ask is the question of a choice, and fill the source of a value.
	ask  func(*subject) bool
	fill func(*subject) string

	// vowel is set for the one question that is about the text that follows, and not about the event.
	vowel func(text []byte) bool
}

// special are the characters that a backslash makes plain.
const special = `{|}\`

func (g grammar) parse(line string) (template, error) {
	t, rest, err := g.parseUntil(line, "}")
	if err == nil && rest != "" {
		err = errors.New("a } closes nothing")
	}
	return t, err
}

// parseUntil stops before the first of the stops that is neither escaped nor in braces.
func (g grammar) parseUntil(line, stops string) (t template, rest string, err error) {
	for line != "" && !strings.Contains(stops, line[:1]) {
		var p piece
		switch {
		case line[0] == '{':
			if p, line, err = g.parsePlaceholder(line[1:]); err != nil {
				return nil, "", err
			}
		case line[0] == '\\' && len(line) > 1 && strings.IndexByte(special, line[1]) >= 0:
			p.text, line = line[1:2], line[2:]
		default:
			end := strings.IndexAny(line[1:]+"}", special) + 1
			p.text, line = line[:end], line[end:]
		}
		t = append(t, p)
	}
	return t, line, nil
}

func (g grammar) parsePlaceholder(line string) (p piece, rest string, err error) {
	end := strings.IndexAny(line+"}", "?}")
	written := strings.TrimSpace(line[:end])
	p.name, rest = strings.ToLower(written), line[end:]
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(written, "@"))
	p.capital = unicode.IsUpper(first)
	if rest, p.choice = strings.CutPrefix(rest, "?"); p.choice {
		p.yes, rest, err = g.parseUntil(rest, "|}")
		if otherwise, ok := strings.CutPrefix(rest, "|"); ok {
			p.no, rest, err = g.parseUntil(otherwise, "|}")
		}
	}
	rest, closed := strings.CutPrefix(rest, "}")
	switch err = cmp.Or(err, p.bind(written, g)); {
	case err != nil:
	case strings.HasPrefix(rest, "|") && !closed:
		err = fmt.Errorf("{%s?} has more than two branches", written)
	case !closed:
		err = fmt.Errorf("{%s is not closed", written)
	case p.choice && p.ask == nil && p.vowel == nil:
		err = fmt.Errorf("unknown question {%s?}", written)
	case !p.choice && p.fill == nil && !isPhrase(notice.ID(p.name)):
		err = fmt.Errorf("unknown placeholder {%s}", written)
	}
	return p, rest, err
}

// plain returns the text of a line that has nothing to fill in.
func (t template) plain() (text string, ok bool) {
	if len(t) == 1 && t[0].name == "" {
		return t[0].text, true
	}
	return "", len(t) == 0
}

// write appends the text of t.
func (t template) write(dst []byte, s *subject) []byte {
	for i := range t {
		p, start := &t[i], len(dst)
		switch {
		case p.name == "":
			dst = append(dst, p.text...)
		case p.vowel != nil:
			dst = t[i+1:].write(dst, s)
			next := p.vowel(bytes.TrimLeft(dst[start:], " "))
			return slices.Insert(dst, start, p.branch(next).write(nil, s)...)
		case p.choice:
			dst = p.branch(p.ask(s)).write(dst, s)
		case p.fill != nil:
			dst = append(dst, p.fill(s)...)
		default:
			dst = p.writePhrase(dst, s)
		}
		if p.capital {
			dst = capitalize(dst, start)
		}
	}
	return dst
}

// writePhrase hands the piece's case, if it names one, down to every word and phrase within.
func (p *piece) writePhrase(dst []byte, s *subject) []byte {
	_, phrase, _ := p.phrase(s.speaker)
	outer := s.inherited
	if p.asked != nil {
		s.inherited = p.asked
	}
	dst = phrase.write(dst, s)
	s.inherited = outer
	return dst
}

// phrase returns the phrase that the piece includes. One that was written for its case, such as "@noun.genitive",
// wins over the plain one.
func (p *piece) phrase(speaker *Catalogue) (key notice.ID, phrase template, found bool) {
	for c := speaker; c != nil; c = c.fallback {
		templates := c.own().templates
		for _, key := range [...]notice.ID{notice.ID(p.name), notice.ID(p.base)} {
			if phrase, found := templates[key]; found {
				return key, phrase, true
			}
		}
	}
	return notice.ID(p.name), nil, false
}

func (p *piece) branch(yes bool) template {
	if yes {
		return p.yes
	}
	return p.no
}

func capitalize(text []byte, at int) []byte {
	first, size := utf8.DecodeRune(text[at:])
	if !unicode.IsLower(first) {
		return text
	}
	return slices.Replace(text, at, at+size, []byte(string(unicode.ToTitle(first)))...)
}
