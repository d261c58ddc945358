package nethack

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/seam"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// A Pupil is a monster that may study a book; see [Teach].
type Pupil struct {
	*item.Monster
	// Spells are those that the monster knows. The game keeps this list.
	Spells []item.Kind

	// Turns is the number of turns in a row for which the monster has been Busy with this book.
	Turns int
}

// A Lesson is the result of one turn of a monster's study. The zero value means that the monster
// left the book alone.
type Lesson struct {
	// Busy reports that the monster is still reading. Offer it the book again on its next turn.
	Busy bool

	// Failed reports that the book has backfired, or that the monster was too confused to read it.
	Failed bool

	// Spell is what the monster has learned, if its Kind is set. The monster can cast it once its own
	// level is CastFrom.
	Spell    item.Spell
	CastFrom int
}

// Teach offers a book to a monster for one turn. The game decides when. A monster leaves a book
// alone if it has no spell, or if the monster knows the spell. Teach needs
// [rules.BookVariants.MonstersStudy].
//
// With "risky", the monster is tested like a hero, except that it leaves a
// very difficult book alone. If it passes, it is helpless for at most 5 turns, the book is used up,
// and it has the spell for good. If it fails, it suffers what a hero would.
//
// With "safe", the monster must be a spellcaster with hands and a mind. It
// must not be blind, stunned, confused or helpless, and must have fewer than 8 spells. If it is
// hostile, it must be more than two squares from the hero. The book must have the trait
// "monsters-learn", must not be cursed, and must have been read fewer than three times. After
// the first turn, reading takes 3 turns for each level of the book, or half of that if the book is
// blessed. The monster then has the spell for 5000 turns.
func Teach(s *item.Scene, b *spellbook.Book, pupil Pupil) (lesson Lesson, err error) {
	err = act.Do(s, b, func(a act.Act) {
		style := s.Rules.Books.MonstersStudy
		if a.Refuse(cmp.Or(act.CheckMonster(s.Rules, pupil.Monster), act.CheckTurns(pupil.Turns))) ||
			a.Lacks(style != variant.MonstersNeverStudy, "monsters that study") {
			return
		}
		t := teaching{a.On(b, item.HeldBy(pupil.Monster)), b, s.Rules.Books.Find(b.Kind)}
		switch {
		case t.row.Use != rules.SpellBook || slices.Contains(pupil.Spells, b.Kind):
		case style == variant.MonstersStudyRiskily:
			lesson = t.teachRiskily(pupil.Monster)
		default:
			lesson = t.teachSafely(pupil)
		}
	})
	return lesson, err
}

// teaching is one turn of a monster with a book.
type teaching struct {
	act.Act
	book *spellbook.Book
	row  *rules.BookRow
}

func (t teaching) teachRiskily(m *item.Monster) Lesson {
	time := t.Rules.Books.ReadingTime(t.row)
	understood := t.book.Beatitude == item.Blessed
	if t.book.Beatitude == item.Uncursed {
		ability := shared.Ability(m.Int, m.Level, t.row)
		if ability < shared.HardAbility {
			return Lesson{}
		}
		understood = rng.Below(t.Dice, ability, shared.SureAbility)
	}
	if understood && !m.Is.Has(item.Confused) {
		t.Afflict(ids.BookMonsterStudies, min(max(time, 1), 5))
		t.UseUp()
		return Lesson{Spell: item.Spell{Kind: t.row.Kind, Turns: item.Forever}}
	}
	t.Tell(ids.BookMonsterFails)
	t.Act = t.Noticed(false) // the words of what follows are for a hero
	if !understood {
		seam.Books.Backfire(t.Act, m)
	}
	if time > 0 {
		t.Afflict(notice.Paralyze, time)
	}
	if !t.Gone() && rng.OneIn(t.Dice, 3) {
		t.Destroy(act.If(understood, notice.BookTorn, ids.BookCrumbles))
	}
	return Lesson{Failed: true}
}

func (t teaching) teachSafely(p Pupil) Lesson {
	unfit := []item.Condition{item.Mindless, item.NoHands, item.Blind, item.Stunned, item.Confused, item.Helpless}
	switch {
	case !p.Is.Has(item.Spellcaster), slices.ContainsFunc(unfit, p.Is.Has), len(p.Spells) >= 8,
		!p.Is.Has(item.Peaceful) && p.At.Moves(t.Hero.At) <= 2,
		t.book.Beatitude == item.Cursed, t.book.Reads >= 3, !t.row.Traits.Has(variant.MonstersLearn):
		return Lesson{}
	case p.Turns < act.If(t.book.Beatitude == item.Blessed, shared.Half(3*t.row.Level), 3*t.row.Level):
		return Lesson{Busy: true}
	}
	act.Set(t.Act, &t.book.Reads, t.book.Reads+1, event.AspectWear)
	return Lesson{Spell: item.Spell{Kind: t.row.Kind, Turns: 5000}, CastFrom: 3 * t.row.Level}
}
