// Package formula reads and rolls the amounts of a ruleset, such as "2d6+1" or "max(10, maxhp/2)".
//
// A formula has whole numbers, dice, words, the signs + - * /, brackets, min(a, b) and max(a, b).
// The number of dice or of sides may be a bracket, as in "(level/5+3)d4". "Nd6" is short for
// "(level/2+1)d6". Letter case and spaces do not matter.
package formula

import (
	"errors"
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/rng"
)

// Max is the greatest result of a formula, and -Max the least. It can be multiplied by 200 in 32 bits.
const Max = 10_000_000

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
	Dealt    Word = "dealt"
)

// Values are what the words stand for in one roll.
type Values struct{ Level, Skill, Plus, Blessing, HP, MaxHP, Dealt int }

// words lists the words in the order of [Values.list].
var words = [...]Word{Level, Skill, Plus, Blessing, HP, MaxHP, Dealt}

func (v Values) list() [len(words)]int {
	return [...]int{v.Level, v.Skill, v.Plus, v.Blessing, v.HP, v.MaxHP, v.Dealt}
}

// A Formula is an amount that [Parse] has checked. It never changes, so goroutines may share it.
type Formula struct {
	text    string // each roll reads it again, which is cheaper than building a tree for a few rolls
	hasDice bool
	uses    [len(words)]bool
}

// Parse checks a formula. It may have 200 numbers, words and signs in all, and brackets 20 deep. A
// written number may be up to 10000, or up to 100 if it is a number of dice.
func Parse(text string) (f *Formula, err error) {
	f = &Formula{text: text}
	if err = f.check(); err != nil {
		f = nil
	}
	return f, err
}

var errEmpty = errors.New(`formula "": it is empty`)

func (f *Formula) check() error {
	if f.text == "" {
		return errEmpty
	}
	var r reader
	if r.read(f.text); r.err != nil {
		return fmt.Errorf("formula %s: %w", quote(f.text), r.err)
	}
	f.hasDice, f.uses = r.hasDice, r.uses
	return nil
}

// Roll returns the amount, from -[Max] to [Max]. It rolls the dice from left to right. Division
// drops the fraction. Dividing by 0 gives 0, as do fewer than one die and dice with no sides.
func (f *Formula) Roll(dice rng.Source, v Values) int {
	r := reader{dice: dice, values: v}
	return int(within(r.read(f.text), Max))
}

// Count returns how many dice [Formula.Roll] would roll. Where that depends on other dice, they
// count as showing 1.
func (f *Formula) Count(v Values) int {
	r := reader{values: v}
	r.read(f.text)
	return r.rolled
}

// HasDice reports whether the formula is written with dice.
func (f *Formula) HasDice() bool { return f.hasDice }

// Uses reports whether the formula has that word. "Nd6" uses [Level].
func (f *Formula) Uses(w Word) bool {
	i := slices.Index(words[:], w)
	return i >= 0 && f.uses[i]
}
