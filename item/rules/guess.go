package rules

import "strings"

// A guess says at which row of a table to look first for a name: where NetHack 5.0.0 has it. Tables
// are plain slices that anyone may edit, so they cannot keep an index, and a search that guesses wrong
// just goes through the rows.
type guess [256]uint8

var (
	guessBook   = guessFromTable("books")
	guessScroll = guessFromTable("scrolls")
	guessRole   = func() (g guess) {
		for i, row := range roles500() {
			g[hash(string(row.Role))] = uint8(i)
		}
		return g
	}()
)

func guessFromTable(table string) (g guess) {
	for i, line := range strings.Split(strings.TrimSpace(readTable(defaultGame, table)), "\n")[1:] {
		kind, _, _ := strings.Cut(line, "\t")
		g[hash(kind)] = uint8(i)
	}
	return g
}

func (g *guess) of(name string) int { return int(g[hash(name)]) }

func hash(name string) uint8 {
	if len(name) < 3 {
		return 0
	}
	return uint8(len(name))*9 + name[0]*4 + name[2]*16 + name[len(name)-1]
}
