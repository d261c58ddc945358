package spellbook_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

var (
	// versions are the built-in games and the two old ones that are only switches.
	versions = append(trial.Rulesets(), nethack323())

	anyBeatitude = rapid.SampledFrom([]item.Beatitude{item.Uncursed, item.Blessed, item.Cursed})

	// anyConditions are a few of those that books read.
	anyConditions = rapid.SliceOfN(rapid.SampledFrom([]item.Condition{
		item.WearsLenses, item.Confused, item.Blind, item.Deaf, item.Hallucinating, item.Underwater, item.Studying,
		item.WearsGloves, item.MagicResistant, item.PoisonResistant, item.PoisonImmune, item.SleepResistant,
		item.HalfPhysical, item.FreeAction, item.Babbling, item.Illiterate, item.Paimon,
	}), 0, 2)
)

// anyGame draws a ruleset, a deal of covers and a hero in good health.
func anyGame(t *rapid.T) *trial.Game {
	index := rapid.IntRange(0, len(versions)-1).Draw(t, "ruleset")
	g := trial.Watch(sceneOf(versions[index], rng.New(rapid.Uint64().Draw(t, "seed")), item.Hero{
		Role:  rapid.SampledFrom([]item.Role{item.Wizard, item.Valkyrie, item.Caveman}).Draw(t, "role"),
		Level: rapid.IntRange(1, 30).Draw(t, "level"),
		Int:   25 - rapid.IntRange(0, 22).Draw(t, "Int below 25"),
		Wis:   rapid.IntRange(3, 25).Draw(t, "Wis"),
		Luck:  rapid.IntRange(-13, 13).Draw(t, "luck"),
	}))
	t.Log(g.Rules.Name)
	check(t, g.Deal())
	return g
}

// anySpell draws a spell that a hero of any race can learn.
func anySpell(t *rapid.T, r *rules.Ruleset) item.Kind {
	var kinds []item.Kind
	for _, row := range r.Books.Rows {
		if row.Use == rules.SpellBook && row.Race == "" {
			kinds = append(kinds, row.Kind)
		}
	}
	return rapid.SampledFrom(kinds).Draw(t, "spell")
}

func anyBook(t *rapid.T, r *rules.Ruleset) *spellbook.Book {
	row := len(r.Books.Rows) - 1 - rapid.IntRange(0, len(r.Books.Rows)-1).Draw(t, "row from the end")
	book := must(spellbook.New(sceneOf(r, rng.New(rapid.Uint64().Draw(t, "book")), item.Hero{}), r.Books.Rows[row].Kind))
	book.Beatitude, book.Reads = anyBeatitude.Draw(t, "beatitude"), rapid.IntRange(0, 4).Draw(t, "reads")
	book.Unpaid, book.Greased = rapid.Bool().Draw(t, "unpaid"), rapid.IntRange(0, 4).Draw(t, "grease") == 4
	return &book
}

// fates are the actions, and what else can befall a book.
var fates = func() map[string]action {
	all := map[string]action{
		"ReadThrough": func(b *spellbook.Book, s *item.Scene) error { readThrough(s, b); return nil },
		"Burn": func(_ *spellbook.Book, s *item.Scene) error {
			return fire.HitPack(s, &event.Belongings{Strike: rules.StrikeFire, Strength: 5})
		},
		"Age": func(_ *spellbook.Book, s *item.Scene) error { return spellbook.Age(s, 9500) },
	}
	maps.Copy(all, actions)
	return all
}()

// A life is what befalls one book after another.
type life struct {
	*trial.Game
	book *spellbook.Book
}

// step makes a move of an action, and checks what holds after any.
func (l *life) step(name string, do action) func(*rapid.T) {
	return func(t *rapid.T) {
		if l.book.Gone {
			l.book = anyBook(t, l.Rules)
		}
		l.Carried, l.Events = []item.Item{l.book}, nil
		before, memory := *l.book, l.Memory.Clone()
		err := do(l.book, l.Scene)
		spellless := errors.Is(err, item.ErrUnknownKind) && l.Rules.Books.Find(before.Kind).Use != rules.SpellBook
		if !spellless && !errors.Is(err, item.ErrUnsupported) {
			check(t, err)
		}
		l.checkBook(t, name, before)
		l.checkMemory(t, name, memory)
	}
}

func (l *life) checkBook(t *rapid.T, name string, before spellbook.Book) {
	check(t, l.book.Validate(l.Rules))
	losses, blank := len(trial.All[*event.Lose](l.Game)), l.Rules.Books.Blank()
	switch after := *l.book; {
	case after.Gone != (losses == 1) || losses > 1:
		t.Fatalf("the book is lost %d times and gone: %t", losses, after.Gone)
	case after != before && losses+len(trial.All[*event.Change](l.Game)) == 0:
		t.Fatalf("%+v became %+v without an event", before, after)
	case after.Gone && after.Bookmarked(l.Memory):
		t.Fatal("the bookmark has outlived its book")
	case after.Kind != before.Kind && after.Kind != blank && name != "Polymorph":
		t.Fatalf("%s turned %s into %s", name, before.Kind, after.Kind)
	case before.Kind == spellbook.BookOfTheDead && (after.Gone || after.Kind != before.Kind):
		t.Fatalf("%s harmed the Book of the Dead", name)
	}
}

func (l *life) checkMemory(t *rapid.T, name string, before *item.Memory) {
	check(t, l.Memory.Validate(l.Rules))
	teaches := slices.Contains([]string{"Read", "ReadFor", "Study", "ReadThrough", "Memorize"}, name)
	if !teaches && len(l.Memory.Spells) != len(before.Spells) {
		t.Fatalf("%s changed the spells from %v to %v", name, before.Spells, l.Memory.Spells)
	}
	for _, was := range before.Spells {
		if now := l.Memory.Spell(was.Kind); now == nil || now.Turns > was.Turns && !teaches {
			t.Fatalf("%s changed %v to %v", name, was, now)
		}
	}
	if told := len(before.Discoveries) + count(l.IDs(), ids.Discover); len(l.Memory.Discoveries) != told {
		t.Fatalf("%d kinds are identified, but the host knows of %d", len(l.Memory.Discoveries), told)
	}
}

func count(ids []notice.ID, id notice.ID) int {
	return len(ids) - len(slices.DeleteFunc(ids, func(other notice.ID) bool { return other == id }))
}

// Through all that can befall it, a book stays possible, changes only with an event, is lost at most
// once and takes its bookmark along. Only reading improves a spell, and none is ever struck off.
func TestABooksLife(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := life{Game: anyGame(t)}
		l.book = anyBook(t, l.Rules)
		l.Reply = func(e item.Event) {
			switch e := e.(type) {
			case *event.Confirm:
				e.Yes = !rng.OneIn(l.Dice, 4)
			case *event.PickOne:
				e.Choice = e.Options[l.Dice.IntN(len(e.Options))]
			case *event.Text:
				e.Answer = string(spellbook.Knock)
			}
		}
		moves := map[string]func(*rapid.T){
			"Fare":    func(t *rapid.T) { l.Hero.Is = anyConditions.Draw(t, "conditions") },
			"Another": func(t *rapid.T) { l.book = anyBook(t, l.Rules) },
		}
		for name, do := range fates {
			moves[name] = l.step(name, do)
		}
		t.Repeat(moves)
	})
}

func TestAReadingSurvivesWhateverTheHostDoesToTheBookMeanwhile(t *testing.T) {
	meddlings := []string{"Cancel", "Curse", "Wet", "Polymorph", "Read", "Study", "Burn"}
	rapid.Check(t, func(t *rapid.T) {
		l := life{Game: anyGame(t)}
		l.book, l.Hero.Is = anyBook(t, l.Rules), anyConditions.Draw(t, "conditions")
		l.Carried = []item.Item{l.book}
		at, meddle := rapid.IntRange(1, 10).Draw(t, "event"), fates[rapid.SampledFrom(meddlings).Draw(t, "meddling")]
		l.Reply = func(item.Event) {
			if len(l.Events) == at && !l.book.Gone {
				check(t, meddle(l.book, l.Scene))
			}
		}
		before := *l.book
		for result := must(l.book.Read(l.Scene)); result.Busy && !l.book.Gone; {
			result = must(l.book.Study(l.Scene))
		}
		l.checkBook(t, "Polymorph", before) // which may be among the meddling
		check(t, l.Memory.Validate(l.Rules))
	})
}
