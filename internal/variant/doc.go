// Package variant has the values of the settings that only serve to match some version of NetHack. The
// settings are fields of package rules, and a game names a value by its string, in Go as in JSON.
package variant
