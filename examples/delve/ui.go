package main

import (
	"slices"
	"strings"
	"time"

	"codeberg.org/anaseto/gruid"
)

// pace is the time that a turn of study, rest or travel is on the screen.
const pace = 25 * time.Millisecond

var directions = map[gruid.Key]gruid.Point{
	"y": {X: -1, Y: -1}, "k": {Y: -1}, "u": {X: 1, Y: -1}, "h": {X: -1}, "l": {X: 1}, "b": {X: -1, Y: 1}, "j": {Y: 1}, "n": {X: 1, Y: 1},
	gruid.KeyHome: {X: -1, Y: -1}, gruid.KeyArrowUp: {Y: -1}, gruid.KeyPageUp: {X: 1, Y: -1},
	gruid.KeyArrowLeft: {X: -1}, gruid.KeyArrowRight: {X: 1},
	gruid.KeyEnd: {X: -1, Y: 1}, gruid.KeyArrowDown: {Y: 1}, gruid.KeyPageDown: {X: 1, Y: 1},
}

type command struct {
	key  gruid.Key
	help string
	do   func(*game)
}

func commands() []command {
	return []command{
		{"x", "explore", (*game).explore},
		{">", "go to the stairs, or down", (*game).descend},
		{".", "wait and search", (*game).search},
		{"z", "rest", (*game).rest},
		{"g", "pick up", (*game).pickUp},
		{"d", "drop, or sell in a shop", (*game).drop},
		{"p", "pay", (*game).pay},
		{"i", "inventory: use, wear or wield", (*game).inventory},
		{"r", "read a scroll or book", (*game).read},
		{"c", "cast a spell", (*game).cast},
		{"a", "light or put out a lamp", (*game).apply},
		{"f", "fill a lamp (put it out first)", (*game).refill},
		{"R", "rub a lamp", (*game).rub},
		{"w", "write with a marker", (*game).write},
		{`\`, "discoveries and odds", (*game).discoveries},
		{"m", "earlier messages", (*game).history},
		{"?", "help", (*game).help},
		{"Q", "give up", (*game).giveUp},
		{"S", "save and quit", nil},
	}
}

// aimingKeys are the commands that may lead to aiming a blast.
var aimingKeys = []gruid.Key{"i", "r", "c"}

// A ui is the game as a [gruid.Model].
type ui struct {
	*game
	grid    gruid.Grid
	size    gruid.Point // the terminal's
	ticking bool        // a msgTick is on its way
	leaving bool
}

// A msgTick lets a busy hero take the next turn.
type msgTick struct{}

func newUI(g *game) *ui {
	grid := gruid.NewGrid(screenWidth, screenHeight)
	return &ui{game: g, grid: grid, size: grid.Size()}
}

// cramped reports whether the terminal is too small to play in.
func (u *ui) cramped() bool { return u.size.X < screenWidth || u.size.Y < screenHeight }

// Update never waits: a turn that needs an answer stays paused until a later call.
func (u *ui) Update(msg gruid.Msg) gruid.Effect {
	if u.leaving {
		return nil
	}
	switch msg := msg.(type) {
	case gruid.MsgQuit:
		u.leaving = true
	case gruid.MsgScreen:
		u.size = gruid.Point{X: msg.Width, Y: msg.Height}
	case gruid.MsgKeyDown:
		u.press(msg.Key)
	case msgTick:
		u.ticking = false
		if u.busy() {
			u.resume()
		}
	}
	switch {
	case u.leaving:
		return gruid.End()
	case u.busy() && !u.ticking:
		u.ticking = true
		return gruid.Cmd(func() gruid.Msg { time.Sleep(pace); return msgTick{} })
	}
	return nil
}

func (u *ui) press(key gruid.Key) {
	g := u.game
	switch {
	case key == keyInterrupt || u.cramped():
		u.leaving = key == keyInterrupt || key == "S"
	case g.dialog != nil:
		if g.dialog.press(key) {
			g.answered()
		}
	case g.Fate != playing:
		u.leaving = key == gruid.KeyEnter || key == gruid.KeyEscape
	case g.busy():
		g.stop()
	case key == "S":
		u.leaving = true
	default:
		g.fresh, g.disturbed, g.told = false, false, nil
		clear(g.flashes)
		all := commands()
		if by, ok := directions[key]; ok {
			g.start(func() { g.step(by) })
		} else if i := slices.IndexFunc(all, func(c command) bool { return c.key == key }); i >= 0 {
			if key.In(aimingKeys) {
				var err error
				g.checkpoint, err = g.encode()
				g.check(err)
			}
			g.start(func() { all[i].do(g) })
		}
	}
}

func (g *game) help() {
	lines := []string{
		g.tr("Find the Book of the Dead at depth %d, and read it.", bottom),
		g.tr("Move and fight with the arrow keys, or h j k l y u b n."),
		"",
	}
	for pair := range slices.Chunk(commands(), 2) {
		var line strings.Builder
		for _, c := range pair {
			line.WriteString(pad(string(c.key)+"  "+g.tr(c.help), 36))
		}
		lines = append(lines, line.String())
	}
	lines = append(lines, "", g.tr("? scroll   + book   ( lamp, marker   ! potion   > stairs"),
		g.tr("} water   ^ trap   0 boulder   _ altar: shows curses on what you drop"))
	g.choose(g.tr("Help"), plainRows(lines))
}

func (g *game) history() {
	lines := g.logLines(pageRows, screenWidth-6)
	g.choose(g.tr("Messages"), plainRows(lines))
}

func (g *game) giveUp() {
	if g.confirm(g.tr("Give up this game?")) {
		g.Fate = gaveUp
	}
}
