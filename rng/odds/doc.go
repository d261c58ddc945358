// Package odds works out the exact odds of any function that rolls dice. Use it to balance a game.
//
// # Main names
//
//   - [Of] works out a function's [Distribution].
//   - [Sample] estimates the odds of one that has too many outcomes to follow.
//
// # Working out the odds
//
// In this package a rule is a function that takes an [rng.Source] and returns an outcome. A path is
// one way in which the rule's dice can fall. [Of] runs the rule once for each path, and returns a
// [Distribution] that has the chance of each outcome as an exact fraction. The odds come from the
// same code that your game runs, so they are never out of date.
//
//	damage, err := odds.Of(ctx, 1000, func(dice rng.Source) int {
//		return rng.Roll(dice, 2, 6)
//	})
//	fmt.Println(damage.ChanceOf(7)) // 1/6
//	fmt.Print(damage)               // a table with bars
//
// # Asking questions
//
//   - [Distribution.ChanceOf] returns the chance of one outcome, and [Distribution.Chance] that of
//     any outcome that passes a test.
//   - [Mean] returns the average. [Distribution.Quantile] returns the median, the least or the
//     greatest outcome.
//   - [Distribution.Given] keeps only the outcomes that meet a condition.
//   - [Map] converts the outcomes. To ask several things about one rule, let it return a struct,
//     and map that to each field.
//
// # Writing a rule
//
// The outcome must depend only on the dice. So create everything that the rule changes, such as a
// hero or an item, inside the function. Return a value and not a pointer.
//
// Roll with the functions of package [rng], because they tell Of which results mean the same.
// rng.OneIn(dice, 1000) has two paths, but dice.IntN(1000) == 0 has a thousand.
//
// # Rules with too many paths
//
// A rule may have more paths than the limit that you give to Of. A rule that rerolls has infinitely
// many. Of follows the likeliest paths first, and reports the chance of the rest as
// [Distribution.Unexplored]. It never guesses. Each chance is then a pair of [Bounds] that the true
// chance lies between, and a mean or a quantile reports whether it is certain.
//
// If too much stays unexplored, use [Sample]. It runs the rule many times with seeded dice, and
// gives each answer as an [Estimate] with a confidence interval.
package odds
