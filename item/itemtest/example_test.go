package itemtest_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/rngtest"
	"github.com/inkwick/inkwick/spellbook"
)

// This game drops a stack at every loss, even if only one of three scrolls has been read.
func ExampleTestHost() {
	err := itemtest.TestHost(rules.NetHack500(), func(s *item.Scene) {
		pack := s.Pack(nil)
		s.Pack = func([]item.Item) []item.Item { return pack }
		s.Host = item.HostFunc(func(e item.Event) {
			if loss, ok := e.(*event.Lose); ok {
				pack = slices.DeleteFunc(pack, func(it item.Item) bool { return it == loss.Item })
			}
		})
	})
	fmt.Println(err)
	// Output:
	// scroll.Scroll.Read (scroll/taming), at *event.Lose item.used-up: the host drops a stack of which some is left
}

// This game takes the gold that a backfire costs without looking at the sign of the amount. Rapid
// finds that, and shrinks the game to the rolls that show it.
func ExampleDice() {
	// In a test, this is rapid.Check(t, ...).
	check(func(t *rapid.T) {
		s := item.NewScene(itemtest.Dice(t))
		s.Hero.Gold = 100
		s.Hero.Is.Add(item.HasGold)
		s.Host = item.HostFunc(func(e item.Event) {
			if adjust, ok := e.(*event.Adjust); ok && adjust.Stat == event.Gold {
				s.Hero.Gold -= adjust.By
			}
		})
		book := spellbook.Book{Kind: spellbook.Cancellation}
		if _, err := book.Read(s); err != nil || s.Hero.Gold > 100 {
			t.Fatalf("the hero has %d gold", s.Hero.Gold)
		}
	})
	// Output:
	// [rapid] draw d20: 0
	// [rapid] draw d7: 3
	// [rapid] draw d3: 0
	// the hero has 200 gold
}

// This game forgets that fire hurts monsters too, and takes every wound off the hero.
func ExampleMonsters() {
	// In a test, this is rapid.Check(t, ...).
	check(func(t *rapid.T) {
		s := item.NewScene(rng.New(1))
		s.Rules = itemtest.Ruleset().Draw(t, "rules")
		s.Hero = itemtest.Hero(s.Rules).Draw(t, "hero")
		pack, monsters := itemtest.Pack(s.Rules, item.Lamp).Draw(t, "pack"), itemtest.Monsters(s.Rules).Draw(t, "monsters")
		s.Pack = func([]item.Item) []item.Item { return pack }
		s.Monsters = func([]item.Monster) []item.Monster { return monsters }

		wounds := 0
		s.Host = item.HostFunc(func(e item.Event) {
			if _, ok := e.(*event.Damage); ok {
				wounds++
			}
		})
		s.Hero.Is.Add(item.FireResistant)
		if err := fire.Explode(s, &event.Explode{Notice: item.Notice{At: s.Hero.At}, Type: event.FireDamage, Damage: 6}); err != nil || wounds > 0 {
			t.Fatalf("a hero who resists fire is hurt, with %d items and %d monster", len(pack), len(monsters))
		}
	})
	// Output:
	// a hero who resists fire is hurt, with 0 items and 1 monster
}

// A fuzz target gives its bytes to dice, and the fuzzer looks for those that break the game. This one
// lets a spill of oil end the hero's blindness, since it keeps one condition and not a set.
func Example_fuzzing() {
	target := func(data []byte) {
		s := item.NewScene(rngtest.FromBytes(data))
		s.Hero.Is.Add(item.Blind)
		s.Host = item.HostFunc(func(e item.Event) {
			if affliction, ok := e.(*event.Afflict); ok {
				s.Hero.Is = item.Conditions{affliction.Status}
			}
		})
		cursed := lamp.Lamp{Kind: lamp.Oil, Fuel: 100, State: item.State{Beatitude: item.Cursed}}
		if _, err := cursed.Apply(s); err != nil || !s.Hero.Is.Has(item.Blind) {
			fmt.Printf("the hero can see after the rolls %v\n", data)
		}
	}
	for _, data := range [][]byte{{1}, {0, 1}, {0, 0}} {
		target(data)
	}
	// Output:
	// the hero can see after the rolls [0 0]
}

// check is rapid.Check for an example whose property fails: it prints the rolls and the failure of the
// shrunk case. It fixes the seed and leaves no file behind.
func check(property func(*rapid.T)) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		setting := flag.Lookup(name).Value
		defer func(was string) { _ = setting.Set(was) }(setting.String())
		_ = setting.Set(value)
	}
	rapid.Check(printer{}, property)
}

type printer struct{ rapid.TB }

func (printer) Helper()               {}
func (printer) Name() string          { return "Example" }
func (printer) Errorf(string, ...any) {}
func (printer) Failed() bool          { return false }

func (printer) Logf(format string, args ...any) {
	if line := fmt.Sprintf(format, args...); !strings.HasPrefix(line, "[rapid]") || strings.HasPrefix(line, "[rapid] draw d") {
		fmt.Println(line)
	}
}
