package rng_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/rng"
)

// The same dice fall better for a luckier hero.
func ExampleLuck() {
	for _, luck := range []int{-13, 0, 13} {
		fmt.Println("luck", luck, "draws", rng.Luck(rng.New(42), 15, luck))
	}
	// Output:
	// luck -13 draws 14
	// luck 0 draws 11
	// luck 13 draws 7
}

// Two points of luck help since NetHack 3.6, and did not before.
func ExampleOldLuck() {
	fmt.Println(rng.Luck(rng.New(42), 15, 2), rng.OldLuck(rng.New(42), 15, 2))
	// Output: 10 11
}

type luckRoll = func(dice rng.Source, n, luck int) int

// A luckRow gives, for each luck of a span, the wins and cases of each range.
type luckRow struct {
	from, to int
	wins     [][2]int
}

func checkLuck(t *testing.T, roll luckRoll, ranges []int, rows []luckRow) {
	for _, row := range rows {
		for luck := row.from; luck <= row.to; luck++ {
			t.Run(fmt.Sprint("luck ", luck), func(t *testing.T) {
				for i, n := range ranges {
					d := chances(t, func(dice rng.Source) int { return roll(dice, n, luck) })
					expectChance(t, d, 0, row.wins[i][0], row.wins[i][1])
				}
			})
		}
	}
}

func TestTheChanceOfWinningALuckRoll(t *testing.T) {
	checkLuck(t, rng.Luck, []int{15, 5, 3}, []luckRow{
		{-13, -11, [][2]int{{1, 615}, {1, 205}, {1, 123}}},
		{-10, -8, [][2]int{{1, 600}, {1, 200}, {1, 120}}},
		{-7, -5, [][2]int{{1, 585}, {1, 195}, {1, 117}}},
		{-4, -2, [][2]int{{1, 570}, {1, 190}, {1, 114}}},
		{-1, 1, [][2]int{{1, 15}, {1, 5}, {1, 3}}},
		{2, 4, [][2]int{{75, 570}, {75, 190}, {75, 114}}},
		{5, 7, [][2]int{{115, 585}, {115, 195}, {115, 117}}},
		{8, 10, [][2]int{{157, 600}, {157, 200}, {118, 120}}},
		{11, 13, [][2]int{{201, 615}, {201, 205}, {121, 123}}},
	})
}

func TestTheChanceOfWinningAnOldLuckRoll(t *testing.T) {
	checkLuck(t, rng.OldLuck, []int{15, 3}, []luckRow{
		{-13, -13, [][2]int{{1, 945}, {1, 189}}},
		{-3, -3, [][2]int{{1, 795}, {1, 159}}},
		{-2, 2, [][2]int{{1, 15}, {1, 3}}},
		{3, 3, [][2]int{{93, 705}, {93, 141}}},
		{6, 6, [][2]int{{130, 660}, {130, 132}}},
		{9, 9, [][2]int{{161, 615}, {121, 123}}},
		{13, 13, [][2]int{{181, 555}, {109, 111}}},
	})
}

func TestGoodLuckNeverHurtsAndBadLuckNeverHelps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed, n := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 15).Draw(t, "n")
		luck := rapid.IntRange(-13, 13).Draw(t, "luck")
		bare := rng.Draw(rng.New(seed), n)
		for _, roll := range []luckRoll{rng.Luck, rng.OldLuck} {
			if got := roll(rng.New(seed), n, luck); got < 0 || got >= n || (bare-got)*luck < 0 {
				t.Fatalf("luck turned a draw of %d into %d", bare, got)
			}
		}
	})
}
