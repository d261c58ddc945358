// Package rngtest provides dice that a test controls.
//
// # Main names
//
//   - [Script] returns the results that you list. Use it to steer a rule to one outcome.
//   - [Record] keeps every roll of other dice. Use it to check what a rule rolled, or to turn a
//     failure into a script.
//   - [FromBytes] takes its results from a fuzzer's input, so that the fuzzer steers the rule.
//
// # How they roll
//
// When a script or the bytes run out, the dice continue as rng.New(0) would roll. So a run can
// always be repeated, and a rule that rerolls until it gets what it wants still ends.
//
// These dice see every single roll that a rule makes, because none is an [rng.Brancher]. Goroutines
// must not share them. The package does not import testing, so a game can use it for replays or in
// a debug mode.
package rngtest
