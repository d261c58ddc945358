package main

import (
	"fmt"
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

func (u unit) format(figure float64) string {
	if u == percent {
		return number.format(100*figure) + "%"
	}
	return strings.TrimSuffix(strconv.FormatFloat(figure, 'f', 1, 64), ".0")
}

func (t table) String() string {
	cells := t.by + "\t"
	for _, c := range t.columns {
		cells += c.name + "\t"
	}
	for _, r := range t.rows {
		cells += "\n" + r.label + "\t"
		for i, figure := range r.figures {
			cells += t.columns[i].unit.format(figure) + "\t"
		}
		if r.remark != "" {
			cells += "  " + r.remark
		}
	}
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	_, _ = fmt.Fprintf(w, "%s\n%s\n", t.title, cells) // writing to a Builder cannot fail
	_ = w.Flush()
	return text.String()
}
