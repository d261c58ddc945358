package itemtest

import (
	"strconv"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/rng"
)

// Dice returns dice that draw each roll from t, so that a failing game shrinks to the fewest
// and lowest rolls that still fail. Rapid's log lists them by their sides, each counted from 0:
//
//	[rapid] draw d20: 14
//
// They favor low and extreme faces, so they find bugs and are of no use for odds. They last as
// long as t does.
func Dice(t *rapid.T) rng.Source { return drawnDice{t} }

type drawnDice struct{ t *rapid.T }

func (d drawnDice) IntN(n int) int { return rapid.IntRange(0, n-1).Draw(d.t, "d"+strconv.Itoa(n)) }
