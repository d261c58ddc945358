package rules

import (
	"strconv"
	"strings"

	"github.com/inkwick/inkwick/rng"
)

// Dice are a random number in the usual notation: "3d6", "d10+99", "2d4-1", or a plain "5". An N in
// place of the number of dice, as in "Nd6", means one die and one more for every two of the hero's levels.
// Letter case and spaces do not matter. There may be up to 100 dice, and each other number may be up to 10000.
type Dice string

// Roll rolls the dice for a hero of that level. The result is never below 0. It is 0 for dice that are
// empty, and for any that [Ruleset.Validate] refuses.
func (d Dice) Roll(source rng.Source, level int) int {
	t, ok := d.parse()
	if !ok {
		return 0
	}
	return max(rng.Roll(source, t.dice(level), t.sides)+t.plus, 0)
}

// Count returns how many dice a hero of that level rolls.
func (d Dice) Count(level int) int {
	if t, ok := d.parse(); ok {
		return t.dice(level)
	}
	return 0
}

// A throw is the numbers of [Dice].
type throw struct {
	count, sides, plus int
	byLevel            bool
}

func (t throw) dice(level int) int {
	if t.byLevel {
		return level/2 + 1
	}
	return t.count
}

func (d Dice) parse() (t throw, ok bool) {
	const maxCount, maxNumber = 100, 10_000
	text, ok := string(d), true
	number := func(text string, most int) int {
		n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 16)
		ok = ok && err == nil && int(n) <= most
		return int(n)
	}
	at := strings.IndexAny(text, "dD")
	if at < 0 {
		if text == "" {
			return throw{}, false
		}
		t.plus = number(text, maxNumber)
		return t, ok
	}
	switch count := strings.TrimSpace(text[:at]); count {
	case "":
		t.count = 1
	case "n", "N":
		t.byLevel = true
	default:
		t.count = number(count, maxCount)
	}
	sides := text[at+1:]
	if at := strings.IndexAny(sides, "+-"); at >= 0 {
		if t.plus = number(sides[at+1:], maxNumber); sides[at] == '-' {
			t.plus = -t.plus
		}
		sides = sides[:at]
	}
	t.sides = number(sides, maxNumber)
	return t, ok && t.sides > 0
}

func (d Dice) check(field string) *fault {
	if _, ok := d.parse(); !ok && d != "" {
		return faultf(`%.60q is not like "3d6", "d10+5" or "Nd6", with up to 100 dice and numbers up to 10000`, d).in(field)
	}
	return nil
}
