package apitest_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// BenchmarkPlayedGame times what a player waits for. Each game has a new scene and shuffled looks. Its
// hero has skills and discoveries, and finds and reads 20 books and 20 scrolls. The host words every event.
func BenchmarkPlayedGame(b *testing.B) {
	b.ReportAllocs()
	var seed uint64
	var text int
	for ; b.Loop(); seed++ {
		s := item.NewScene(rng.New(seed))
		s.Host = item.HostFunc(func(e item.Event) { text += len(message.English.Text(s, e)) })
		if err := playWizard(s); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(text)/float64(seed), "text-B/op")
}

func playWizard(s *item.Scene) error {
	s.Hero.Role, s.Hero.Level, s.Hero.Int = item.Wizard, 10, 18
	s.Hero.Skills = map[item.School]item.Skill{item.Attack: item.Skilled, item.Divination: item.Basic, item.Enchantment: item.Basic}
	s.Memory.Discover(item.Book.Of("force bolt"), item.Scroll.Of("identify"), item.Scroll.Of("light"), item.Scroll.Of("teleportation"))
	if err := s.Deal(); err != nil {
		return err
	}
	var book spellbook.Book
	var paper scroll.Scroll
	s.Pack = func(dst []item.Item) []item.Item { return append(dst, &book, &paper) }
	for range 20 {
		if err := findAndRead(s, &book, &paper); err != nil {
			return err
		}
	}
	return nil
}
