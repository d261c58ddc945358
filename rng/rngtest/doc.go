// Package rngtest provides dice for tests.
//
//   - [Script] gives the results that a test lists, to steer a rule down one
//     path.
//   - [Record] notes every roll of other dice, to check what a rule asked for or
//     to turn a failure into a script.
//   - [FromBytes] takes the results from a fuzzer's input, so that the fuzzer
//     steers the rule.
//
// Once a script or the bytes are used up, the dice go on as rng.New(0) rolls.
// So a run can always be repeated, and a rule that rerolls until it likes the
// result still ends.
//
// All of them are plain dice, which see every draw of a rule, and goroutines
// must not share them. The package does not import testing, so a game's replay
// or debug mode can use it too.
package rngtest
