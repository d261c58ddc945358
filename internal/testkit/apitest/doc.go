// Package apitest has the tests that hold for the whole API: the order of the layers, that no nil causes a
// panic, that every call asks the game for its hero, and what an action may allocate. The benchmarks that
// cross packages are here too. It has no API.
package apitest
