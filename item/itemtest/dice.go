package itemtest

import (
	"strconv"
	"sync"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/rng"
)

// Dice returns dice that draw each roll from t. A failing game then shrinks to the fewest and lowest
// rolls that still fail. Rapid's log names each roll by its number of sides, and counts faces from 0:
//
//	[rapid] draw d20: 14
//
// The dice favor low and extreme faces. That helps to find bugs, and makes them useless for measuring odds.
// They work for as long as t does.
func Dice(t *rapid.T) rng.Source { return drawnDice{t} }

type drawnDice struct{ t *rapid.T }

func (d drawnDice) IntN(n int) int {
	if common := commonDice(); n >= 1 && n <= len(common) {
		return common[n-1].roll(d.t)
	}
	return newDie(n).roll(d.t)
}

type die struct {
	faces *rapid.Generator[int]
	label string
}

func newDie(sides int) die { return die{rapid.IntRange(0, sides-1), "d" + strconv.Itoa(sides)} }

func (d die) roll(t *rapid.T) int { return d.faces.Draw(t, d.label) }

// commonDice has those of up to 100 sides, since making a generator costs as much as drawing from it.
var commonDice = sync.OnceValue(func() (dice []die) {
	for i := range 100 {
		dice = append(dice, newDie(i+1))
	}
	return dice
})
