package apitest_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// BenchmarkFireOnAPack shows that the cost of fire grows in step with the pack. The items are of every class.
func BenchmarkFireOnAPack(b *testing.B) {
	for _, destruction := range []variant.Destruction{variant.DestroyLimited, variant.DestroyAll} {
		for _, size := range []int{1000, 10_000} {
			b.Run(fmt.Sprintf("%s/%d", destruction, size), func(b *testing.B) { burnPack(b, destruction, size) })
		}
	}
}

func burnPack(b *testing.B, destruction variant.Destruction, size int) {
	r := rules.NetHack500()
	r.Fire.Destruction = destruction
	s := newSituation(r, play.Action{Prepare: func(w *play.World) play.Move {
		w.Pack = nil
		for range size {
			w.Pack = append(w.Pack, sample.Item(w.Dice, r))
		}
		w.Pack = sample.Arrange(w.Pack, 0)
		return play.Move{Run: func(s *item.Scene) (item.Result, error) {
			return item.Result{}, fire.HitPack(s, &event.Belongings{Strike: rules.StrikeFire, Strength: 100})
		}}
	}}, 1, true)
	s.Hero = item.NewScene(s.Dice).Hero
	b.ReportAllocs()
	for b.Loop() {
		b.StopTimer()
		s.rewind()
		b.StartTimer()
		if err := s.play(); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(s.host.events), "events/op")
}

// BenchmarkLampBurning shows that the cost does not depend on the number of turns.
func BenchmarkLampBurning(b *testing.B) {
	const plenty = 200_000_000
	for _, burn := range []struct {
		name        string
		fuel, turns int
	}{
		{"1", plenty, 1}, {"1000", plenty, 1000}, {"100000000", plenty, 100_000_000},
		{"out-in-1000", 1000, 1000}, {"out-in-100000000", 100_000_000, 100_000_000},
	} {
		b.Run(burn.name, func(b *testing.B) {
			s, l := item.NewScene(rng.New(1)), &lamp.Lamp{Kind: lamp.Oil}
			b.ReportAllocs()
			for b.Loop() {
				l.Fuel, l.Lit = burn.fuel, true
				if err := l.Burn(s, item.InPack(), burn.turns); err != nil || l.Fuel != burn.fuel-burn.turns {
					b.Fatalf("%d turns of fuel are left; error: %v", l.Fuel, err)
				}
			}
		})
	}
}

// BenchmarkGames shares its games among goroutines that have one ruleset and a scene each. With enough cores, two take
// half as long for a game as one.
func BenchmarkGames(b *testing.B) {
	r := rules.NetHack500()
	for _, host := range []string{"nil", "host"} {
		for _, goroutines := range []int{1, 2} {
			b.Run(fmt.Sprintf("%s/%d", host, goroutines), func(b *testing.B) {
				b.ReportAllocs()
				var players sync.WaitGroup
				for i := range goroutines {
					players.Add(1)
					go func() {
						defer players.Done()
						if err := playGames(r, uint64(i), (b.N+i)/goroutines, host == "host"); err != nil {
							b.Error(err)
						}
					}()
				}
				players.Wait()
			})
		}
	}
}

// playGames plays games in which a wizard with a lit lamp finds and reads 20 books and 20 scrolls.
func playGames(r *rules.Ruleset, seed uint64, games int, hosted bool) error {
	var (
		s     = item.NewScene(rng.New(seed))
		book  spellbook.Book
		paper scroll.Scroll
		light lamp.Lamp
	)
	s.Rules, s.Hero.Role, s.Hero.Int, s.Hero.At = r, item.Wizard, 18, sample.Center
	s.Pack = func(dst []item.Item) []item.Item { return append(dst, &light, &book, &paper) }
	if hosted {
		s.Host = newTally()
	}
	for range games {
		*s.Memory = item.Memory{Spells: s.Memory.Spells[:0], Discoveries: s.Memory.Discoveries[:0]}
		light = lamp.Lamp{Kind: lamp.Oil, Fuel: 1500, Lit: true}
		for range 20 {
			if err := findAndRead(s, &book, &paper); err != nil {
				return err
			}
		}
	}
	return nil
}

func findAndRead(s *item.Scene, book *spellbook.Book, paper *scroll.Scroll) (err error) {
	if *book, err = spellbook.Random(s); err != nil {
		return err
	}
	if *paper, err = scroll.Random(s); err != nil {
		return err
	}
	result, err := book.Read(s)
	for err == nil && result.Busy {
		result, err = book.Study(s)
	}
	if err != nil {
		return err
	}
	if _, err := paper.Read(s); err != nil {
		return err
	}
	return loot.Tick(s, 100)
}
