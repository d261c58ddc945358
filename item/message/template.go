package message

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/engine/english"
	"github.com/inkwick/inkwick/item/notice"
)

// A template is a parsed line.
type template []piece

// A piece is plain text if it has no name, and otherwise a value, a phrase or a choice.
type piece struct {
	text string

	name    string
	capital bool

	choice  bool
	yes, no template

	// ask is the question of a choice, and fill the source of a value.
	ask  func(*subject) bool
	fill func(*subject) string
}

// special are the characters that a backslash makes plain.
const special = `{|}\`

// vowel is the one question that is about the text and not about the event.
const vowel = "vowel"

func (p *piece) phrase() (notice.ID, bool) { return notice.ID(p.name), isPhrase(notice.ID(p.name)) }

func parse(line string) (template, error) {
	t, rest, err := parseUntil(line, "}")
	if err == nil && rest != "" {
		err = errors.New("a } closes nothing")
	}
	return t, err
}

// parseUntil stops before the first of the stops that is neither escaped nor in braces.
func parseUntil(line, stops string) (t template, rest string, err error) {
	for line != "" && !strings.Contains(stops, line[:1]) {
		var p piece
		switch {
		case line[0] == '{':
			if p, line, err = parsePlaceholder(line[1:]); err != nil {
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

func parsePlaceholder(line string) (p piece, rest string, err error) {
	end := strings.IndexAny(line+"}", "?}")
	written := strings.TrimSpace(line[:end])
	p.name, rest = strings.ToLower(written), line[end:]
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(written, "@"))
	p.capital = unicode.IsUpper(first)
	if rest, p.choice = strings.CutPrefix(rest, "?"); p.choice {
		p.yes, rest, err = parseUntil(rest, "|}")
		if otherwise, ok := strings.CutPrefix(rest, "|"); ok {
			p.no, rest, err = parseUntil(otherwise, "|}")
		}
	}
	rest, closed := strings.CutPrefix(rest, "}")
	p.bind(written)
	switch _, phrase := p.phrase(); {
	case err != nil:
	case strings.HasPrefix(rest, "|") && !closed:
		err = fmt.Errorf("{%s?} has more than two branches", written)
	case !closed:
		err = fmt.Errorf("{%s is not closed", written)
	case p.choice && p.ask == nil && p.name != vowel:
		err = fmt.Errorf("unknown question {%s?}", written)
	case !p.choice && p.fill == nil && !phrase:
		err = fmt.Errorf("unknown placeholder {%s}", written)
	}
	return p, rest, err
}

// bind finds what answers the piece's question or gives its value, if anything does.
func (p *piece) bind(written string) {
	name, attribute := cutAttribute(p.name)
	word := words[name]
	if t, isTerm := asTerm(notice.ID(name)); isTerm {
		english := written[strings.IndexByte(written, '/')+1:]
		if attribute != "" {
			english = english[:strings.LastIndexByte(english, '.')]
		}
		word = func(s *subject) entry { return s.catalogue.lookUp(t.glossary, english) }
	}
	switch {
	case word == nil:
		p.ask, p.fill = questions[p.name], values[p.name]
	case attribute == "":
		p.fill = func(s *subject) string { return word(s).text }
	default:
		p.fill = func(s *subject) string { return word(s).form(attribute) }
		p.ask = func(s *subject) bool {
			_, has := word(s).attribute(attribute)
			return has
		}
	}
	if fill := p.fill; fill != nil && p.ask == nil {
		p.ask = func(s *subject) bool { return fill(s) != "" }
	}
}

// cutAttribute splits a placeholder such as "thing.feminine".
func cutAttribute(placeholder string) (name, attribute string) {
	dot := strings.LastIndexByte(placeholder, '.')
	if dot < 0 || isPhrase(notice.ID(placeholder)) || !isAttribute(placeholder[dot+1:]) {
		return placeholder, ""
	}
	return placeholder[:dot], placeholder[dot+1:]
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
		case p.choice && p.name == vowel:
			dst = t[i+1:].write(dst, s)
			next := startsWithVowel(bytes.TrimLeft(dst[start:], " "))
			return slices.Insert(dst, start, p.branch(next).write(nil, s)...)
		case p.choice:
			dst = p.branch(p.ask(s)).write(dst, s)
		case p.fill != nil:
			dst = append(dst, p.fill(s)...)
		default:
			phrase, _ := s.speaker.phrase(notice.ID(p.name))
			dst = phrase.write(dst, s)
		}
		if p.capital {
			dst = capitalize(dst, start)
		}
	}
	return dst
}

// startsWithVowel goes by the sounds of English, and counts vowels that have an accent.
func startsWithVowel(text []byte) bool {
	first, _ := utf8.DecodeRune(text)
	return english.TakesAn(text) || strings.ContainsRune("àáâãäåæèéêëìíîïòóôõöøœùúûü", unicode.ToLower(first))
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
