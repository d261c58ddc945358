package nethack_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

func TestAGodChoosesAgainOnceForEachLevel(t *testing.T) {
	for _, c := range []struct {
		level, turns int
		skill        item.Skill
		n            int64
	}{
		{0, 5000, item.Basic, 2}, {1, 5000, item.Basic, 4}, {3, 5000, item.Basic, 16},
		{3, 0, item.Basic, 2}, {3, 0, item.Restricted, 16},
	} {
		s := twoBookScene()
		s.Rules.Loot.GiftKnowledge = false
		s.Hero.Level, s.Hero.Skills = c.level, map[item.School]item.Skill{item.Matter: c.skill}
		s.Memory.Spells = []item.Spell{{Kind: "dig", Turns: c.turns}}
		trial.WantChance(t, trial.Chances(t, s, func() item.Kind { return must(nethack.Gift(s)).Kind }), "dig", 1, c.n)
	}
}

func TestAGodTeachesOnlyASpellThatIsNotFresh(t *testing.T) {
	for turns, want := range map[int]notice.ID{0: ids.GiftRestored, 2000: ids.GiftRenewed, 2001: "", item.Forever: ""} {
		s := sceneOf(rules.NetHack500(), item.Wizard)
		s.Hero.Level, s.Memory.Spells = 0, []item.Spell{{Kind: "dig", Turns: turns}}
		var told notice.ID
		s.Host = item.HostFunc(func(e item.Event) { told = e.Note().ID })
		if want == "" {
			trial.Script(t, s, 0, 1, 0, 1)
		} else {
			trial.Script(t, s, 0, 1, 0)
			turns = 20000
		}
		if book := must(nethack.Gift(s)); told != want || (book == nil) == (want == "") || s.Memory.Spells[0].Turns != turns {
			t.Errorf("got %+v, %q and %v, want %q", book, told, s.Memory.Spells, want)
		}
	}
}

func TestBlankPaperIsWelcomeIfUnknownOrOfUse(t *testing.T) {
	const blank = 998
	s := sceneOf(rules.NetHack500(), item.Wizard)
	trial.Script(t, s, blank, 1)
	if book := must(nethack.Gift(s)); !book.Known.Look || book.Beatitude != item.Blessed || !s.Identified(item.Book.Of("blank paper")) {
		t.Errorf("got %+v", book)
	}
	trial.Script(t, s, blank, 1, 0, 1, 0)
	if book := must(nethack.Gift(s)); book.Kind != "dig" || !s.Identified(book.Type()) {
		t.Errorf("without a marker, got %+v", book)
	}
	s.Hero.Is.Add(item.HasMarker)
	trial.Script(t, s, blank, 1)
	if book := must(nethack.Gift(s)); book.Kind != "blank paper" {
		t.Errorf("with a marker, got %+v", book)
	}
}

func TestEvilHacksGodsGiveNoBookToACavemanOrDraugr(t *testing.T) {
	for role, race := range map[item.Role]rules.Race{item.Caveman: "human", item.Wizard: "draugr"} {
		s := sceneOf(rules.EvilHack(), role)
		s.Hero.Race = race
		trial.Script(t, s)
		if book := must(nethack.Gift(s)); book != nil {
			t.Errorf("a %s %s got %+v", race, role, book)
		}
	}
}

type highDice struct{}

func (highDice) IntN(n int) int { return n - 1 }

func TestEvilHacksFreshChoicesEndEarly(t *testing.T) {
	for role, want := range map[item.Role]item.Kind{item.Wizard: "orb of frost", "druid": "summon elemental"} {
		s := sceneOf(rules.EvilHack(), role)
		s.Dice = highDice{}
		s.Rules.Books.Find(want).Frequency++
		s.Memory.Discover(item.Book.Of("blank paper"))
		if got := must(nethack.Gift(s)).Kind; got != want {
			t.Errorf("a %s got %s, want %s", role, got, want)
		}
	}
}

func TestASacrificeSometimesEarnsABook(t *testing.T) {
	for _, c := range []struct {
		role   item.Role
		race   rules.Race
		streak nethack.Streak
		k, n   int64
	}{
		{item.Priest, "human", 0, 1, 6}, {item.Priest, "human", 2, 1, 3}, {item.Priest, "human", -2, 0, 1},
		{item.Wizard, "human", 0, 2, 3}, {item.Wizard, "draugr", 0, 0, 1},
	} {
		s := sceneOf(rules.EvilHack(), c.role)
		s.Hero.Race, s.Hero.Is = c.race, item.Conditions{item.Weaponless}
		trial.WantChance(t, trial.Chances(t, s, func() item.Class {
			streak := c.streak
			return must(nethack.Sacrifice(s, &streak)).Class
		}), item.Book, c.k, c.n)
	}
}

func TestSacrificesNeverEarnThreeOfASortInARow(t *testing.T) {
	s := sceneOf(rules.EvilHack(), item.Healer)
	rapid.Check(t, func(t *rapid.T) {
		s.Dice = rng.New(rapid.Uint64().Draw(t, "seed"))
		var (
			streak  nethack.Streak
			weapons []bool
		)
		for i := range 30 {
			weapons = append(weapons, must(nethack.Sacrifice(s, &streak)).Class == item.Weapon)
			if i >= 2 && weapons[i] == weapons[i-1] && weapons[i] == weapons[i-2] {
				t.Fatalf("weapons came as %v", weapons)
			}
		}
	})
}
