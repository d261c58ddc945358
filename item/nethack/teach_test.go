package nethack_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook"
)

// mage returns a hostile spellcaster three squares from the hero, whose ability is 24 less twice a
// book's level.
func mage() *item.Monster {
	return &item.Monster{Ref: 7, Noun: "mage", At: item.Point{X: 3}, Level: 10, Int: 15, Is: item.Conditions{item.Spellcaster, item.Seen}}
}

func TestARiskyStudyThatSucceedsTeachesForGood(t *testing.T) {
	for _, c := range []struct {
		book     *spellbook.Book
		draws    []int
		helpless int
	}{
		{bookOf(spellbook.FingerOfDeath, item.Blessed), nil, 5},
		{bookOf(spellbook.ForceBolt, item.Blessed), nil, 2},
		{bookOf(spellbook.TurnUndead, item.Uncursed), []int{11}, 5}, // ability 12, the least at which it tries
	} {
		g := trial.New(t, rules.FIQHack(), c.draws...)
		lesson := must(nethack.Teach(g.Scene, c.book, nethack.Pupil{Monster: mage()}))
		if lesson != (nethack.Lesson{Spell: item.Spell{Kind: c.book.Kind, Turns: item.Forever}}) || !c.book.Gone {
			t.Errorf("%+v from %+v", lesson, c.book)
		}
		if e := trial.Only[*event.Afflict](t, g); e.Status != item.Helpless || e.Turns != c.helpless || e.Who.Ref != 7 {
			t.Errorf("%s: %+v, want the mage helpless for %d turns", c.book.Kind, e, c.helpless)
		}
	}
}

func TestAMonsterLeavesAloneABookThatIsTooHardOrOfNoUse(t *testing.T) {
	for _, book := range []*spellbook.Book{
		bookOf(spellbook.FingerOfDeath, item.Uncursed), bookOf(spellbook.BlankPaper, item.Blessed),
		bookOf(spellbook.BookOfTheDead, item.Blessed), bookOf(spellbook.Knock, item.Blessed),
	} {
		g, before := trial.New(t, rules.FIQHack()), *book
		lesson := must(nethack.Teach(g.Scene, book, nethack.Pupil{Monster: mage(), Spells: []item.Kind{spellbook.Knock}}))
		if lesson != (nethack.Lesson{}) || *book != before || len(g.Events) > 0 {
			t.Errorf("%+v from %+v, with %v", lesson, book, g.IDs())
		}
	}
}

func TestARiskyStudyThatFailsIsLikeTheHeros(t *testing.T) {
	for name, c := range map[string]struct {
		beatitude item.Beatitude
		is        item.Condition
		draws     []int
		sent      notice.ID
		hp        int
		gone      bool
	}{
		"misses the d20":  {item.Uncursed, "", []int{12, 0, 1}, notice.Teleport, 0, false},
		"crumbles":        {item.Cursed, "", []int{1, 0}, ids.BookCrumbles, 0, true},
		"has no gold":     {item.Cursed, "", []int{3, 1}, ids.BookTakeGoldNone, 0, false},
		"is poisoned":     {item.Cursed, "", []int{5, 1}, ids.BookBackfirePoison, 15, false},
		"resists poison":  {item.Cursed, item.PoisonResistant, []int{5, 1}, ids.BookBackfirePoison, 10, false},
		"is blown up":     {item.Cursed, "", []int{6, 9}, ids.BookBackfireExplode, 25, true},
		"is muddled":      {item.Blessed, item.Confused, []int{1}, ids.BookMonsterFails, 0, false},
		"tears the pages": {item.Blessed, item.Confused, []int{0}, notice.BookTorn, 0, true},
	} {
		t.Run(name, func(t *testing.T) {
			g, m, book := trial.New(t, rules.FIQHack(), c.draws...), mage(), bookOf(spellbook.FingerOfDeath, c.beatitude)
			g.Hero.Gold, g.Hero.Is = 100, item.Conditions{item.HalfPhysical, item.WearsGloves} // none of which is the mage's
			m.Int = 17
			m.Is.Add(c.is)
			if lesson := must(nethack.Teach(g.Scene, book, nethack.Pupil{Monster: m})); lesson != (nethack.Lesson{Failed: true}) {
				t.Errorf("lesson is %+v", lesson)
			}
			hp := 0
			for _, wound := range trial.All[*event.Damage](g) {
				hp += wound.HP
			}
			if !g.Sent(c.sent) || hp != c.hp || book.Gone != c.gone || trial.Only[*event.Afflict](t, g).Turns != 80 {
				t.Errorf("%v with %d damage, gone: %t", g.IDs(), hp, book.Gone)
			}
			if slices.ContainsFunc(g.Events, func(e item.Event) bool { return !e.Note().Who.Monster }) {
				t.Errorf("one of %v is about the hero", g.IDs())
			}
		})
	}
}

func TestASafeStudyTakesThreeTurnsALevelAfterTheFirst(t *testing.T) {
	for beatitude, want := range map[item.Beatitude]int{item.Uncursed: 21, item.Blessed: 11} {
		g, book, pupil := trial.New(t, rules.EvilHack()), bookOf(spellbook.FingerOfDeath, beatitude), nethack.Pupil{Monster: mage()}
		lesson := must(nethack.Teach(g.Scene, book, pupil))
		for lesson.Busy {
			pupil.Turns++
			lesson = must(nethack.Teach(g.Scene, book, pupil))
		}
		if lesson != (nethack.Lesson{Spell: item.Spell{Kind: book.Kind, Turns: 5000}, CastFrom: 21}) || pupil.Turns != want || book.Reads != 1 {
			t.Errorf("%+v from %+v after %d more turns, want %d", lesson, book, pupil.Turns, want)
		}
	}
}

func TestWhoQualifiesForASafeStudy(t *testing.T) {
	type change func(*nethack.Pupil, *spellbook.Book)
	is := func(c item.Condition) change { return func(p *nethack.Pupil, _ *spellbook.Book) { p.Is.Add(c) } }
	for want, cases := range map[bool]map[string]change{
		true: {
			"seven spells":      func(p *nethack.Pupil, _ *spellbook.Book) { p.Spells = make([]item.Kind, 7) },
			"peaceful and near": func(p *nethack.Pupil, _ *spellbook.Book) { p.At.X = 1; p.Is.Add(item.Peaceful) },
			"read twice":        func(_ *nethack.Pupil, b *spellbook.Book) { b.Reads = 2 },
		},
		false: {
			"mindless": is(item.Mindless), "handless": is(item.NoHands), "blind": is(item.Blind),
			"stunned": is(item.Stunned), "confused": is(item.Confused), "helpless": is(item.Helpless),
			"no caster":        func(p *nethack.Pupil, _ *spellbook.Book) { p.Is = nil },
			"eight spells":     func(p *nethack.Pupil, _ *spellbook.Book) { p.Spells = make([]item.Kind, 8) },
			"hostile and near": func(p *nethack.Pupil, _ *spellbook.Book) { p.At = item.Point{X: 2, Y: 2} },
			"read thrice":      func(_ *nethack.Pupil, b *spellbook.Book) { b.Reads = 3 },
			"cursed":           func(_ *nethack.Pupil, b *spellbook.Book) { b.Beatitude = item.Cursed },
		},
	} {
		for name, change := range cases {
			pupil, book := nethack.Pupil{Monster: mage()}, spellbook.Book{Kind: spellbook.Sleep}
			change(&pupil, &book)
			if got := must(nethack.Teach(trial.New(t, rules.EvilHack()).Scene, &book, pupil)); got != (nethack.Lesson{Busy: want}) {
				t.Errorf("%s: %+v", name, got)
			}
		}
	}
}

func TestTheBooksThatMonstersStudySafely(t *testing.T) {
	want := strings.Split("acid blast, burning hands, charm monster, cone of cold, cure blindness, cure sickness, dispel evil, "+
		"drain life, entangle, finger of death, fireball, force bolt, jumping, levitation, lightning, magic missile, poison blast, "+
		"polymorph, power word kill, remove curse, repair armor, shocking grasp, sleep, slow monster, teleport away, turn undead", ", ")
	g := trial.New(t, rules.EvilHack())
	for _, row := range g.Rules.Books.Rows {
		studied := must(nethack.Teach(g.Scene, bookOf(row.Kind, item.Uncursed), nethack.Pupil{Monster: mage()})).Busy
		if studied != slices.Contains(want, string(row.Kind)) {
			t.Errorf("%s is studied: %t", row.Kind, studied)
		}
	}
}
