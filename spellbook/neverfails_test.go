package spellbook_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

func TestWithNeverFailsAnyHeroLearnsFromAnyBookUnharmed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rapid.SampledFrom(games).Draw(t, "rules").Clone()
		r.Books.NeverFails, r.Books.MinInt, r.Books.WarnEveryone, r.Books.DullCovers, r.Books.DustyCovers = true, 0, true, true, true
		r.Books.UnletteredRaces = rules.Set[rules.Race]{"troll"}
		for i := range r.Books.Covers {
			r.Books.Covers[i].Traits = rules.Traits{rules.Dull, variant.Dusty}
		}
		book := bookOf(
			rapid.SampledFrom([]item.Kind{spellbook.FingerOfDeath, spellbook.Knock}).Draw(t, "kind"),
			rapid.SampledFrom([]item.Beatitude{item.Cursed, item.Uncursed}).Draw(t, "beatitude"))
		hero := item.Hero{Int: 3, Wis: 3, Level: 1, Race: "troll", Is: item.Conditions{item.Studying}}
		hero.Is.Add(rapid.SliceOf(rapid.SampledFrom([]item.Condition{item.Confused, item.Hallucinating})).Draw(t, "is")...)
		g := trial.Watch(sceneOf(r, rng.New(rapid.Uint64().Draw(t, "seed")), hero))
		kind, result := book.Kind, must(book.Read(g.Scene))
		if result.Busy && rapid.Bool().Draw(t, "cursed meanwhile") {
			check(t, book.Curse(g.Scene))
		}
		for result.Busy {
			result = must(book.Study(g.Scene))
		}
		if g.Memory.Spell(kind) == nil || g.Sent(notice.BookStop) || g.Sent(notice.AskVeryDifficult) {
			t.Fatalf("the study ends with %s, and the hero has %v", result.Outcome, g.Memory.Spells)
		}
		for _, e := range g.Events {
			switch e.(type) {
			case *event.Afflict, *event.Damage, *event.Teleport, *event.Noise, *event.Adjust:
				t.Fatalf("the hero suffers %+v", e)
			}
		}
	})
}
