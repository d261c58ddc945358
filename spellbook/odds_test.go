package spellbook_test

import (
	"math/big"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/spellbook"
)

var nethacks = []*rules.Ruleset{rules.NetHack500(), rules.NetHack367(), rules.NetHack343()}

func sceneOf(r *rules.Ruleset, dice rng.Source, hero item.Hero) *item.Scene {
	return &item.Scene{Rules: r, Dice: dice, Hero: hero, Memory: &item.Memory{}}
}

// walk returns the odds of what a hero does in a fresh scene.
func walk[T comparable](t *testing.T, r *rules.Ruleset, hero item.Hero, play func(*item.Scene) T) odds.Distribution[T] {
	return must(odds.Of(t.Context(), 100_000, func(dice rng.Source) T { return play(sceneOf(r, dice, hero)) }))
}

// An opening is what comes of opening a book.
type opening struct {
	outcome                       notice.ID
	gone                          bool
	hp, strength                  int
	paralyzed, otherwiseAfflicted int
}

func open(t *testing.T, r *rules.Ruleset, hero item.Hero, book *spellbook.Book) odds.Distribution[opening] {
	return walk(t, r, hero, func(s *item.Scene) (o opening) {
		s.Host = item.HostFunc(func(e item.Event) {
			switch e := e.(type) {
			case *event.Damage:
				o.hp += e.HP
			case *event.Adjust:
				o.strength -= e.By
			case *event.Afflict:
				if e.Status == item.Paralyzed {
					o.paralyzed = e.Turns
				} else {
					o.otherwiseAfflicted = e.Turns
				}
			}
		})
		b := *book
		o.outcome = must(b.Read(s)).Outcome
		o.gone = b.Gone
		return o
	})
}

func ends(id notice.ID) func(opening) bool { return func(o opening) bool { return o.outcome == id } }

func wantChance(t *testing.T, got odds.Bounds, k, n int, what ...any) {
	t.Helper()
	if want := big.NewRat(int64(k), int64(n)).RatString(); got.String() != want {
		t.Errorf("%v: chance is %v, want %s", what, got, want)
	}
}

// byLevel has a book of each level, from 1, in all three versions.
var byLevel = []item.Kind{
	spellbook.Light, spellbook.MagicMissile, spellbook.Identify, spellbook.Fireball, spellbook.Dig, spellbook.TurnUndead, spellbook.FingerOfDeath,
}

func TestOddsOfUnderstandingAnUncursedBook(t *testing.T) {
	for _, c := range []struct {
		hero    item.Hero
		percent [7]int
	}{
		{item.Hero{Int: 3, Level: 1}, [7]int{25, 15, 5, 0, 0, 0, 0}},
		{item.Hero{Int: 8, Level: 1}, [7]int{50, 40, 30, 20, 10, 0, 0}},
		{item.Hero{Int: 11, Level: 5}, [7]int{75, 65, 55, 45, 35, 25, 15}},
		{item.Hero{Int: 18, Level: 1}, [7]int{100, 90, 80, 70, 60, 50, 40}},
		{item.Hero{Int: 18, Level: 1, Is: item.Conditions{item.WearsLenses}}, [7]int{100, 100, 90, 80, 70, 60, 50}},
		{item.Hero{Int: 18, Level: 14}, [7]int{100, 100, 100, 100, 95, 85, 75}},
		{item.Hero{Int: 18, Level: 24}, [7]int{100, 100, 100, 100, 100, 100, 100}},
	} {
		for _, r := range nethacks {
			for i, kind := range byLevel {
				begins := walk(t, r, c.hero, func(s *item.Scene) bool { return must(bookOf(kind, item.Uncursed).Read(s)).Busy })
				wantChance(t, begins.ChanceOf(true), c.percent[i], 100, r.Name, kind, c.hero.Int, c.hero.Level)
			}
		}
	}
}

func TestACursedBookHasOneBackfireForEachLevel(t *testing.T) {
	backfires := []notice.ID{
		notice.BookBackfireTeleport, ids.BookBackfireAggravate, notice.BookBackfireBlind, ids.BookBackfireGold,
		ids.BookBackfireConfuse, ids.BookBackfirePoison, ids.BookBackfireExplode,
	}
	paralysis := []int{1, 2, 12, 12, 30, 48, 80}
	for _, r := range nethacks {
		for i, kind := range byLevel {
			d := open(t, r, item.Hero{}, bookOf(kind, item.Cursed))
			for _, id := range backfires[:i+1] {
				wantChance(t, d.Chance(ends(id)), 1, i+1, r.Name, kind, id)
			}
			wantChance(t, d.Chance(func(o opening) bool { return o.paralyzed == paralysis[i] }), 1, 1, r.Name, kind, "paralysis")
			unexploded := must(d.Given(func(o opening) bool { return o.outcome != ids.BookBackfireExplode }))
			wantChance(t, unexploded.Chance(func(o opening) bool { return o.gone }), 1, 3, r.Name, kind, "crumbling")
		}
	}
}

func TestTheHarmOfEachBackfireIsEvenOverItsRange(t *testing.T) {
	turns := func(o opening) int { return o.otherwiseAfflicted }
	hp, strength := func(o opening) int { return o.hp }, func(o opening) int { return o.strength }
	for _, c := range []struct {
		is              item.Condition
		backfire        notice.ID
		figure          func(opening) int
		least, most, by int
	}{
		{"", notice.BookBackfireBlind, turns, 250, 349, 1},
		{"", ids.BookBackfireConfuse, turns, 16, 22, 1},
		{"", ids.BookBackfirePoison, hp, 1, 10, 1},
		{"", ids.BookBackfirePoison, strength, 3, 6, 1},
		{item.PoisonResistant, ids.BookBackfirePoison, hp, 1, 6, 1},
		{item.PoisonResistant, ids.BookBackfirePoison, strength, 1, 2, 1},
		{"", ids.BookBackfireExplode, hp, 7, 25, 2},
		{item.HalfPhysical, ids.BookBackfireExplode, hp, 4, 13, 1},
	} {
		all := open(t, rules.NetHack360(), item.Hero{Is: item.Conditions{c.is}}, bookOf(spellbook.FingerOfDeath, item.Cursed))
		d := odds.Map(must(all.Given(ends(c.backfire))), c.figure)
		for n := c.least; n <= c.most; n += c.by {
			wantChance(t, d.ChanceOf(n), 1, (c.most-c.least)/c.by+1, c.backfire, c.is, n)
		}
	}
}

func TestTheWorstThatAFailureCanDo(t *testing.T) {
	for _, c := range []struct {
		level        int
		is           item.Conditions
		hp, strength int
	}{
		{5, nil, 0, 0},
		{6, nil, 10, 6},
		{6, item.Conditions{item.WearsGloves}, 0, 0},
		{7, nil, 25, 6},
		{7, item.Conditions{item.WearsGloves}, 25, 0},
		{7, item.Conditions{item.WearsGloves, item.MagicResistant}, 0, 0},
	} {
		for _, r := range nethacks {
			hp, strength := 0, 0
			for o := range open(t, r, item.Hero{Is: c.is}, bookOf(byLevel[c.level-1], item.Cursed)).All() {
				hp, strength = max(hp, o.hp), max(strength, o.strength)
			}
			if hp != c.hp || strength != c.strength {
				t.Errorf("%s: %+v, but the worst is %d hit points and %d strength", r.Name, c, hp, strength)
			}
		}
	}
}

func TestAConfusedHeroWhoPassesTearsOneBookInThree(t *testing.T) {
	hero := item.Hero{Int: 8, Level: 1, Is: item.Conditions{item.Confused}}
	for _, r := range nethacks {
		wantChance(t, open(t, r, hero, bookOf(spellbook.Light, item.Blessed)).Chance(ends(notice.BookTorn)), 1, 3, r.Name, "blessed")
		wantChance(t, open(t, r, hero, bookOf(spellbook.Light, item.Uncursed)).Chance(ends(notice.BookTorn)), 1, 6, r.Name, "uncursed")
	}
}

func TestACavemanFailsAtLeastOneReadingInFive(t *testing.T) {
	for _, r := range []*rules.Ruleset{rules.SporkHack(), rules.EvilHack()} {
		d := open(t, r, item.Hero{Role: item.Caveman, Int: 25, Level: 30}, bookOf(spellbook.Light, item.Blessed))
		wantChance(t, d.Chance(ends(notice.BookBegin)), 4, 5, r.Name)
	}
}

func TestOddsOfDozingOverADullBook(t *testing.T) {
	for wis, k := range map[int]int{3: 22, 10: 15, 18: 7, 25: 0} {
		d := walk(t, nethacks[0], item.Hero{Wis: wis}, func(s *item.Scene) notice.ID {
			s.Looks = dullDig
			return must(bookOf(spellbook.Dig, item.Blessed).Read(s)).Outcome
		})
		wantChance(t, d.ChanceOf(notice.BookDull), k, 25, "Wis", wis)
	}
}

// A whole study with lenses has too many paths, so this walks one step from each place of the bookmark.
func TestMeanMovesOfAStudyWithLenses(t *testing.T) {
	const finished = -1
	hero := item.Hero{Is: item.Conditions{item.WearsLenses}}
	for _, c := range []struct {
		kind   item.Kind
		digits int
		want   string
	}{{spellbook.Light, 3, "2.500"}, {spellbook.ForceBolt, 3, "3.250"}, {spellbook.FingerOfDeath, 1, "55.2"}} {
		begun, book := sceneOf(nethacks[0], rng.New(1), hero), bookOf(c.kind, item.Blessed)
		must(book.Read(begun))
		toGo := map[int]*big.Rat{finished: new(big.Rat)}
		for left := range begun.Memory.Study.Left + 1 {
			toGo[left] = big.NewRat(1, 1)
			for next, chance := range walk(t, nethacks[0], hero, func(s *item.Scene) int {
				s.Memory.Study = item.Study{Ticket: book.Ticket, Left: left}
				if b := *book; !must(b.Study(s)).Busy {
					return finished
				}
				return s.Memory.Study.Left
			}).All() {
				toGo[left].Add(toGo[left], chance.Mul(chance, toGo[next]))
			}
		}
		if got := new(big.Rat).Add(big.NewRat(1, 1), toGo[begun.Memory.Study.Left]).FloatString(c.digits); got != c.want {
			t.Errorf("%s takes %s moves, want %s", c.kind, got, c.want)
		}
	}
}

func TestOddsOfWaterSparingABook(t *testing.T) {
	wet := func(luck int, greased bool, how item.Wetting) odds.Distribution[spellbook.Book] {
		return walk(t, nethacks[0], item.Hero{Luck: luck}, func(s *item.Scene) spellbook.Book {
			book := spellbook.Book{Kind: spellbook.Dig, State: item.State{Greased: greased}}
			check(t, book.Wet(s, how))
			return book
		})
	}
	dry := spellbook.Book{Kind: spellbook.Dig}
	for luck, k := range map[int]int{-13: 0, -5: 0, 0: 5, 13: 18} {
		wantChance(t, wet(luck, false, item.FellIn).ChanceOf(dry), k, 20, "a fall at luck", luck)
	}
	wantChance(t, wet(13, false, item.Dipped).ChanceOf(dry), 0, 1, "a dip")
	wantChance(t, wet(0, true, item.Dipped).ChanceOf(dry), 1, 2, "losing only the grease")
}

// Only knock can come up here, since a book of polymorph is rerolled without limit.
func TestOddsOfResistingOrShudderingAtABeamOfPolymorph(t *testing.T) {
	r := rules.NetHack500()
	for i := range r.Books.Rows {
		if row := &r.Books.Rows[i]; row.Kind != spellbook.Knock {
			row.Frequency = 0
		}
	}
	for beatitude, n := range map[item.Beatitude]int{item.Cursed: 3, item.Uncursed: 8, item.Blessed: 12} {
		d := walk(t, r, item.Hero{}, func(s *item.Scene) spellbook.Book {
			book := bookOf(spellbook.Dig, beatitude)
			check(t, book.Polymorph(s, spellbook.Beam))
			return *book
		})
		wantChance(t, d.ChanceOf(*bookOf(spellbook.Dig, beatitude)), 1, 20, beatitude, "resists")
		wantChance(t, d.Chance(func(b spellbook.Book) bool { return b.Gone }), 19, 20*n, beatitude, "shudders")
	}
}
