package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/spellbook"
)

// plainBooks returns a spellbook of each level that anyone may read.
func (v *survey) plainBooks() (books []*rules.BookRow) {
	for i := range v.rules.Books.Rows {
		if row := &v.rules.Books.Rows[i]; row.Use == rules.SpellBook && row.Race == "" {
			books = append(books, row)
		}
	}
	slices.SortStableFunc(books, func(a, b *rules.BookRow) int { return a.Level - b.Level })
	return slices.CompactFunc(books, func(a, b *rules.BookRow) bool { return a.Level == b.Level })
}

func (v *survey) readingByInt() table {
	t := v.reading("Understanding an uncursed book, by its level, as a new hero", "Intelligence",
		[]int{4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24}, func(n int) item.Hero { return item.Hero{Int: n, Level: 1} })
	t.chart = chart{"odds-reading.svg", (*canvas).lines}
	return t
}

func (v *survey) readingByLevel() table {
	return v.reading("The same with intelligence 14, as the hero gains experience", "Hero's level",
		[]int{1, 6, 10, 14, 18, 22, 26, 30}, func(n int) item.Hero { return item.Hero{Int: 14, Level: n} })
}

func (v *survey) reading(title, by string, steps []int, hero func(int) item.Hero) table {
	t, books := table{title: title, by: by}, v.plainBooks()
	for _, book := range books {
		t.columns = append(t.columns, column{fmt.Sprint("level ", book.Level), percent})
	}
	for _, step := range steps {
		var chances []float64
		for _, book := range books {
			chances = append(chances, v.chance(hero(step), func(s *item.Scene) (bool, error) {
				result, err := (&spellbook.Book{Kind: book.Kind}).Read(s)
				return result.Busy || len(s.Memory.Spells) > 0, err
			}))
		}
		t.add(strconv.Itoa(step), chances...)
	}
	return t
}

// A mishap is what a reading does to the hero and the book.
type mishap struct {
	backfire string
	hp       int
	lost     bool
}

// mishaps returns the odds among the readings that fail.
func (v *survey) mishaps(kind item.Kind) odds.Distribution[mishap] {
	all := walk(v, item.Hero{Int: v.rules.Books.MinInt}, func(s *item.Scene) (m mishap, err error) {
		s.Host = wounds(&m.hp)
		book := spellbook.Book{Kind: kind}
		result, err := book.Read(s)
		if family, how, _ := strings.Cut(string(result.Outcome), "/"); notice.ID(family) == notice.BookBackfireBlind.Family() {
			m.backfire, m.lost = how, book.Gone
		}
		return m, err
	})
	failed, err := all.Given(func(m mishap) bool { return m.backfire != "" })
	v.note(err)
	return failed
}

// wounds returns a host that adds up all damage.
func wounds(hp *int) item.Host {
	return item.HostFunc(func(e item.Event) {
		if wound, ok := e.(*event.Damage); ok {
			*hp += wound.HP
		}
	})
}

func (v *survey) failures() (backfires, costs table) {
	backfires = table{title: "How a failed reading backfires", by: "Book level", chart: chart{"odds-backfires.svg", (*canvas).stacks}}
	costs = table{
		title: "What a failed reading costs an unprotected hero", by: "Book level",
		columns: append(columnsOf(number, "mean damage", "worst damage"), column{"book lost", percent}),
	}
	var byLevel []odds.Distribution[string]
	for _, book := range v.plainBooks() {
		d, level := v.mishaps(book.Kind), strconv.Itoa(book.Level)
		_, mean, worst := spread(odds.Map(d, func(m mishap) int { return m.hp }))
		costs.add(level, mean, worst, share(odds.Map(d, func(m mishap) bool { return m.lost }), true))

		ways := odds.Map(d, func(m mishap) string { return m.backfire })
		for way := range ways.All() {
			if c := (column{way, percent}); !slices.Contains(backfires.columns, c) {
				backfires.columns = append(backfires.columns, c)
			}
		}
		backfires.add(level)
		byLevel = append(byLevel, ways)
	}
	for i, ways := range byLevel {
		for _, c := range backfires.columns {
			backfires.rows[i].figures = append(backfires.rows[i].figures, share(ways, c.name))
		}
	}
	return backfires, costs
}
