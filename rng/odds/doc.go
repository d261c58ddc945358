// Package odds works out the exact odds of anything that rolls dice.
//
// A rule is a function from an [rng.Source] to an outcome. [Of] runs it once for
// every way that its dice can fall, and returns a [Distribution] of exact
// fractions. The figures come from the code that the game runs, so they cannot
// drift from it.
//
//	damage, err := odds.Of(ctx, 1000, func(dice rng.Source) int {
//		return rng.Roll(dice, 2, 6)
//	})
//	fmt.Print(damage) // a table with bars
//
// # Asking questions
//
// [Distribution.Chance] and [Distribution.ChanceOf] give the chance of an event,
// [Mean] and [Distribution.Quantile] the typical and the extreme.
// [Distribution.Given] narrows the outcomes to those that meet a condition, and
// [Map] turns them into others. To ask several things of one walk, let the rule
// return a struct.
//
// # Writing a rule
//
// The outcome must depend on the dice alone. So build whatever the rule changes,
// such as a hero or an item, inside the function, and return a value, not a
// pointer to one.
//
// Roll through the helpers of [rng], which tell the walk what results are alike:
// rng.OneIn(dice, 1000) has two paths, where dice.IntN(1000) == 0 has a thousand.
//
// # Rules that are too wide
//
// A rule that rerolls has no last path, and a rule may have more paths than the
// limit allows. The walk takes the likeliest branches first and states what is
// left as [Distribution.Unexplored]. Nothing is guessed: a chance is then a pair
// of [Bounds] that hold the truth, and a mean or quantile says whether it is
// sure.
//
// If too much is left, [Sample] plays the rule with seeded dice and gives each
// figure as an [Estimate] with a confidence interval.
package odds
