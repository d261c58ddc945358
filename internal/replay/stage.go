package main

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// A stage is the little game in which one case is played. It is its scene's host.
type stage struct {
	scene item.Scene
	given *given
	then  outcome
	watch func(item.Event) // may be nil

	item, tool  item.Item // nil if the case has none
	pack, floor list
	monsters    []item.Monster
	loads       []list // the monsters' packs

	// carried is what the hero has besides the listed pack.
	carried []item.Item

	remembered memoryRecord // before the action
	answers    []answer     // those that are left
	unanswered error        // the first prompt that the case had no answer to
}

func newStage(r *rules.Ruleset, dice rng.Source, g *given) (*stage, error) {
	s := &stage{given: g, answers: g.Answers}
	s.scene = item.Scene{
		Rules: r, Dice: dice, Host: s,
		Hero: g.Hero.hero(), Memory: g.Hero.memory(), Place: item.Place{Region: g.Place.Region, Is: g.Place.Is},
		Pack:     func(dst []item.Item) []item.Item { return append(append(dst, s.carried...), s.pack.items...) },
		Monsters: func([]item.Monster) []item.Monster { return s.monsters },
		Floor:    s.pile,
	}
	if g.Item != nil {
		s.item = g.Item.build()
	}
	if g.Tool != nil {
		s.tool = g.Tool.build()
	}
	if book, ok := s.item.(*spellbook.Book); ok && g.Hero.Study != nil && g.Hero.Study.Book == sameBook {
		book.Ticket = givenTicket
	}
	s.remembered = s.memory()
	if err := s.fillLists(); err != nil {
		return nil, err
	}
	return s, s.dealLook()
}

func (s *stage) fillLists() (err error) {
	if s.pack, err = newList(s.given.Pack); err != nil {
		return err
	}
	if s.floor, err = newList(s.given.Floor); err != nil {
		return err
	}
	if slices.ContainsFunc(s.given.Floor, func(r *itemRecord) bool { return r.At == nil }) {
		return fmt.Errorf("%w: an item on the floor has no square", item.ErrInvalid)
	}
	for i, r := range s.given.Monsters {
		load, err := newList(r.Pack)
		if err != nil {
			return err
		}
		s.loads, s.monsters = append(s.loads, load), append(s.monsters, r.build(i, load))
	}
	return nil
}

func (s *stage) pile(dst []item.Item, at item.Point) []item.Item {
	for i, r := range s.floor.records {
		if r.At.point() == at {
			dst = append(dst, s.floor.items[i])
		}
	}
	return dst
}

func (s *stage) memory() memoryRecord {
	book, ok := s.item.(*spellbook.Book)
	return recordMemory(s.scene.Memory, ok && book.Bookmarked(s.scene.Memory))
}

// noteState adds the state after the action to the outcome, except where the action has
// put something that it made.
func (s *stage) noteState() {
	g, then := s.given, &s.then
	if s.item != nil && then.Item.IsZero() {
		then.Item = present(g.Item.update(s.item))
	}
	if s.tool != nil {
		then.Tool = present(g.Tool.update(s.tool))
	}
	then.Pack = append(then.Pack, s.pack.now()...)
	then.Floor = s.floor.now()
	then.Monsters = slices.Clone(g.Monsters)
	for i, load := range s.loads {
		then.Monsters[i].Pack = load.now()
	}
	then.Hero = s.memory().since(s.remembered)
}

// dropUnchanged takes out of the outcome the lists that are as they were given.
func (s *stage) dropUnchanged() {
	g, then := s.given, &s.then
	then.Pack = changed(g.Pack, then.Pack).value
	then.Floor = changed(g.Floor, then.Floor).value
	then.Monsters = changed(g.Monsters, then.Monsters).value
}

// noteResult adds how one of the hero's actions ended to the outcome, and passes its error on.
func (s *stage) noteResult(result item.Result, err error) error {
	s.then.Time, s.then.Busy = result.Time, result.Busy
	if result.Made != nil {
		s.then.Made = recordNew(result.Made)
	}
	return err
}
