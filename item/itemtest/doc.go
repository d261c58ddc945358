// Package itemtest helps to test a game that is built on the library.
//
// # Checking a host
//
// [TestHost] runs every action against a game's own [item.Host] and reports what it mishandles. It
// is the test to write first, and needs no knowledge of rapid.
//
// # Properties
//
// The rest is for [rapid], which tries a property on many random cases and shrinks the first that
// fails:
//
//   - [Ruleset] and [HouseRules] generate rules.
//   - [Hero], [Item], [Pack] and [Monsters] generate what is valid under them.
//   - [Dice] makes the rolls part of the case, so that they shrink too.
//
// Later releases may generate other values, and find further faults.
//
// Import this package only from tests, since rapid registers flags. For a native fuzz target, package
// rngtest has dice that are drawn from the fuzzer's bytes.
package itemtest
