// Package formula reads and rolls the amounts of a ruleset, such as "2d6+1" or "max(10, maxhp/2)".
//
// A formula has whole numbers, dice, words, the signs + - * /, brackets, min(a, b) and max(a, b).
// The number of dice or of sides may be a bracket, as in "(level/5+3)d4". "Nd6" is short for
// "(level/2+1)d6". Letter case and spaces do not matter.
package formula

import (
	"slices"

	"github.com/inkwick/inkwick/rng"
)

// Max is the greatest result of a formula, and -Max the least. It can be multiplied by 200 in 32 bits.
const Max = 10_000_000

// The limits on what a formula works out as it is rolled. A greater number counts as the limit.
const (
	mostRolledDice  = 1000
	mostRolledSides = 1_000_000                 // so that the sum of the dice fits 32 bits
	mostOnTheWay    = 1_000_000_000_000_000_000 // so that the sum of two fits 64 bits
)

// A Word stands in a formula for one of the [Values].
type Word string

// The words of a formula.
const (
	Level    Word = "level"
	Skill    Word = "skill"
	Plus     Word = "plus"
	Blessing Word = "blessing"
	HP       Word = "hp"
	MaxHP    Word = "maxhp"
)

// Values are what the words stand for in one roll.
type Values struct{ Level, Skill, Plus, Blessing, HP, MaxHP int }

// words lists the words in the order of [Values.list].
var words = [...]Word{Level, Skill, Plus, Blessing, HP, MaxHP}

func (v Values) list() [len(words)]int {
	return [...]int{v.Level, v.Skill, v.Plus, v.Blessing, v.HP, v.MaxHP}
}

// A Formula is an amount that [Parse] has read. It never changes, so goroutines may share it.
type Formula struct {
	steps []step // in postfix order
}

// A step pushes a number on a stack, or replaces the top two numbers with one.
type step struct {
	op op
	n  int // the number, or an index into words
}

type op int

const (
	pushNumber op = iota
	pushWord
	add
	subtract
	multiply
	divide
	lesser
	greater
	roll
)

// Roll returns the amount, from -[Max] to [Max]. It rolls the dice from left to right. Division
// drops the fraction. Dividing by 0 gives 0, as do fewer than one die and dice with no sides.
func (f *Formula) Roll(dice rng.Source, v Values) int {
	return f.run(v, func(n, sides int) int { return rng.Roll(dice, n, sides) })
}

// Count returns how many dice [Formula.Roll] would roll. Where that depends on other dice, they
// count as showing 1.
func (f *Formula) Count(v Values) int {
	count := 0
	f.run(v, func(n, _ int) int {
		count += n
		return n
	})
	return count
}

// HasDice reports whether the formula is written with dice.
func (f *Formula) HasDice() bool { return slices.Contains(f.steps, step{op: roll}) }

// Uses reports whether the formula has that word. "Nd6" uses [Level].
func (f *Formula) Uses(w Word) bool { return slices.Contains(f.steps, wordStep(w)) }

func wordStep(w Word) step { return step{pushWord, slices.Index(words[:], w)} }

// A thrower returns the sum of n dice. Both of its arguments are at least 1.
type thrower func(n, sides int) int

func (f *Formula) run(v Values, throw thrower) int {
	stack := make([]int64, 0, 8)
	for _, s := range f.steps {
		switch s.op {
		case pushNumber:
			stack = append(stack, int64(s.n))
		case pushWord:
			stack = append(stack, within(int64(v.list()[s.n]), mostOnTheWay))
		default:
			last := len(stack) - 1
			result := s.op.apply(stack[last-1], stack[last], throw)
			stack = append(stack[:last-1], within(result, mostOnTheWay))
		}
	}
	return int(within(stack[0], Max))
}

func (o op) apply(a, b int64, throw thrower) int64 {
	switch {
	case o == add:
		return a + b
	case o == subtract:
		return a - b
	case o == multiply && a != 0:
		// The first b past the limit stands for all the others, which could overflow.
		return a * within(b, mostOnTheWay/max(a, -a)+1)
	case o == divide && b != 0:
		return a / b
	case o == lesser:
		return min(a, b)
	case o == greater:
		return max(a, b)
	case o == roll && a > 0 && b > 0:
		return int64(throw(int(min(a, mostRolledDice)), int(min(b, mostRolledSides))))
	}
	return 0
}

func within(n, limit int64) int64 { return min(max(n, -limit), limit) }
