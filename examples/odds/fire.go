package main

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func (v *survey) fire() table {
	t := table{
		title: "A scroll of fire that goes off on its reader", by: "Scroll",
		columns: append(columnsOf(number, "least damage", "mean", "most"), column{"a carried book burns", percent}),
	}
	hero := item.Hero{Int: 10, Level: 1}
	for _, beatitude := range beatitudes {
		read := func(s *item.Scene, carried ...item.Item) error {
			pack := append(leathers(), carried...)
			s.Pack = func([]item.Item) []item.Item { return pack }
			_, err := (&scroll.Scroll{Kind: scroll.Fire, State: item.State{Beatitude: beatitude}}).Read(s)
			return err
		}
		least, mean, most := spread(walk(v, hero, func(s *item.Scene) (hp int, err error) {
			s.Host = wounds(&hp)
			err = read(s)
			return hp, err
		}))
		burns := v.chance(hero, func(s *item.Scene) (bool, error) {
			book := spellbook.Book{Kind: spellbook.ForceBolt}
			err := read(s, &book)
			return book.Gone, err
		})
		t.add(beatitude.String(), least, mean, most, burns)
	}
	return t
}

// leathers changes none of the figures, but makes them exact: fire rolls until it finds a piece to
// scorch, and with these on it does so at once.
func leathers() (worn []item.Item) {
	for _, slot := range []item.Slot{item.Helmet, item.Shield, item.Gloves, item.Boots} {
		worn = append(worn, &item.Gear{Class: item.Armor, State: item.State{Slot: slot}, Traits: item.Traits{item.Flammable}})
	}
	return worn
}
