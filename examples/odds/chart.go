package main

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"slices"
	"strings"
)

// A chart is a picture of a table. Rows run along the bottom, and each column has a color.
type chart struct {
	file string
	draw func(*canvas)
}

// The picture, and the plot inside it, in pixels.
const (
	width, height            = 740, 360
	left, right, top, bottom = 56, 580, 48, 304
)

// colors stay apart for most kinds of color blindness.
var colors = []string{"#332288", "#88ccee", "#44aa99", "#117733", "#ddcc77", "#cc6677", "#882255", "#999933", "#aa4499"}

type canvas struct {
	bytes.Buffer
	table table
	scale float64 // the figure at the top of the plot
}

func (t table) svg(game string) []byte {
	c := canvas{table: t, scale: 1}
	if t.columns[0].unit != percent {
		c.scale = 4 * max(math.Ceil(t.peak()/4), 1) // so that each line of the grid is at a whole number
	}
	title := html.EscapeString(t.title + " (" + game + ")")
	c.tag(`svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-size="13" fill="#222"`, width, height)
	c.tag(`title>%s</title`, title)
	c.tag(`rect width="100%%" height="100%%" fill="#fff"/`)
	c.tag(`text x="%d" y="26" font-size="15" font-weight="bold">%s</text`, left, title)
	c.axes()
	t.chart.draw(&c)
	for i, column := range t.columns {
		c.tag(`rect x="%d" y="%d" width="12" height="12" fill="%s"/`, right+14, top+22*i, color(i))
		c.label(right+32, top+22*i+11, "start", column.name)
	}
	c.tag("/svg")
	return c.Bytes()
}

func (c *canvas) axes() {
	for _, share := range []float64{0, 0.25, 0.5, 0.75, 1} {
		figure := share * c.scale
		c.tag(`path d="M%d %dH%d" stroke="#ddd"/`, left, c.y(figure), right)
		c.label(left-8, c.y(figure)+4, "end", c.table.columns[0].unit.format(figure))
	}
	for i, r := range c.table.rows {
		c.label(c.x(i), bottom+20, "middle", r.label)
	}
	c.label((left+right)/2, bottom+44, "middle", c.table.by)
}

// lines draws a line for each column. One that would hide another is dashed.
func (c *canvas) lines() {
	for i := range c.table.columns {
		var points []string
		for j, r := range c.table.rows {
			points = append(points, fmt.Sprint(c.x(j), ",", c.y(r.figures[i])))
		}
		if len(points) == 1 { // a single row holds for the whole width
			at := c.y(c.table.rows[0].figures[i])
			points = []string{fmt.Sprint(left, ",", at), fmt.Sprint(right, ",", at)}
		}
		dashes := "none"
		if c.repeats(i) {
			dashes = "7"
		}
		c.tag(`polyline points="%s" fill="none" stroke="%s" stroke-width="3" stroke-dasharray="%s"/`, strings.Join(points, " "), color(i), dashes)
	}
}

// repeats reports whether a column has the same figures as an earlier one.
func (c *canvas) repeats(column int) bool {
	for earlier := range column {
		if !slices.ContainsFunc(c.table.rows, func(r row) bool { return r.figures[earlier] != r.figures[column] }) {
			return true
		}
	}
	return false
}

// stacks draws a bar for each row, with its columns from the top down as in the legend.
func (c *canvas) stacks() {
	half := (right - left) / len(c.table.rows) / 3
	for j, r := range c.table.rows {
		rest := 1.0
		for i, chance := range r.figures {
			if chance > 0 {
				c.tag(`rect x="%d" y="%d" width="%d" height="%d" fill="%s" stroke="#fff"/`, c.x(j)-half, c.y(rest), 2*half, c.y(rest-chance)-c.y(rest), color(i))
			}
			rest -= chance
		}
	}
}

func (c *canvas) tag(format string, args ...any) {
	c.WriteString("<" + fmt.Sprintf(format, args...) + ">\n")
}

func (c *canvas) label(x, y int, anchor, text string) {
	c.tag(`text x="%d" y="%d" text-anchor="%s">%s</text`, x, y, anchor, html.EscapeString(text))
}

func (c *canvas) x(row int) int { return left + (right-left)*(2*row+1)/(2*len(c.table.rows)) }

func (c *canvas) y(figure float64) int { return bottom - int(math.Round(figure/c.scale*(bottom-top))) }

func color(column int) string { return colors[column%len(colors)] }
