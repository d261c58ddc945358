// Package rng rolls the library's dice.
//
// # Main names
//
//   - [Source] is the dice, an interface with one method. [New] returns one that can be saved.
//   - [Draw] gives 0 to n-1, [Die] gives 1 to n, and [Roll] adds up several dice.
//   - [OneIn] is true one time in n, and [Below] is true k times in n.
//   - [Pick] chooses by weight, and [Lookup] chooses from a table.
//
// # Getting dice
//
// The library has no randomness of its own. Every random choice comes from a [Source] that your
// game supplies, so the same dice always give the same game. [New] returns a Source with a seed:
//
//	dice := rng.New(42)
//	scene := item.NewScene(dice)
//
// # Using your own generator
//
// A *rand.Rand from math/rand/v2 is already a Source. For math/rand or golang.org/x/exp/rand, call
// [Adapt]:
//
//	dice := rng.Adapt(rand.New(rand.NewSource(42)))
//
// # Saving the dice
//
// New returns a [Seeded], which is a struct with one number in it. Copy it, or store it with JSON
// or gob, and the copy rolls exactly what the original would have:
//
//	saved := *dice
//	fmt.Println(rng.Die(dice, 20) == rng.Die(&saved, 20)) // true
//
// # Rolling for your own rules
//
// Your game can use the same functions as the library's rules:
//
//	damage := rng.Roll(dice, 2, 6) // 2 to 12
//	if rng.OneIn(dice, 20) {
//		damage *= 2
//	}
//	prize := rng.Pick(dice, []int{70, 25, 5}) // 0, 1 or 2
//
// Each function always makes the same sequence of IntN calls. Prefer them to calling IntN yourself,
// because package odds can then work out the exact odds of your rule in far fewer steps.
//
// None of them panics. A die with no sides is not rolled, and gives 0. If a faulty Source returns a
// number that is out of range, the nearest valid number is used.
//
// # Beyond that
//
// Most games do not need these:
//
//   - [Luck] and [OldLuck] are NetHack's rolls that the hero's luck affects.
//   - [Discard] wastes a roll, to stay in step with another program.
//   - [Brancher] is for tools that explore every result of a roll.
//
// Package [github.com/inkwick/inkwick/rng/odds] works out the exact odds of a function that
// rolls dice. Package [github.com/inkwick/inkwick/rng/rngtest] has dice that a test controls.
package rng
