package main

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/nethack"
)

func generateActions() map[string]action {
	return map[string]action{
		"generate.item":    {perform: on(generateItem)},
		"generate.random":  {perform: generateRandom},
		"generate.stock":   {perform: generateStock},
		"generate.shuffle": {perform: shuffle},
		"generate.start":   {perform: generateKit, omit: omitKitDetails},
		"generate.gift":    {perform: generateGift},
	}
}

// noteFound adds a new item, if there is one, to the outcome, and passes its error on.
func (s *stage) noteFound(it item.Item, err error) error {
	if err == nil && it != nil {
		s.then.Item = present(recordNew(it))
	}
	return err
}

func generateItem(s *stage, wanted item.Item) error {
	if wanted.Type() == item.Book.Of("") && s.given.Place.NoNovel {
		book, err := nethack.RandomNoNovel(&s.scene)
		return s.noteFound(&book, err)
	}
	return s.noteFound(loot.New(&s.scene, wanted.Type()))
}

func generateRandom(s *stage) error {
	find, err := loot.Random(&s.scene, s.given.Place.Region)
	s.then.Value = present(find.Class)
	return s.noteFound(find.Item, err)
}

func generateStock(s *stage) error {
	find, err := loot.Stock(&s.scene, s.given.Place.Shop)
	return s.noteFound(find.Item, err)
}

func generateGift(s *stage) error {
	book, err := nethack.Gift(&s.scene)
	if book == nil {
		return err
	}
	return s.noteFound(book, err)
}

func shuffle(s *stage) error {
	err := s.scene.Deal()
	s.then.Value = present(item.Looks{Scrolls: s.scene.Looks.Scrolls, Books: s.scene.Looks.Books})
	return err
}

func generateKit(s *stage) error {
	kit, err := loot.Kit(&s.scene)
	for _, it := range kit {
		s.then.Pack = append(s.then.Pack, recordNew(it))
	}
	return err
}

func omitKitDetails(_ *given, then *outcome) {
	then.Events = nil
	for _, r := range then.Pack {
		if r != nil && r.Class != item.Marker {
			r.Known = false
		}
	}
	knows := slices.DeleteFunc(then.Hero.Knows.value, func(t string) bool { return strings.HasPrefix(t, item.Marker.Of("").String()) })
	then.Hero.Knows = optional[[]string]{knows, len(knows) > 0}
}
