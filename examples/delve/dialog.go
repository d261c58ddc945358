package main

import (
	"slices"
	"unicode"

	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
)

const (
	pageRows = mapHeight - 2
	maxInput = 60
)

// A row is a line of a dialog, which its key, if any, chooses.
type row struct {
	key  rune
	icon gruid.Cell
	text string
}

// A dialog is a prompt on the screen. It has cancel, and one other way to answer.
type dialog struct {
	title string
	rows  []row
	page  int

	input  []rune
	cursor gruid.Point
	target *event.PickPoint

	// warns is the dialog whose answer this one asks the player to stand by, and sure is the reply.
	warns *dialog
	sure  bool

	cancel  func()
	choose  func(row int)
	confirm func(yes bool)
	enter   func(text string)
	point   func(way gruid.Point)
}

// press takes a key, and reports whether it has answered the dialog.
func (d *dialog) press(key gruid.Key) (done bool) {
	switch {
	case key == gruid.KeyEscape:
		d.cancel()
		return true
	case d.confirm != nil:
		d.confirm(key == "y" || key == "Y")
		return key.In([]gruid.Key{"y", "Y", "n", "N"})
	case d.enter != nil:
		return d.edit(key)
	case d.point != nil:
		way, ok := directions[key]
		d.point(way)
		return ok || key == "."
	case d.target != nil:
		if to := d.cursor.Add(directions[key]); to.In(bounds) {
			d.cursor = to
		}
		d.target.Point = new(item.Point(d.cursor))
		return key == gruid.KeyEnter || key == "."
	case key == gruid.KeySpace || key == gruid.KeyEnter:
		d.page++
		d.cancel()
		return d.page*pageRows >= len(d.rows)
	}
	i := slices.IndexFunc(d.rows, func(r row) bool { return gruid.Key(r.key) == key })
	if i >= 0 {
		d.choose(i)
	}
	return i >= 0
}

func (d *dialog) edit(key gruid.Key) (done bool) {
	switch typed := []rune(key); {
	case key == gruid.KeyEnter:
		d.enter(string(d.input))
		return true
	case key == gruid.KeyBackspace:
		d.input = d.input[:max(len(d.input)-1, 0)]
	case len(typed) == 1 && unicode.IsGraphic(typed[0]) && len(d.input) < maxInput:
		d.input = append(d.input, typed[0])
	}
	return false
}

// A menu is the game's own [item.Prompt], for a list of rows.
type menu struct {
	item.Notice
	rows   []row
	choice int
}

func (m *menu) Decline()      { m.choice = -1 }
func (*menu) Validate() error { return nil }

// choose shows rows, and returns the index of the one that the player picks, or -1.
func (g *game) choose(title string, rows []row) int {
	prompt := &menu{Notice: own(title), rows: rows}
	g.ask(prompt)
	return prompt.choice
}

func (g *game) confirm(question string) bool {
	prompt := &event.Confirm{Notice: own(question)}
	g.ask(prompt)
	return prompt.Yes
}

func plainRows(lines []string) (rows []row) {
	for _, line := range lines {
		rows = append(rows, row{text: line})
	}
	return rows
}
