package formula

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits on what is written. A formula past one of them is refused.
const (
	mostTokens = 200
	mostDepth  = 20
	mostDice   = 100
	mostNumber = 10_000
)

// Parse reads a formula. It may have 200 numbers, words and signs in all, and brackets 20 deep. A
// written number may be up to 10000, or up to 100 if it is a number of dice.
func Parse(text string) (*Formula, error) {
	p := parser{rest: text, steps: make([]step, 0, 8)}
	p.advance()
	p.sum()
	if p.token != "" {
		p.expected("+, -, * or /")
	}
	if p.err != nil {
		return nil, fmt.Errorf("formula %s: %w", quote(text), p.err)
	}
	return &Formula{p.steps}, nil
}

// A parser descends through the grammar below, and writes the steps. After its first error it acts
// as if the text had ended.
//
//	sum     = product {("+" | "-") product}
//	product = signed {("*" | "/") signed}
//	signed  = ["+" | "-"] term
//	term    = word | operand | [operand | "N"] "d" operand
//	operand = number | "(" sum ")" | ("min" | "max") "(" sum "," sum ")"
type parser struct {
	token, rest   string // token is in lower case, and empty at the end
	tokens, depth int
	steps         []step
	err           error
}

func (p *parser) sum() {
	p.product()
	for {
		switch {
		case p.accept("+"):
			p.product()
			p.write(add)
		case p.accept("-"):
			p.product()
			p.write(subtract)
		default:
			return
		}
	}
}

func (p *parser) product() {
	p.signed()
	for {
		switch {
		case p.accept("*"):
			p.signed()
			p.write(multiply)
		case p.accept("/"):
			p.signed()
			p.write(divide)
		default:
			return
		}
	}
}

func (p *parser) signed() {
	if p.accept("-") {
		p.push(0)
		p.term()
		p.write(subtract)
		return
	}
	p.accept("+")
	p.term()
}

func (p *parser) term() {
	switch word := Word(p.token); {
	case slices.Contains(words[:], word):
		p.steps = append(p.steps, wordStep(word))
		if p.advance(); p.token == "d" {
			p.failf("a word needs brackets to be a number of dice, as in (%s)d6", word)
		}
		return
	case p.accept("n"):
		p.steps = append(p.steps, wordStep(Level), step{pushNumber, 2}, step{op: divide}, step{pushNumber, 1}, step{op: add})
	case p.token == "d":
		p.push(1)
	default:
		count, written := p.operand("a number, dice, a word or a bracket")
		if p.token != "d" {
			return
		}
		if written && count > mostDice {
			p.failf("%d dice are more than %d", count, mostDice)
		}
	}
	p.expect("d")
	if sides, written := p.operand("a number of sides or a bracket"); written && sides == 0 {
		p.failf("a die needs at least one side")
	}
	p.write(roll)
}

// operand reads an operand, and returns it if it is a plain number.
func (p *parser) operand(wanted string) (n int, written bool) {
	switch {
	case p.token != "" && isDigit(rune(p.token[0])):
		return p.number(), true
	case p.token == "(":
		p.bracket(1)
	case p.accept("min"):
		p.bracket(2)
		p.write(lesser)
	case p.accept("max"):
		p.bracket(2)
		p.write(greater)
	default:
		p.expected(wanted)
	}
	return 0, false
}

func (p *parser) number() int {
	n, err := strconv.Atoi(p.token)
	if err != nil || n > mostNumber {
		p.failf("the number %s is more than %d", quote(p.token), mostNumber)
	}
	p.push(n)
	p.advance()
	return n
}

// bracket reads n sums in one pair of brackets, with commas between them.
func (p *parser) bracket(n int) {
	p.expect("(")
	if p.depth++; p.depth > mostDepth {
		p.failf("the brackets are more than %d deep", mostDepth)
	}
	p.sum()
	for range n - 1 {
		p.expect(",")
		p.sum()
	}
	p.expect(")")
	p.depth--
}

func (p *parser) push(n int) { p.steps = append(p.steps, step{pushNumber, n}) }

func (p *parser) write(o op) { p.steps = append(p.steps, step{op: o}) }

func (p *parser) accept(token string) bool {
	if p.token != token {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.expected(strconv.Quote(token))
	}
}

// advance reads the next token: a run of digits, a run of letters, or any other character.
func (p *parser) advance() {
	text := strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case isDigit(first):
		size = len(text) - len(strings.TrimLeftFunc(text, isDigit))
	case unicode.IsLetter(first):
		size = len(text) - len(strings.TrimLeftFunc(text, unicode.IsLetter))
	}
	p.token, p.rest = strings.ToLower(text[:size]), text[size:]
	if p.token == "nd" {
		p.token, p.rest = "n", text[1:]
	}
	if p.tokens++; p.token != "" && p.tokens > mostTokens {
		p.failf("it has more than %d numbers, words and signs", mostTokens)
	}
	if unicode.IsLetter(first) && !isKnown(p.token) {
		p.failf("%s is not one of the words %s, min and max, or the d of dice such as 3d6", quote(p.token), wordList())
	}
}

func (p *parser) expected(wanted string) {
	if p.token == "" {
		p.failf("%s is missing at the end", wanted)
		return
	}
	p.failf("expected %s at %s", wanted, quote(p.token+p.rest))
}

func (p *parser) failf(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
	p.token, p.rest = "", ""
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isKnown(letters string) bool {
	return slices.Contains([]string{"d", "n", "min", "max"}, letters) || slices.Contains(words[:], Word(letters))
}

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
