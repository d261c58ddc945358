package main

import (
	"context"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
)

var casterLevels = []int{1, 5, 10, 15, 20, 25, 30}

// spellReport has a table for each thing that a spell of a ruleset's file does to hit points.
func spellReport(ctx context.Context, path string) (report, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return report{}, err
	}
	r, err := rules.Parse(data)
	if err != nil {
		return report{}, fmt.Errorf("%s: %w", path, err)
	}
	r.Casting.RollsToHit = false   // the figures are for a hit
	r.Casting.ReachesPacks = false // and nobody carries anything that could add to them
	v := &survey{ctx: ctx, rules: r}
	var tables []table
	var harmless []string
	for _, class := range r.AllClasses() {
		for _, row := range r.Rows(class) {
			if kind := class.Of(row.Kind); !r.Spell(kind).IsZero() {
				its := v.spellTables(kind)
				if tables = append(tables, its...); len(its) == 0 {
					harmless = append(harmless, kind.String())
				}
			}
		}
	}
	for i := range tables {
		tables[i].chart = chart{fmt.Sprintf("spell-%d-%s.svg", i+1, slug(tables[i].title)), (*canvas).lines}
	}
	spells := report{game: r.Name, heading: "Spells of " + r.Name, tables: tables}
	switch {
	case len(harmless) > 0:
		spells.footnote = "No damage or healing: " + strings.Join(harmless, ", ")
	case len(tables) == 0:
		spells.footnote = "No row has a spell."
	}
	return spells, v.err
}

// spellTables has those of an uncursed item, and those of a cursed or blessed one that differ.
func (v *survey) spellTables(kind item.Type) (tables []table) {
	if first := v.rules.Spell(kind); first.Range == "" && (first.Family == rules.FamilyBeam || first.Family == rules.FamilyRay) {
		first.Range = "6" // NetHack's roll is never less, and would only multiply the paths
	}
	test := newDuel(v.rules, kind)
	usual := v.byLevel(test)
	tables = slices.DeleteFunc(slices.Clone(usual), func(t table) bool { return t.peak() == 0 })
	if kind.Class != item.Book && v.rules.HasBeatitudes(kind.Class) {
		for _, test.beatitude = range []item.Beatitude{item.Cursed, item.Blessed} {
			for i, t := range v.byLevel(test) {
				if !reflect.DeepEqual(t.rows, usual[i].rows) {
					t.title += ", if " + test.beatitude.String()
					tables = append(tables, t)
				}
			}
		}
	}
	return tables
}

// byLevel returns a table for each of the measures.
func (v *survey) byLevel(test duel) []table {
	tables := make([]table, len(measures))
	for i, measure := range measures {
		tables[i] = table{title: test.String() + ": " + measure, by: "Level", columns: columnsOf(precise, "least", "mean", "most")}
	}
	sampled := false
	for _, test.level = range casterLevels {
		var d odds.Distribution[tally]
		if !sampled {
			d = v.tallies(test)
		}
		if sampled = !d.Exact(); sampled {
			d = v.sampledTallies(test)
		}
		for i := range tables {
			least, mean, most := spread(odds.Map(d, func(t tally) int { return t[i] }))
			row := row{label: strconv.Itoa(test.level), figures: []float64{least, mean, most}}
			if sampled {
				row.remark = " sampled"
			}
			tables[i].rows = append(tables[i].rows, row)
		}
	}
	for i := range tables {
		tables[i].drawRanges()
	}
	return tables
}

func (v *survey) rule(test duel) func(rng.Source) tally {
	return func(dice rng.Source) tally {
		t, _, err := test.play(v.rules, dice)
		if err != nil {
			v.note(fmt.Errorf("%v: %w", test.kind, err))
		}
		return t
	}
}

func (v *survey) tallies(test duel) odds.Distribution[tally] {
	d, err := odds.Of(v.ctx, maxPaths, v.rule(test))
	v.note(err)
	return d
}

// sampledTallies is for a spell that has too many paths.
func (v *survey) sampledTallies(test duel) odds.Distribution[tally] {
	const runs = 2000
	samples, err := odds.Sample(v.ctx, 1, runs, v.rule(test))
	v.note(err)
	return samples.Observed()
}

// drawRanges draws each row as a bar from its least to its most, with a mark at the mean. Rows that are all
// alike become one.
func (t *table) drawRanges() {
	const width = 40
	if !slices.ContainsFunc(t.rows, func(r row) bool { return !slices.Equal(r.figures, t.rows[0].figures) }) {
		t.rows, t.rows[0].label = t.rows[:1], "any"
	}
	for i, r := range t.rows {
		place := func(figure int) int { return int(r.figures[figure] / max(t.peak(), 1) * width) }
		least, mean, most := place(0), place(1), place(2)
		t.rows[i].remark = "|" + strings.Repeat(" ", least) + strings.Repeat("-", mean-least) + "o" + strings.Repeat("-", most-mean) + r.remark
	}
}

// slug makes a title fit for the name of a file.
func slug(title string) string {
	const longest = 8
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words[:min(len(words), longest)], "-")
}
