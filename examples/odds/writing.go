package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// write asks for a kind on blank paper of its class, and reports success.
func write(s *item.Scene, pen marker.Marker, kind item.Type) (bool, error) {
	s.Host = item.HostFunc(func(e item.Event) {
		if ask, ok := e.(*event.Text); ok {
			ask.Answer = string(kind.Kind)
		}
	})
	seen := item.State{Known: item.Knowledge{Look: true}}
	writeOn := (&scroll.Scroll{Kind: s.Rules.Scrolls.Blank(), State: seen}).Write
	if kind.Class == item.Book {
		writeOn = (&spellbook.Book{Kind: s.Rules.Books.Blank(), State: seen}).Write
	}
	result, err := writeOn(s, &pen)
	return result.Made != nil, err
}

// A price is a range of ink, with the names of all that costs so much and a kind to stand for them.
type price struct {
	most   int
	sample item.Type
	names  []string
}

// prices returns what can be written, by its least cost.
func (v *survey) prices() map[int]price {
	prices := map[int]price{}
	list := func(kind item.Type, name string) {
		if least, most := marker.Cost(v.rules, kind); least > 0 {
			prices[least] = price{most, kind, append(prices[least].names, name)}
		}
	}
	for _, row := range v.rules.Scrolls.Rows {
		list(item.Scroll.Of(row.Kind), string(row.Kind))
	}
	for _, row := range v.plainBooks() {
		list(item.Book.Of(row.Kind), fmt.Sprint("books of level ", row.Level))
	}
	return prices
}

func (v *survey) ink() table {
	t := table{title: "Writing a known kind: its ink, and the chance that so many charges suffice", by: "Ink"}
	charges, prices := []int{10, 20, 30, 50}, v.prices()
	for _, n := range charges {
		t.columns = append(t.columns, column{strconv.Itoa(n), percent})
	}
	for _, least := range slices.Sorted(maps.Keys(prices)) {
		p := prices[least]
		r := row{label: fmt.Sprint(least, " to ", p.most), remark: strings.Join(p.names, ", ")}
		for _, n := range charges {
			r.figures = append(r.figures, v.chance(item.Hero{}, func(s *item.Scene) (bool, error) {
				s.Memory.Discover(p.sample)
				return write(s, marker.Marker{Charges: n}, p.sample)
			}))
		}
		t.rows = append(t.rows, r)
	}
	return t
}

func (v *survey) writingByLuck() table {
	t := table{
		title: "Writing an unknown kind with ink to spare", by: "Luck", chart: chart{"odds-writing.svg", (*canvas).lines},
		columns: columnsOf(percent, "scroll", "wizard's scroll", "wizard's book"),
	}
	for luck := -3; luck <= 13; luck++ {
		try := func(role item.Role, kind item.Type) float64 {
			return v.chance(item.Hero{Role: role, Luck: luck}, func(s *item.Scene) (bool, error) {
				return write(s, marker.Marker{Charges: 99}, kind)
			})
		}
		fire, forceBolt := item.Scroll.Of(scroll.Fire), item.Book.Of(spellbook.ForceBolt)
		t.add(strconv.Itoa(luck), try(item.Valkyrie, fire), try(item.Wizard, fire), try(item.Wizard, forceBolt))
	}
	return t
}
