package loot_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
)

func kindsOf(pack []item.Item, class item.Class) (kinds []item.Kind) {
	for _, it := range pack {
		if t := it.Type(); t.Class == class {
			kinds = append(kinds, t.Kind)
		}
	}
	return kinds
}

func spellsOf(s *item.Scene) (kinds []item.Kind) {
	for _, spell := range s.Memory.Spells {
		kinds = append(kinds, spell.Kind)
	}
	return kinds
}

func TestAHeroKnowsTheWholeKitAndNoneOfItIsCursed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyScene(t)
		s.Host = item.HostFunc(func(e item.Event) { t.Fatalf("got the event %s", e.Note().ID) })
		kit := loot.Pack(must(loot.Kit(s)))
		if err := kit.Validate(s.Rules); err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for _, it := range kit {
			state := it.Common()
			key := it.Type().String() + state.Beatitude.String()
			if state.Beatitude == item.Cursed || !state.Known.Look || !state.Known.Beatitude || !s.Identified(it.Type()) || seen[key] {
				t.Fatalf("the kit has %+v", it)
			}
			seen[key] = true
		}
		for _, kind := range kindsOf(kit, item.Book) {
			if spell := s.Memory.Spell(kind); spell == nil || spell.Turns != s.Rules.Books.StartMemory {
				t.Fatalf("the hero has %v of %s", spell, kind)
			}
		}
		if oil := s.Memory.Knows(item.Potion.Of(item.PotionOfOil)); oil != (kindsOf(kit, item.Lamp) != nil) {
			t.Fatalf("knowing oil is %t with the lamps %v", oil, kindsOf(kit, item.Lamp))
		}
	})
}

func TestRolesHaveTheirChanceOfALamp(t *testing.T) {
	for _, want := range []struct {
		game string
		role item.Role
		k, n int64
	}{
		{"nethack-5.0.0", item.Archeologist, 9, 40}, {"nethack-5.0.0", item.Valkyrie, 1, 6}, {"nethack-3.4.3", item.Priest, 9, 100},
		{"slashem", item.Archeologist, 147, 1600}, {"slashem", "flame mage", 1, 5}, {"slashem", "ice mage", 1, 5},
		{"slashem", item.Healer, 1, 5}, {"slashem", item.Monk, 2, 25}, {"slashem", item.Priest, 441, 10000},
		{"slashem", "undead slayer", 1, 6}, {"slashem", item.Valkyrie, 49, 600}, {"slashem", item.Barbarian, 0, 1},
		{"sporkhack", item.Monk, 1, 10}, {"sporkhack", item.Priest, 1, 10}, {"evilhack", "druid", 1, 25},
	} {
		s := sceneOf(plain(must(rules.Named(want.game))), want.role)
		// The lamp comes last, and the books before it are rerolled without end.
		role := s.Rules.Role(want.role)
		role.Kit = role.Kit[len(role.Kit)-1:]
		trial.WantChance(t, trial.Chances(t, s, func() int { return len(kindsOf(must(loot.Kit(s)), item.Lamp)) }), 1, want.k, want.n)
	}
}

func TestAPriestsBooksAreRolledUntilTheySuit(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Priest)
	face := func(kind item.Kind) (before int) {
		for _, row := range s.Rules.Rows(item.Book) {
			if row.Kind == kind {
				break
			}
			before += row.Frequency
		}
		return before
	}
	trial.Script(t, s,
		face("force bolt"), 1, face("extra healing"), 1, face("novel"), 1, 7, face("healing"), 0, 0,
		face("healing"), 1, face("turn undead"), 1, face("extra healing"), 0, 1,
		0, 69, 3)
	kit := must(loot.Kit(s))
	if want := []item.Kind{"healing", "extra healing"}; !slices.Equal(kindsOf(kit, item.Book), want) || !slices.Equal(spellsOf(s), want) {
		t.Fatalf("got the books %v and the spells %v", kindsOf(kit, item.Book), spellsOf(s))
	}
	if kit[0].Common().Beatitude != item.Uncursed || kit[1].Common().Beatitude != item.Blessed {
		t.Errorf("got %+v and %+v", kit[0], kit[1])
	}
	if pen := kit[2].(*marker.Marker); pen.Charges != 22 || !pen.Known.Details {
		t.Errorf("got %+v", pen)
	}
}

func TestAWizardRecognizesBooksOfTheTrainedSchools(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Wizard)
	must(loot.Kit(s))
	for kind, want := range map[item.Kind]bool{"drain life": true, "cause fear": true, "knock": true, "fireball": false, "dig": false} {
		if s.Identified(item.Book.Of(kind)) != want {
			t.Errorf("knowing %s is not %t", kind, want)
		}
	}
	if s.Hero.Skills != nil {
		t.Errorf("the hero's skills were changed to %v", s.Hero.Skills)
	}
}

func TestVariantsHaveTheirOwnStartingBooks(t *testing.T) {
	for _, want := range []struct {
		game                  string
		role                  item.Role
		race                  rules.Race
		books, spells, energy int
		among                 []item.Kind
	}{
		{"xnethack", item.Wizard, "human", 4, 4, 5, []item.Kind{"force bolt", "magic missile"}},
		{"fiqhack", item.Wizard, "human", 0, 4, 0, []item.Kind{"force bolt", "magic missile"}},
		{"evilhack", "infidel", "human", 2, 2, 0, []item.Kind{"drain life"}},
		{"evilhack", "druid", "human", 3, 3, 0, []item.Kind{"entangle", "create grass"}},
		{"evilhack", "infidel", "draugr", 0, 0, 0, nil},
		{"evilhack", item.Knight, "illithid", 0, 1, 0, []item.Kind{"psionic wave"}},
		{"nethack-5.0.0", "bard", "human", 0, 0, 0, nil},
	} {
		s := sceneOf(must(rules.Named(want.game)), want.role)
		s.Hero.Race = want.race
		books, spells := kindsOf(must(loot.Kit(s)), item.Book), rules.Set[item.Kind](spellsOf(s))
		if len(books) != want.books || len(spells) != want.spells || s.Rules.Loot.CasterEnergy != want.energy ||
			slices.ContainsFunc(want.among, func(kind item.Kind) bool { return !spells.Has(kind) }) {
			t.Errorf("got the books %v and the spells %v, want %+v", books, spells, want)
		}
	}
}

type stuckDice struct{}

func (stuckDice) IntN(int) int { return 0 }

func TestAKitIsFilledEvenByDiceThatShowOneFace(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Priest)
	s.Dice = stuckDice{}
	if books := kindsOf(must(loot.Kit(s)), item.Book); len(books) != 2 || books[0] == books[1] {
		t.Errorf("got %v", books)
	}
}

func TestAKitThatCannotBeFilledTeachesNothing(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Wizard)
	s.Rules.Role(item.Wizard).Schools = nil
	wantError(t, failure(loot.Kit(s)), item.ErrUnsupported, "random book")
	if len(s.Memory.Spells)+len(s.Memory.Discoveries) > 0 {
		t.Errorf("the hero remembers %+v", s.Memory)
	}
}

func TestAKitsRandomLightIsOneOfTheFirstLevel(t *testing.T) {
	s := sceneOf(must(rules.Parse([]byte(`{"base": "none",
		"lamps": {"rows": [
			{"kind": "torch", "frequency": 1, "power": "oil", "newFuel": {"base": 100}},
			{"kind": "beacon", "frequency": 9, "power": "oil", "newFuel": {"base": 100}, "minDepth": 5}]},
		"roles": [{"role": "delver", "kit": [{"items": [{"class": "lamp"}]}]}]}`))), "delver")
	trial.WantChance(t, trial.Chances(t, s, func() item.Kind { return must(loot.Kit(s))[0].Type().Kind }), "torch", 1, 1)
}

func TestAKitsRandomLightIsRefusedIfAllAreDeep(t *testing.T) {
	_, err := rules.Parse([]byte(`{"base": "none",
		"lamps": {"rows": [{"kind": "beacon", "frequency": 9, "power": "oil", "minDepth": 5}]},
		"roles": [{"role": "delver", "kit": [{"items": [{"class": "lamp"}]}]}]}`))
	if err == nil || !strings.Contains(err.Error(), `roles["delver"].kit[0]: no lamp can fill it`) {
		t.Errorf("the error is %v", err)
	}
}
