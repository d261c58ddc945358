package main

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func bookActions() map[string]action {
	return map[string]action{
		"book.read":      {perform: opened(on(readBook)), omit: omitDeadBookKnown},
		"book.study":     {perform: opened(move((*spellbook.Book).Study)), omit: omitDeadBookKnown},
		"book.flip":      {perform: move((*spellbook.Book).Flip)},
		"book.curse":     {perform: befall((*spellbook.Book).Curse)},
		"book.innate":    {perform: befall((*spellbook.Book).Memorize)},
		"book.cancel":    {perform: befall((*spellbook.Book).Cancel)},
		"book.wet":       {perform: on(wet)},
		"book.polymorph": {perform: on(polymorphBook)},
		"book.charge":    {perform: on(chargeBook)},
		"book.age":       {perform: func(s *stage) error { return spellbook.Age(&s.scene, 1) }},
		"book.recognise": {perform: func(s *stage) error { return spellbook.Recognize(&s.scene) }},
		"book.retention": {perform: retention},
	}
}

// opened prepares a step in which the book's cover can matter.
func opened(do step) step {
	return on(func(s *stage, _ *spellbook.Book) error {
		if err := s.dealPlainCover(); err != nil {
			return err
		}
		return do(s)
	})
}

func readBook(s *stage, b *spellbook.Book) error {
	if turns := s.given.Turns; turns != 0 {
		return s.noteResult(nethack.ReadFor(&s.scene, b, turns))
	}
	return s.noteResult(b.Read(&s.scene))
}

func omitDeadBookKnown(_ *given, then *outcome) {
	if r := then.Item.value; r != nil && r.Kind == spellbook.BookOfTheDead {
		r.Known = false
	}
}

func polymorphBook(s *stage, b *spellbook.Book) error {
	return b.Polymorph(&s.scene, s.given.How)
}

func chargeBook(s *stage, b *spellbook.Book) error {
	power := item.Beatitude(s.given.Power)
	if s.given.Power == item.Uncursed.String() {
		power = item.Uncursed
	}
	return b.Charge(&s.scene, power)
}

func retention(s *stage) error {
	rows, err := spell.Menu(&s.scene)
	if err != nil {
		return err
	}
	var bands [][2]int
	for _, row := range rows {
		bands = append(bands, [2]int{row.Retention.Low, row.Retention.High})
	}
	if bands != nil {
		s.then.Value = present(bands)
	}
	return nil
}
