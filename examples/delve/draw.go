package main

import (
	"slices"
	"strings"

	"codeberg.org/anaseto/gruid"
	"github.com/rivo/uniseg"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

// Below the map come two lines of status, and the log.
const (
	screenWidth, screenHeight = mapWidth, 24
	logTop                    = mapHeight + 2
)

// palette is in the terminal's order. A [gruid.Color] is an index into it, plus 1.
var palette = []rules.Color{
	"", "red", "green", "brown", "blue", "magenta", "cyan", "gray",
	"black", "orange", "bright green", "yellow", "bright blue", "bright magenta", "bright cyan", "white",
}

const (
	dim     rules.Color    = "black" // which a terminal shows as dark gray
	reverse gruid.AttrMask = 1
)

func style(color rules.Color) gruid.Style {
	return gruid.Style{Fg: gruid.Color(slices.Index(palette, color) + 1)}
}

func cell(symbol rune, color rules.Color) gruid.Cell {
	return gruid.Cell{Rune: symbol, Style: style(color)}
}

// Draw implements [gruid.Model].
func (u *ui) Draw() gruid.Grid {
	u.grid.Fill(gruid.Cell{Rune: ' '})
	if u.cramped() {
		for y, line := range wrap(u.tr("The terminal is too small. Delve needs %d by %d.", screenWidth, screenHeight), u.size.X) {
			u.print(0, y, "yellow", line)
		}
		return u.grid
	}
	u.drawMap()
	u.drawStatus()
	prompt := u.promptLine()
	room := screenHeight - logTop
	if prompt != "" {
		room--
		u.print(0, screenHeight-1, "yellow", prompt)
	}
	lines, latest := u.logLines(room, screenWidth), 0
	if u.fresh {
		latest = len(wrap(u.log[len(u.log)-1], screenWidth))
	}
	for i, line := range lines {
		color := dim
		if i >= len(lines)-latest {
			color = "white"
		}
		u.print(0, logTop+i, color, line)
	}
	if d := u.dialog; d != nil && (d.choose != nil || len(d.rows) > 0) {
		u.drawRows(d)
	}
	return u.grid
}

// print writes text and returns where it ends. A wide character takes two cells, of
// which the second is blank.
func (u *ui) print(x, y int, color rules.Color, text string) int {
	for _, r := range text {
		w := uniseg.StringWidth(string(r))
		if w == 0 || x+w > screenWidth {
			continue
		}
		u.grid.Set(gruid.Point{X: x + w - 1, Y: y}, cell(' ', color))
		u.grid.Set(gruid.Point{X: x, Y: y}, cell(r, color))
		x += w
	}
	return x
}

func (u *ui) drawMap() {
	for p, sq := range u.Level.all {
		if sq.Known {
			u.grid.Set(p, u.squareCell(p, sq))
		}
	}
	for p, flash := range u.flashes {
		if u.fov.Visible(p) && u.Level.at(p).open() && !u.Hero.is(item.Blind) {
			u.grid.Set(p, flash)
		}
	}
	for _, c := range u.creatures() {
		if u.isHero(c) || u.notices(c) {
			look := cell(c.species().symbol, c.species().color)
			if c.tame() {
				look.Style.Attrs = reverse
			}
			u.grid.Set(c.At, look)
		}
	}
	if d := u.dialog; d != nil && d.target != nil {
		color := rules.Color("yellow")
		if !inRange(d.target, item.Point(d.cursor)) || !u.sees(d.cursor) {
			color = "red"
		}
		u.grid.Set(d.cursor, u.grid.At(d.cursor).WithStyle(style(color).WithAttrs(reverse)))
	}
}

var tileCells = map[tile]gruid.Cell{
	rock: cell(' ', "gray"), wall: cell('#', "gray"), secretDoor: cell('#', "gray"),
	floor: cell('.', "gray"), corridor: cell('░', "gray"), fireTrap: cell('.', "gray"),
	stairs: cell('>', "white"), pool: cell('}', "bright blue"), altar: cell('_', "white"),
}

func (g *game) squareCell(p gruid.Point, sq *square) gruid.Cell {
	look, seen, pile := tileCells[sq.Tile], g.sees(p), g.pile(p)
	switch {
	case sq.Gas.Turns > 0 && seen:
		return cell('▒', "bright green")
	case sq.Boulder:
		return cell('0', "gray")
	case len(pile) > 0:
		return g.icon(pile[0])
	case sq.Exposed:
		return cell('^', "orange")
	case sq.Ward != "":
		return cell('"', "bright magenta")
	case look.Style != style("gray"):
		return look
	case !seen:
		return cell(look.Rune, dim)
	case g.light.Lit(item.Point(p)):
		return cell(look.Rune, "yellow")
	}
	return look
}

func (g *game) icon(it item.Item) gruid.Cell {
	if gear := item.GearOf(it); gear != nil {
		return cell(wareOf(gear).symbol, wareOf(gear).color)
	}
	return cell(it.Type().Class.Symbol(), g.scene.Color(it.Type()))
}

// shown are the conditions that the status line names.
var shown = []item.Condition{
	item.Blind, item.Confused, item.Stunned, item.Glib, item.Punished, item.Resistant, item.NullMagic,
	item.Hasted, item.Levitating, item.Invisible,
}

func (u *ui) drawStatus() {
	h := &u.Hero
	health := rules.Color("bright green")
	if 3*h.HP <= h.MaxHP {
		health = "orange"
	}
	x := u.print(0, mapHeight, health, u.tr("HP %d/%d", h.HP, h.MaxHP))
	x = u.print(x+2, mapHeight, "bright blue", u.tr("Energy %d/%d", h.Energy, h.MaxEnergy))
	u.print(x+2, mapHeight, "gray", u.tr("Armor %d  Level %d  $%d  Depth %d/%d  Turn %d",
		h.armor(), h.Level, h.Stats[event.Gold], u.Level.Depth, bottom, u.Turn))

	var notes []string
	if u.studying {
		const length = 24
		done := length * (u.scene.Memory.Study.Steps - u.scene.Memory.Study.Left) / max(u.scene.Memory.Study.Steps, 1)
		done = min(max(done, 0), length)
		notes = append(notes, u.tr("Studying")+" "+strings.Repeat("█", done)+strings.Repeat("░", length-done))
	}
	if bill := u.bill(); bill > 0 {
		notes = append(notes, u.tr("Bill $%d", bill))
	}
	if !u.Level.at(h.At).Lit && !u.light.Lit(item.Point(h.At)) {
		notes = append(notes, u.tr("dark"))
	}
	for _, condition := range shown {
		if h.is(condition) {
			notes = append(notes, u.tr(string(condition)))
		}
	}
	for _, m := range u.foes() {
		notes = append(notes, string(m.species().symbol)+" "+u.words.Term(m.Species))
	}
	u.print(0, mapHeight+1, "bright cyan", strings.Join(notes, "  "))
}

// promptLine returns what the last line asks of the player, if anything.
func (g *game) promptLine() string {
	switch d := g.dialog; {
	case g.Fate == won:
		return g.tr("The dead fall silent. You have won! Press Enter.")
	case g.Fate != playing:
		return g.tr("Your delving is over. Press Enter.")
	case d == nil:
		return ""
	case d.confirm != nil:
		return d.title + " [y/n]"
	case d.point != nil:
		return d.title + " " + g.tr("[a direction, or . for yourself]")
	case d.target != nil:
		return d.title + " " + g.tr("[move, Enter, Esc]")
	case d.enter != nil:
		line := []rune(d.title + " " + string(d.input) + "█")
		for uniseg.StringWidth(string(line)) > screenWidth {
			line = line[1:]
		}
		return string(line)
	case (d.page+1)*pageRows < len(d.rows):
		return g.tr("[Space: more, Esc: close]")
	}
	return g.tr("[Esc: close]")
}

// drawRows puts a page of a dialog into a box over the map.
func (u *ui) drawRows(d *dialog) {
	rows := d.rows[d.page*pageRows:]
	rows = rows[:min(len(rows), pageRows)]
	width := uniseg.StringWidth(d.title) + 6
	for _, r := range rows {
		width = max(width, uniseg.StringWidth(r.text)+8)
	}
	width = min(width, screenWidth)
	left, inner := screenWidth-width, width-2
	u.print(left, 0, dim, "┌"+strings.Repeat("─", inner)+"┐")
	u.print(left+2, 0, "yellow", " "+d.title+" ")
	for i, r := range rows {
		x := u.print(left, i+1, dim, "│"+strings.Repeat(" ", inner)+"│") - inner
		if r.key != 0 {
			x = u.print(x, i+1, "yellow", string(r.key)+" ")
		}
		if r.icon.Rune != 0 {
			u.grid.Set(gruid.Point{X: x, Y: i + 1}, r.icon)
			x += 2
		}
		u.print(x, i+1, "white", clip(r.text, screenWidth-1-x))
	}
	u.print(left, len(rows)+1, dim, "└"+strings.Repeat("─", inner)+"┘")
}
