package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// A table is one part of the report.
type table struct {
	title   string
	by      string // what tells the rows apart
	columns []column
	rows    []row
	chart   chart
}

type column struct {
	name string
	unit unit
}

// A unit is how a column's figures are written.
type unit int

const (
	number unit = iota
	precise
	percent
)

type row struct {
	label   string
	figures []float64
	remark  string
}

func columnsOf(u unit, names ...string) (columns []column) {
	for _, name := range names {
		columns = append(columns, column{name, u})
	}
	return columns
}

func (t *table) add(label string, figures ...float64) {
	t.rows = append(t.rows, row{label: label, figures: figures})
}

// peak returns the greatest figure.
func (t *table) peak() (peak float64) {
	for _, r := range t.rows {
		peak = max(peak, slices.Max(r.figures))
	}
	return peak
}

func (u unit) format(figure float64) string {
	switch u {
	case percent:
		return number.format(100*figure) + "%"
	case precise:
		return strconv.FormatFloat(math.Round(1000*figure)/1000, 'f', -1, 64)
	}
	return strings.TrimSuffix(strconv.FormatFloat(figure, 'f', 1, 64), ".0")
}

func (t table) String() string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	line := func(cells []string, remark string) {
		_, _ = fmt.Fprintln(w, strings.TrimRight(strings.Join(cells, "\t")+"\t  "+remark, " ")) // a Builder cannot fail
	}
	heads := []string{t.by}
	for _, c := range t.columns {
		heads = append(heads, c.name)
	}
	line(heads, "")
	for _, r := range t.rows {
		cells := []string{r.label}
		for i, figure := range r.figures {
			cells = append(cells, t.columns[i].unit.format(figure))
		}
		line(cells, r.remark)
	}
	_ = w.Flush()
	return t.title + "\n" + text.String()
}
