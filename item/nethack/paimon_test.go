package nethack_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook"
)

func TestPaimonLendsOnlyTheSpellOfAWieldedBook(t *testing.T) {
	for flaw, spoil := range map[string]func(*item.Scene, *spellbook.Book){
		"":           func(*item.Scene, *spellbook.Book) {},
		"unbound":    func(s *item.Scene, _ *spellbook.Book) { s.Hero.Is = nil },
		"other game": func(s *item.Scene, _ *spellbook.Book) { s.Rules = rules.NetHack500() },
		"unwielded":  func(_ *item.Scene, b *spellbook.Book) { b.Slot = "" },
		"blank":      func(_ *item.Scene, b *spellbook.Book) { b.Kind = spellbook.BlankPaper },
		"unknown":    func(_ *item.Scene, b *spellbook.Book) { b.Kind = "cookery" },
		"gone":       func(_ *item.Scene, b *spellbook.Book) { b.Gone = true },
	} {
		g, book := trial.New(t, rules.DNetHack()), spellbook.Book{Kind: spellbook.Dig, State: item.State{Slot: item.Wielded}}
		g.Hero.Is.Add(item.Paimon)
		if spoil(g.Scene, &book); nethack.Lends(g.Scene, &book) != (flaw == "") {
			t.Errorf("%q: lends is %t", flaw, flaw != "")
		}
	}
}

func TestPaimonsSealBlanksABookAndDoesNotConsumeIt(t *testing.T) {
	g, book := trial.New(t, rules.DNetHack()), spellbook.Book{Kind: spellbook.Dig, Reads: 2, Tactile: true}
	check(t, nethack.Seal(g.Scene, &book))
	if book != (spellbook.Book{Kind: spellbook.BlankPaper, Reads: 2}) || trial.Only[*event.Change](t, g).Aspect != event.AspectKind {
		t.Errorf("the book is %+v", book)
	}
}
