package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// A story is a tiny game: it sets each scene, and is the host that hears what happens.
type story struct {
	scene *item.Scene
	words *message.Catalogue
	says  narration
	text  strings.Builder

	happened map[notice.ID]bool
	ailing   bool
	err      error // from carrying out an event
}

// tell plays the story and returns its text.
func tell(seed int64, ruleset *rules.Ruleset, language *message.Catalogue) (string, error) {
	says := narrations[language]
	words, err := language.With(says.lines)
	if err != nil {
		return "", err
	}
	scene := item.NewScene(rng.New(uint64(seed)))
	s := &story{scene: scene, words: words, says: says, happened: map[notice.ID]bool{}}
	scene.Rules, scene.Host = ruleset, s
	scene.Hero.Role, scene.Hero.Level, scene.Hero.Int, scene.Hero.Wis = item.Wizard, 8, 18, 14
	scene.Hero.MaxHP, scene.Hero.MaxEnergy, scene.Hero.Gold = 60, 50, 120
	if err := scene.Deal(); err != nil {
		return "", err
	}
	s.narrate(says.title, ruleset.Name, seed)
	for _, chapter := range []func() error{s.study, s.cast, s.backfire, s.fire, s.lamplight} {
		s.text.WriteString("\n")
		if err := cmp.Or(chapter(), s.err); err != nil {
			return "", err
		}
	}
	return s.text.String(), nil
}

// Handle prints each event. Spells are aimed east, and any other prompt keeps its preset answer.
func (s *story) Handle(e item.Event) {
	s.happened[e.Note().ID.Family()] = true
	text := s.words.Text(s.scene, e)
	switch e := e.(type) {
	case *event.Afflict:
		s.ailing = s.ailing || !e.Who.Monster
	case *event.Confirm:
		text += " > " + s.says.yes
	case *event.PickDirection:
		e.Direction, text = &item.Point{X: 1}, text+" > "+s.says.east
	case *event.Energy:
		s.scene.Hero.Energy = e.Energy
	case *event.Zap:
		s.err = cmp.Or(s.err, spell.Walk(s.scene, e, hall))
	case *event.Explode:
		s.err = cmp.Or(s.err, fire.Explode(s.scene, e))
	case *event.PickOne:
		text += " > " + s.words.Option(e.Choice)
	}
	if text != "" {
		s.text.WriteString("    " + text + "\n")
	}
}

func (s *story) narrate(format string, args ...any) { fmt.Fprintf(&s.text, format+"\n", args...) }

func (s *story) line(it item.Item) string { return s.words.Line(s.scene, it) }

// until repeats an attempt until an event of that family has happened. In some rulesets a book
// bores its reader, a blessing is no guarantee, or a lamp falls apart.
func (s *story) until(family notice.ID, attempt func() error) error {
	clear(s.happened)
	for range 100 {
		if err := attempt(); err != nil || s.happened[family] {
			return err
		}
		s.narrate("%s", s.says.again)
	}
	return fmt.Errorf("%s never happened", family)
}

// book makes a random book with a new spell whose level is in a range.
func (s *story) book(low, high int, beatitude item.Beatitude) (*spellbook.Book, error) {
	var kinds []item.Kind
	for _, row := range s.scene.Rules.Books.Rows {
		if row.School != "" && row.Frequency > 0 && low <= row.Level && row.Level <= high && s.scene.Memory.Spell(row.Kind) == nil {
			kinds = append(kinds, row.Kind)
		}
	}
	if len(kinds) == 0 {
		return nil, errors.New("the library has run out of books")
	}
	book, err := spellbook.New(s.scene, kinds[rng.Draw(s.scene.Dice, len(kinds))])
	book.Beatitude = beatitude
	return &book, err
}

// read reads a book to its end, and returns the turns that it took.
func (s *story) read(book *spellbook.Book) (turns int, err error) {
	result, err := book.Read(s.scene)
	for turns = 1; err == nil && result.Busy; turns++ {
		result, err = book.Study(s.scene)
	}
	return turns, err
}

func (s *story) study() error {
	return s.until(notice.BookLearned, func() error {
		book, err := s.book(1, 3, item.Blessed)
		if err != nil {
			return err
		}
		book.Known.Beatitude = true
		s.narrate(s.says.goodBook, s.line(book))
		school := s.scene.Rules.Books.Find(book.Kind).School
		turns, err := s.read(book)
		if s.happened[notice.BookLearned] {
			s.narrate(s.says.studied, turns, s.words.School(school))
		}
		return err
	})
}

// hall is the map: a long room with the hero at its west end.
func hall(p item.Point) spell.Square {
	if p.X < 0 || p.X > 20 || p.Y < -1 || p.Y > 1 {
		return spell.Wall
	}
	return spell.Floor
}

func (s *story) cast() error {
	learned := s.scene.Memory.Spells[0].Kind
	s.scene.Hero.Skills = map[item.School]item.Skill{s.scene.Rules.Books.Find(learned).School: item.Basic}
	rat := item.Monster{Noun: "rat", At: item.Point{X: 4}, Is: item.Conditions{item.Seen, item.InView}, AC: 8}
	s.scene.Monsters = func(dst []item.Monster) []item.Monster { return append(dst, rat) }
	s.narrate(s.says.rat, s.words.Kind(item.Book.Of(learned)))
	err := s.until(notice.SpellWorks, func() error {
		s.scene.Hero.Energy = s.scene.Hero.MaxEnergy
		_, err := spell.Cast(s.scene, learned)
		return err
	})
	s.narrate(s.says.afterSpell, s.scene.Hero.Energy, s.scene.Hero.MaxEnergy)
	s.scene.Monsters = nil
	return err
}

func (s *story) backfire() error {
	s.ailing = false
	err := s.until(notice.BookBackfireTeleport.Family(), func() error {
		book, err := s.book(5, 7, item.Cursed)
		if err != nil {
			return err
		}
		s.narrate(s.says.cursedBook, s.line(book))
		_, err = s.read(book)
		return err
	})
	if s.ailing {
		s.narrate("%s", s.says.recovered)
	}
	return err
}

func (s *story) fire() error {
	cloak := &item.Gear{Class: item.Armor, Traits: item.Traits{item.Flammable}, State: item.State{Slot: item.Cloak}}
	potions := &item.Gear{Class: item.Potion, State: item.State{Count: 2}}
	maps := &scroll.Scroll{Kind: scroll.MagicMapping, State: item.State{Count: 3}}
	s.scene.Memory.Discover(maps.Type())
	jackal := item.Monster{Noun: "jackal", At: item.Point{X: 1}, Is: item.Conditions{item.Seen}, HP: 8, MaxHP: 8}
	s.scene.Pack = func(dst []item.Item) []item.Item { return append(dst, cloak, potions, maps) }
	s.scene.Monsters = func(dst []item.Monster) []item.Monster { return append(dst, jackal) }
	s.narrate(s.says.jackal, s.line(cloak), s.line(potions), s.line(maps))

	unknown := &scroll.Scroll{Kind: scroll.Fire}
	s.narrate(s.says.scroll, s.line(unknown))
	_, err := unknown.Read(s.scene)
	s.narrate("%s", s.says.jackalFlees)
	s.scene.Monsters = nil
	return err
}

func (s *story) lamplight() error {
	return s.until(notice.LampFilled, func() error {
		light, err := lamp.New(s.scene, lamp.Oil)
		if err != nil {
			return err
		}
		light.Beatitude = item.Uncursed
		s.narrate(s.says.lamp, s.line(&light))
		if _, err := light.Apply(s.scene); err != nil || !light.Lit {
			return err
		}
		s.narrate(s.says.later, light.Fuel)
		for light.Lit {
			if err := light.Burn(s.scene, item.InPack(), 1); err != nil {
				return err
			}
		}
		oil := item.FreshOil()
		s.scene.Memory.Discover(oil.Type())
		s.narrate(s.says.oil, s.line(oil))
		if _, err := light.Refill(s.scene, oil); err != nil {
			return err
		}
		_, err = light.Apply(s.scene)
		s.narrate(s.says.end, light.Fuel)
		return err
	})
}
