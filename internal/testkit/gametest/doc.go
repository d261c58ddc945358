// Package gametest has the tests that play whole games: properties that hold for every action in
// every ruleset, and the fuzz targets. It has no API.
package gametest
