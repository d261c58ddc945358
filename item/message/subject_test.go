package message_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

var rulesets = sync.OnceValue(func() (all []*rules.Ruleset) {
	for _, game := range rules.Names() {
		all = append(all, must(rules.Named(game)))
	}
	return all
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func oneOf[T any](s *item.Scene, choices ...T) T { return choices[s.Dice.IntN(len(choices))] }

// A playerText is marked at both ends, so that a test can find it in a message.
func playerText(t *rapid.T) string {
	return "«" + rapid.StringOfN(rapid.RuneFrom([]rune(`{}|\@%?sn aÉ火`)), 0, 8, -1).Draw(t, "text") + "»"
}

// randomScene has a hero who has named some kinds with the text, and identified others.
func randomScene(t *rapid.T, text string) *item.Scene {
	s := item.NewScene(rng.New(rapid.Uint64().Draw(t, "seed")))
	s.Rules = oneOf(s, rulesets()...)
	s.Hero.Role, s.Hero.Int, s.Hero.Gold = oneOf(s, item.Wizard, item.Priest, item.Monk), oneOf(s, 10, 18), oneOf(s, 0, 9)
	for _, c := range []item.Condition{item.Blind, item.Confused, item.Deaf, item.Hallucinating, item.WearsGloves, item.FireResistant} {
		if rng.OneIn(s.Dice, 5) {
			s.Hero.Is.Add(c)
		}
	}
	for _, class := range []item.Class{item.Book, item.Scroll, item.Lamp, item.Potion} {
		for _, row := range s.Rules.Rows(class) {
			switch s.Dice.IntN(3) {
			case 0:
				s.Memory.Discover(class.Of(row.Kind))
			case 1:
				s.Memory.Call(class.Of(row.Kind), text)
			}
		}
	}
	if err := s.Deal(); err != nil {
		t.Fatal(err)
	}
	return s
}

func randomItem(s *item.Scene, class item.Class, text string) (it item.Item) {
	kind := oneOf(s, s.Rules.Rows(class)...).Kind
	switch class {
	case item.Book:
		it = pointerTo(must(spellbook.New(s, kind)))
	case item.Scroll:
		it = pointerTo(must(scroll.New(s, kind)))
		it.Common().Count = oneOf(s, 1, 2, 5)
	case item.Lamp:
		it = pointerTo(must(lamp.New(s, kind)))
	default:
		it = pointerTo(must(marker.New(s)))
	}
	flip := func() bool { return rng.OneIn(s.Dice, 2) }
	state := it.Common()
	state.Beatitude, state.Name = oneOf(s, item.Cursed, item.Uncursed, item.Blessed), oneOf(s, "", text)
	state.Known = item.Knowledge{Look: flip(), Beatitude: flip(), Details: flip(), Proof: flip()}
	state.Erosion = item.Erosion{Burnt: s.Dice.IntN(4), Corroded: s.Dice.IntN(4), Proof: flip()}
	state.Slot, state.Greased, state.Unpaid = oneOf(s, "", item.Wielded, item.Alternate, item.Quiver), flip(), flip()
	return it
}

var classes = []item.Class{item.Book, item.Scroll, item.Lamp, item.Marker}

func TestAnEnglishLineIsTheOneThatPackageNameWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := playerText(t)
		s := randomScene(t, text)
		s.Hero.Role = item.Wizard
		for range 20 {
			it := randomItem(s, oneOf(s, classes...), text)
			if light, ok := it.(*lamp.Lamp); ok {
				light.Fuel = oneOf(s, 0, light.Fuel)
				light.Lit, light.KnownEmpty = light.Fuel > 0 && rng.OneIn(s.Dice, 2), light.Fuel == 0
			}
			got := message.English.Line(s, it)
			if want := must(name.Format(s, it)); got != want {
				t.Fatalf("got %q, want %q", got, want)
			}
			line := must(name.Describe(s, it))
			line.Letter = oneOf(s, 0, 'q')
			line.Price = name.Price{
				Tag: oneOf(s, "", name.Unpaid, name.ForSale, name.NoCharge, name.Listed), Amount: s.Dice.IntN(3), Each: rng.OneIn(s.Dice, 2),
			}
			if got, want := message.English.Format(s.Rules, line), line.Format(s.Rules); got != want {
				t.Fatalf("got %q, want %q", got, want)
			}
			line.Letter, line.Name = 0, ""
			if got := message.Chinese.Format(s.Rules, line); latin.MatchString(strings.ReplaceAll(got, text, "")) && line.Form != name.Labeled {
				t.Fatalf("%q has English in it", got)
			}
		}
	})
}

func TestGearIsNamedAsFarAsItIsKnown(t *testing.T) {
	s := sceneOf()
	all := item.Knowledge{Look: true, Beatitude: true, Details: true}
	check := func(gear *item.Gear, english, chinese string) {
		t.Helper()
		for i, want := range []string{english, chinese} {
			if got := languages[i].Line(s, gear); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
	check(&item.Gear{Class: item.Armor, Plus: 2, State: item.State{Slot: item.Cloak, Beatitude: item.Cursed}}, "a cloak", "一件斗篷")
	check(&item.Gear{Class: item.Armor, State: item.State{Slot: item.Boots, Known: all}}, "uncursed +0 boots", "一件未诅咒的+0靴子")
	check(&item.Gear{Class: item.Wand, Charges: 4, State: item.State{Known: all, Unpaid: true}},
		"an uncursed wand (0:4) (unpaid)", "一根未诅咒的魔杖（0:4）（未付款）")
	oil := item.FreshOil()
	check(oil, "a potion", "一瓶药水")
	s.Memory.Call(oil.Type(), "slick")
	check(oil, "a potion called slick", "一瓶称作“slick”的药水")
	s.Memory.Discover(oil.Type())
	check(oil, "a potion of oil", "一瓶油")
	s.Hero.Is.Add(item.Blind)
	check(oil, "a potion", "一瓶药水")
}

// Two kinds that look alike to the hero get the same words, except where a scroll tells its name or label.
func TestNoMessageGivesAKindAway(t *testing.T) {
	for _, c := range []struct {
		hero  item.Condition
		twins [2]item.Item
	}{
		{"", [2]item.Item{&lamp.Lamp{Kind: "oil lamp"}, &lamp.Lamp{Kind: "magic lamp"}}},
		{"", [2]item.Item{item.FreshOil(), &item.Gear{Class: item.Potion, Kind: item.PotionOfAmnesia}}},
		{item.Blind, [2]item.Item{&scroll.Scroll{Kind: "fire"}, &scroll.Scroll{Kind: "mail"}}},
		{item.Blind, [2]item.Item{&spellbook.Book{Kind: "dig"}, &spellbook.Book{Kind: "Book of the Dead"}}},
	} {
		s := sceneOf(c.hero)
		for _, id := range allIDs(t) {
			for _, language := range languages {
				a, b := language.Text(s, &item.Notice{ID: id, Item: c.twins[0]}), language.Text(s, &item.Notice{ID: id, Item: c.twins[1]})
				if a != b && id != ids.ScrollAnnounce && id != ids.ScrollMonsterReadsHeard {
					t.Errorf("%s: %q or %q", id, a, b)
				}
			}
		}
	}
}

// play takes one random action with new items.
func play(s *item.Scene, text string) (err error) {
	book := randomItem(s, item.Book, text).(*spellbook.Book)
	paper := randomItem(s, item.Scroll, text).(*scroll.Scroll)
	light := randomItem(s, item.Lamp, text).(*lamp.Lamp)
	pen := randomItem(s, item.Marker, text).(*marker.Marker)
	pack := []item.Item{
		book, paper, light, pen, item.FreshOil(),
		&item.Gear{Class: item.Armor, Plus: oneOf(s, 0, 5), Traits: item.Traits{item.Flammable}, State: item.State{Slot: item.Gloves}},
	}
	monster := item.Monster{
		Noun: "gnome", At: item.Point{X: 1}, HP: 1, MaxHP: 9, Is: item.Conditions{oneOf(s, item.Seen, item.InLine)},
		Pack: []item.Item{randomItem(s, item.Scroll, text)},
	}
	pile := []item.Item{randomItem(s, item.Scroll, text), randomItem(s, item.Book, text)}
	s.Pack = func([]item.Item) []item.Item { return pack }
	s.Monsters = func([]item.Monster) []item.Monster { return []item.Monster{monster} }
	s.Floor = func([]item.Item, item.Point) []item.Item { return pile }

	var result item.Result
	switch s.Dice.IntN(16) {
	case 0, 1:
		for result, err = book.Read(s); result.Busy && err == nil; {
			result, err = book.Study(s)
		}
	case 2:
		_, err = oneOf(s, book.Flip, light.Apply, light.Rub, light.Tip)(s)
	case 3:
		_, err = light.Refill(s, pack[4])
	case 4:
		site := oneOf(s, item.InPack(), item.OnFloor(monster.At, true), item.HeldBy(&monster))
		if err = light.Ignite(s, site); err == nil {
			err = light.Burn(s, site, 2000)
		}
	case 5:
		paper.Kind = oneOf(s, paper.Kind, "blank paper")
		_, err = oneOf(s, book.Write, paper.Write)(s, pen)
	case 6:
		err = oneOf(s, book.Wet, paper.Wet)(s, item.Dipped)
	case 7:
		err = fire.Explode(s, &event.Explode{Type: event.FireDamage, Damage: 20, Blameless: true})
	case 8:
		_, err = monster.Pack[0].(*scroll.Scroll).MonsterRead(s, &monster)
	case 9, 10, 11, 12:
		if book.Memorize(s) == nil {
			s.Hero.Level, s.Hero.Str, s.Hero.Energy, s.Hero.MaxEnergy = 30, 18, oneOf(s, 0, 99, 99, 99), 99
			s.Memory.Spell(book.Kind).Turns = oneOf(s, 0, 50, 900, 20000)
			_, err = spell.Cast(s, book.Kind)
		}
	default:
		_, err = paper.Read(s)
	}
	return err
}

func TestEveryEventOfRandomPlayIsASentenceWhateverThePlayerTypes(t *testing.T) {
	offered := map[string]bool{}
	rapid.Check(t, func(t *rapid.T) {
		text := playerText(t)
		s := randomScene(t, text)
		s.Host = item.HostFunc(func(e item.Event) {
			switch e := e.(type) {
			case *event.Text:
				e.Answer = oneOf(s, strings.ReplaceAll(text, " ", ""), "light", "ZELGO MER")
			case *event.Species:
				e.Matches = []event.Breed{{Name: "gnome", Is: event.BreedTraits{oneOf(s, event.Protected, event.Genocided, event.Human)}}}
			case *event.PickDirection:
				e.Direction = &item.Point{X: oneOf(s, 0, 1, 1)}
			case *event.Find:
				e.Found = oneOf(s, event.Elsewhere, event.Here, event.Nowhere)
			}
			for _, c := range languages {
				words := strings.NewReplacer(text, "名", strings.ReplaceAll(text, " ", ""), "名").Replace(c.Text(s, e))
				if strings.ContainsAny(words, "«»") {
					t.Fatalf("%s has changed the player's %q: %q", e.Note().ID, text, words)
				}
				checkSentence(t, c, e.Note().ID, words, true)
			}
			checkArguments(t, e, offered)
			if zap, ok := e.(*event.Zap); ok {
				if err := spell.Walk(s, zap, room); err != nil {
					t.Fatal(err)
				}
			}
		})
		for range 15 {
			if err := play(s, text); err != nil && !errors.Is(err, errors.ErrUnsupported) {
				t.Fatal(err)
			}
		}
	})
}

// checkArguments checks that a game's own line for an event may use the arguments that it carries.
func checkArguments(t *rapid.T, e item.Event, checked map[string]bool) {
	n := e.Note()
	_, lose := e.(*event.Lose)
	// An event that items share with spells, such as damage, is about a spell only some of the time.
	shared := n.Item == nil && n.About.Class == item.Book && !strings.HasPrefix(string(n.ID), "spell.")
	carried := map[string]bool{"{n}": n.N != 0 && !lose, "{about}": n.About != item.Type{} && !shared, "{word}": n.Word != ""}
	for _, placeholder := range slices.Sorted(maps.Keys(carried)) {
		if key := string(n.ID) + placeholder; carried[placeholder] && n.ID.Family() != "query" && !checked[key] {
			if _, err := message.New("x", message.Lines{n.ID: placeholder}, message.English); err != nil {
				t.Fatal(err)
			}
			checked[key] = true
		}
	}
}

func pointerTo[T any](value T) *T { return &value }

func room(at item.Point) spell.Square {
	if at.Moves(item.Point{}) > 3 {
		return spell.Wall
	}
	return spell.Floor
}
