// Package itemtest helps to test a game that is built on the library. Import it only from tests, because
// it links [rapid], which registers command-line flags.
//
// # Main names
//
//   - [TestHost] checks your game's host, and [Strict] checks it harder.
//   - [Ruleset], [Hero], [Pack] and [Dice] make up random games for tests of your own.
//
// # Checking a host
//
// [TestHost] is the test to write first, and needs no knowledge of rapid. It runs every action against
// your game's [item.Host], and reports what the host mishandles:
//
//	func TestHost(t *testing.T) {
//		if err := itemtest.TestHost(rules.NetHack500(), joinMyGame); err != nil {
//			t.Fatal(err)
//		}
//	}
//
// [Strict] checks more. It finds effects that the host ignores, and misspelt roles, conditions and traits.
//
// # Properties
//
// A property is a statement that should hold in every game, such as "the hero's gold is never negative".
// Rapid tries it on many random cases. If one fails, rapid shrinks it to the smallest case that still
// fails. This package makes the cases:
//
//   - [Ruleset] and [HouseRules] generate rules.
//   - [Hero], [Item], [Pack] and [Monsters] generate values that are valid under given rules.
//   - [Dice] makes the rolls part of the case, so that they shrink too.
//
// Later releases may generate other values, and so find further faults.
//
// For a native fuzz target, package rngtest has dice that take their results from the fuzzer's bytes.
package itemtest
