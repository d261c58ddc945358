package formula

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A scanner splits a formula into tokens, and keeps the first error. After that it acts as if the
// text had ended.
type scanner struct {
	token, rest string // token is in lower case, and empty at the end
	tokens      int
	err         error
}

func (s *scanner) accept(token string) bool {
	if s.token != token {
		return false
	}
	s.advance()
	return true
}

func (s *scanner) expect(token string) {
	if !s.accept(token) {
		s.expected(strconv.Quote(token))
	}
}

// advance reads the next token: a run of digits, a run of letters, or any other character.
func (s *scanner) advance() {
	text := strings.TrimLeftFunc(s.rest, unicode.IsSpace)
	switch first, size := utf8.DecodeRuneInString(text); {
	case isDigit(first):
		s.token, s.rest = cutRun(text, isDigit)
	case unicode.IsLetter(first):
		s.letters(text)
	default:
		s.token, s.rest = text[:size], text[size:]
	}
	if s.tokens++; s.token != "" && s.tokens > mostTokens {
		s.failf("it has more than %d numbers, words and signs", mostTokens)
	}
}

// letters reads the word that text starts with. The "Nd" of "Nd6" is two words.
func (s *scanner) letters(text string) {
	typed, rest := cutRun(text, unicode.IsLetter)
	if strings.EqualFold(typed, "nd") {
		typed, rest = text[:1], text[1:]
	}
	i := slices.IndexFunc(vocabulary, func(w Word) bool { return strings.EqualFold(string(w), typed) })
	if i < 0 {
		s.failf("%s is not one of the words %s, min and max, or the d of dice such as 3d6", quote(typed), wordList())
		return
	}
	s.token, s.rest = string(vocabulary[i]), rest
}

var vocabulary = append([]Word{"d", "n", "min", "max"}, words[:]...)

func cutRun(text string, in func(rune) bool) (run, rest string) {
	rest = strings.TrimLeftFunc(text, in)
	return text[:len(text)-len(rest)], rest
}

func (s *scanner) expected(wanted string) {
	if s.token == "" {
		s.failf("%s is missing at the end", wanted)
		return
	}
	s.failf("expected %s at %s", wanted, quote(s.token+s.rest))
}

func (s *scanner) failf(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf(format, args...)
	}
	s.token, s.rest = "", ""
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func wordList() string {
	var list []string
	for _, w := range words {
		list = append(list, string(w))
	}
	return strings.Join(list, ", ")
}

// quote quotes the start of a text, for an error.
func quote(text string) string {
	const most = 60
	if start := fmt.Sprintf("%.*s", most, text); start != text {
		return strconv.Quote(start + "...")
	}
	return strconv.Quote(text)
}
