package formula

import (
	"slices"
	"strconv"

	"github.com/inkwick/inkwick/rng"
)

// The limits on what is written. A formula past one of them is refused.
const (
	mostTokens = 200
	mostDepth  = 20
	mostDice   = 100
	mostNumber = 10_000
)

// The limits on what a formula works out as it is rolled. A greater number counts as the limit.
const (
	mostRolledDice  = 1000
	mostRolledSides = 1_000_000                 // so that the sum of the dice fits 32 bits
	mostOnTheWay    = 1_000_000_000_000_000_000 // so that the sum of two fits 64 bits
)

// A reader descends through this grammar, and works out the value as it goes:
//
//	sum     = product {("+" | "-") product}
//	product = signed {("*" | "/") signed}
//	signed  = ["+" | "-"] term
//	term    = word | operand | [operand | "N"] "d" operand
//	operand = number | "(" sum ")" | ("min" | "max") "(" sum "," sum ")"
type reader struct {
	scanner
	depth int

	dice   rng.Source // if it is nil, every die shows 1
	values Values

	// These are what it has met so far.
	hasDice bool
	rolled  int
	uses    [len(words)]bool
}

func (r *reader) read(text string) int64 {
	r.rest = text
	r.advance()
	value := r.sum()
	if r.token != "" {
		r.expected("+, -, * or /")
	}
	return value
}

func (r *reader) sum() int64 {
	value := r.product()
	for {
		switch {
		case r.accept("+"):
			value = within(value+r.product(), mostOnTheWay)
		case r.accept("-"):
			value = within(value-r.product(), mostOnTheWay)
		default:
			return value
		}
	}
}

func (r *reader) product() int64 {
	value := r.signed()
	for {
		switch {
		case r.accept("*"):
			value = multiply(value, r.signed())
		case r.accept("/"):
			value = divide(value, r.signed())
		default:
			return value
		}
	}
}

func (r *reader) signed() int64 {
	if r.accept("-") {
		return -r.term()
	}
	r.accept("+")
	return r.term()
}

func (r *reader) term() int64 {
	switch word := Word(r.token); {
	case slices.Contains(words[:], word):
		if r.advance(); r.token == "d" {
			r.failf("a word needs brackets to be a number of dice, as in (%s)d6", word)
		}
		return r.valueOf(word)
	case r.accept("n"):
		return r.roll(r.valueOf(Level)/2 + 1)
	case r.token == "d":
		return r.roll(1)
	}
	value, written := r.operand("a number, dice, a word or a bracket")
	if r.token != "d" {
		return value
	}
	if written && value > mostDice {
		r.failf("%d dice are more than %d", value, mostDice)
	}
	return r.roll(value)
}

func (r *reader) valueOf(w Word) int64 {
	i := slices.Index(words[:], w)
	r.uses[i] = true
	return within(int64(r.values.list()[i]), mostOnTheWay)
}

// roll reads the rest of a term of n dice, from its "d".
func (r *reader) roll(n int64) int64 {
	r.expect("d")
	r.hasDice = true
	sides, written := r.operand("a number of sides or a bracket")
	if written && sides == 0 {
		r.failf("a die needs at least one side")
	}
	if n < 1 || sides < 1 {
		return 0
	}
	n = min(n, mostRolledDice)
	if r.rolled += int(n); r.dice == nil {
		return n
	}
	return int64(rng.Roll(r.dice, int(n), int(min(sides, mostRolledSides))))
}

// operand also reports whether what it has read is a plain number.
func (r *reader) operand(wanted string) (value int64, written bool) {
	switch {
	case r.token != "" && isDigit(rune(r.token[0])):
		return r.number(), true
	case r.token == "(":
		r.open()
		value = r.sum()
		r.shut()
	case r.accept("min"):
		value = min(r.pair())
	case r.accept("max"):
		value = max(r.pair())
	default:
		r.expected(wanted)
	}
	return value, false
}

func (r *reader) number() int64 {
	n, err := strconv.Atoi(r.token)
	if err != nil || n > mostNumber {
		r.failf("the number %s is more than %d", quote(r.token), mostNumber)
		return 0
	}
	r.advance()
	return int64(n)
}

func (r *reader) pair() (a, b int64) {
	r.open()
	a = r.sum()
	r.expect(",")
	b = r.sum()
	r.shut()
	return a, b
}

func (r *reader) open() {
	r.expect("(")
	if r.depth++; r.depth > mostDepth {
		r.failf("the brackets are more than %d deep", mostDepth)
	}
}

func (r *reader) shut() {
	r.expect(")")
	r.depth--
}

func multiply(a, b int64) int64 {
	if a == 0 {
		return 0
	}
	// The first b past the limit stands for all the others, which could overflow.
	return within(a*within(b, mostOnTheWay/max(a, -a)+1), mostOnTheWay)
}

func divide(a, b int64) int64 {
	if b == 0 {
		return 0
	}
	return a / b
}

func within(n, limit int64) int64 { return min(max(n, -limit), limit) }
