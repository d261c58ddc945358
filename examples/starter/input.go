package main

import (
	"strings"

	"github.com/inkwick/inkwick/item"
)

// read returns the next line that is not empty, tidied. At the end of the input it returns "quit".
func (g *game) read() string {
	for g.in.Scan() {
		if words := strings.Fields(strings.ToLower(g.in.Text())); len(words) > 0 {
			return strings.Join(words, " ")
		}
	}
	return "quit"
}

var steps = map[string]item.Point{
	"nw": {X: -1, Y: -1}, "n": {Y: -1}, "ne": {X: 1, Y: -1},
	"w": {X: -1}, "e": {X: 1},
	"sw": {X: -1, Y: 1}, "s": {Y: 1}, "se": {X: 1, Y: 1},
}

var abbreviate = strings.NewReplacer(
	"north", "n", "south", "s", "east", "e", "west", "w",
	"nord", "n", "sud", "s", "est", "e", "ouest", "w",
	"-", "", " ", "",
)

// direction understands "ne", "northeast", "north-east" and the French "nord-est".
func direction(line string) (step item.Point, ok bool) {
	step, ok = steps[abbreviate.Replace(line)]
	return step, ok
}

// aim asks for a direction, and returns the square of the first creature that way, or else the last open
// one within reach. Any other answer backs out, which costs nothing.
func (g *game) aim(reach int) *item.Point {
	step, ok := direction(g.read())
	if !ok {
		g.say(item.Notice{ID: "game.back-out"})
		return nil
	}
	at := g.hero().At.Add(step)
	for moves := 1; moves < reach && g.free(at) && g.open(at.Add(step)); moves++ {
		at = at.Add(step)
	}
	return &at
}
