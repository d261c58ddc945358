package itemtest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// finicky gives a scene a host that, as real ones do, panics at a monster that the game does not have.
func finicky(s *item.Scene, monsters []item.Monster, also func(item.Event)) {
	s.Monsters = func(dst []item.Monster) []item.Monster {
		for _, m := range monsters {
			m.Pack = slices.DeleteFunc(slices.Clone(m.Pack), func(it item.Item) bool { return it.Common().Gone })
			dst = append(dst, m)
		}
		return dst
	}
	for i := range monsters {
		monsters[i].Ref = item.Ref(1000 + i)
	}
	s.Host = item.HostFunc(func(e item.Event) {
		if who := e.Note().Who; who.Monster && monsters[who.Ref-1000].At != who.At {
			panic(fmt.Sprint("no monster at ", who.At))
		}
		also(e)
	})
}

func TestAGameMayHaveItsOwnMonsters(t *testing.T) {
	trial.Slow(t)
	for name, own := range map[string]func(*item.Scene) []item.Monster{
		"renumbered": func(s *item.Scene) []item.Monster { return s.Monsters(nil) },
		"others":     func(*item.Scene) []item.Monster { return []item.Monster{{Noun: "rat", At: item.Point{X: 9, Y: 9}}} },
		"none":       func(*item.Scene) []item.Monster { return nil },
	} {
		err := itemtest.TestHost(rules.NetHack500(), func(s *item.Scene) { finicky(s, own(s), func(item.Event) {}) })
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAGamesOwnMonstersStillAct(t *testing.T) {
	err := itemtest.TestHost(rules.NetHack500(), func(s *item.Scene) {
		finicky(s, s.Monsters(nil), func(e item.Event) {
			if loss, ok := e.(*event.Lose); ok && loss.Who.Monster && loss.ID == ids.ItemUsedUp {
				panic("a bug of the game's")
			}
		})
	})
	if err == nil || !strings.Contains(err.Error(), "scroll.Scroll.Monster") {
		t.Errorf("got %v, want a fault when a monster reads", err)
	}
}

func TestAGameMayHaveItsOwnMap(t *testing.T) {
	const side = 7
	trails := 0
	err := itemtest.TestHost(rules.NetHack500(), func(s *item.Scene) {
		var level [side][side]spell.Square
		for at := range item.Circle(item.Point{X: 3, Y: 3}, 3) {
			level[at.Y][at.X] = spell.Floor
		}
		s.Hero.At = item.Point{X: 3, Y: 3}
		s.Square = func(at item.Point) spell.Square {
			if uint(at.X) >= side || uint(at.Y) >= side {
				return ""
			}
			return level[at.Y][at.X]
		}
		finicky(s, []item.Monster{{Noun: "rat", At: item.Point{X: 4, Y: 3}}}, func(e item.Event) {
			if trail, ok := e.(*event.Trail); ok && s.Square(trail.At) == spell.Floor {
				trails++
			}
		})
	})
	if err != nil || trails == 0 {
		t.Errorf("%v, after %d trails", err, trails)
	}
}
