package nethack_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook"
)

func TestAnImpossibleArgumentIsNamed(t *testing.T) {
	s, book := sceneOf(rules.NetHack343(), item.Wizard), &spellbook.Book{Kind: spellbook.BlankPaper}
	s.Rules.Books.Charged, s.Rules.Books.Warded, s.Rules.Books.MonstersStudy = true, true, variant.MonstersStudySafely
	trial.Script(t, s)
	wantError(t, failure(nethack.From(s, "attic", nethack.Setting{})), item.ErrInvalid, "attic")
	wantError(t, failure(nethack.From(s, nethack.MonsterDefense, nethack.Setting{})), item.ErrInvalid, "nil monster")
	wantError(t, failure(nethack.From(s, nethack.Statue, nethack.Setting{Difficulty: -1})), item.ErrInvalid, "difficulty -1")
	wantError(t, failure(nethack.Sacrifice(s, new(nethack.Streak))), item.ErrUnsupported, "wizard")
	wantError(t, failure(nethack.Sacrifice(s, nil)), item.ErrInvalid, "nil streak")
	wantError(t, failure(nethack.Gift(nil)), item.ErrInvalid, "nil scene")
	wantError(t, failure(nethack.From(nil, "", nethack.Setting{})), item.ErrInvalid, "nil scene")
	wantError(t, failure(nethack.RandomNoNovel(nil)), item.ErrInvalid, "nil scene")
	wantError(t, failure(nethack.ReadFor(s, book, 1)), item.ErrInvalid, "1 turns")
	wantError(t, failure(nethack.Teach(s, book, nethack.Pupil{})), item.ErrInvalid, "nil monster")
	wantError(t, failure(nethack.Teach(s, book, nethack.Pupil{Monster: mage(), Turns: -2})), item.ErrInvalid, "-2 turns")
	wantError(t, nethack.Seal(s, book), item.ErrUnknownKind, "no spell")
}

func TestAVariantsVerbNeedsItsSettingAndASoundBook(t *testing.T) {
	for mechanic, verb := range map[string]func(*item.Scene, *spellbook.Book) error{
		"long study": func(s *item.Scene, b *spellbook.Book) error { return failure(nethack.ReadFor(s, b, 50)) },
		"seals":      nethack.Seal,
		"monsters that study": func(s *item.Scene, b *spellbook.Book) error {
			return failure(nethack.Teach(s, b, nethack.Pupil{Monster: mage()}))
		},
	} {
		g, book := trial.New(t, rules.NetHack500()), spellbook.Book{Kind: spellbook.Dig}
		wantError(t, verb(g.Scene, &book), item.ErrUnsupported, mechanic)
		wantError(t, verb(g.Scene, nil), item.ErrInvalid, "nil item")
		wantError(t, verb(g.Scene, &spellbook.Book{Kind: "cookery"}), item.ErrUnknownKind, "cookery")
		wantError(t, verb(g.Scene, &spellbook.Book{Kind: spellbook.Dig, State: item.State{Gone: true}}), item.ErrGone, "dig")
		if book != (spellbook.Book{Kind: spellbook.Dig}) || len(g.Events) > 0 {
			t.Errorf("%s: the book is %+v after %d events", mechanic, book, len(g.Events))
		}
	}
}

func TestThereIsNoRandomBookWithoutFrequencies(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Wizard)
	for _, row := range s.Rules.Rows(item.Book) {
		row.Frequency = 0
	}
	wantError(t, failure(nethack.RandomNoNovel(s)), item.ErrUnsupported, "random books")
}
