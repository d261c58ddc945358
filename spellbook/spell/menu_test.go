package spell_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func TestRetentionIsMeasuredAgainstTheRulesetsOwnMemory(t *testing.T) {
	short := must(rules.Parse([]byte(`{"books": {"studyMemory": 5000}}`)))
	for _, c := range []struct {
		rules *rules.Ruleset
		turns int
		want  spell.Retention
	}{
		{short, 5000, spell.Retention{Low: 100, High: 100}},
		{short, 2600, spell.Retention{Low: 51, High: 75}},
		{short, 0, spell.Retention{}},
		{rules.NetHack500(), 20000, spell.Retention{Low: 100, High: 100}},
		{rules.NetHack500(), 15001, spell.Retention{Low: 76, High: 100}},
		{rules.NetHack500(), 15000, spell.Retention{Low: 51, High: 75}},
		{rules.NetHack343(), 15000, spell.Retention{}},
	} {
		g := trial.New(t, c.rules)
		g.Memory.Spells = []item.Spell{{Kind: spellbook.Light, Turns: c.turns}}
		if row := must(spell.Menu(g.Scene))[0]; row.Retention != c.want || row.Forgotten != (c.turns == 0) {
			t.Errorf("%d of %d turns give %+v, want %v", c.turns, c.rules.Books.StudyMemory, row, c.want)
		}
	}
}

func TestMenuLettersAreDistinctAndKeepTheFixedOnes(t *testing.T) {
	for _, r := range trial.Rulesets() {
		seen := map[rune]bool{}
		for i, row := range must(spell.Menu(wizard(r, rng.New(1)).Scene)) {
			fixed := r.Books.Find(row.Kind).Letter
			if row.Letter != 0 && seen[row.Letter] || fixed != "" && fixed != string(row.Letter) || (row.Letter == 0) != (i >= 52) {
				t.Errorf("%s: row %d is %+v", r.Name, i, row)
			}
			seen[row.Letter] = true
		}
	}
}

func TestAPriestsLightIsClericalEverywhere(t *testing.T) {
	g := wizard(rules.NetHack500(), rng.New(1))
	g.Hero.Role, g.Hero.Wis, g.Hero.Skills[rules.Clerical] = item.Priest, 18, item.Expert
	g.Memory.Spells = []item.Spell{{Kind: spellbook.Light, Turns: 10000}}
	must(spell.Cast(g.Scene, spellbook.Light))
	row := must(spell.Menu(g.Scene))[0]
	if practiced := trial.Only[*event.Adjust](t, g).School; practiced != rules.Clerical || row.School != rules.Clerical ||
		row.Retention != (spell.Retention{Low: 49, High: 50}) {
		t.Errorf("it trains %s, and has the row %+v", practiced, row)
	}
}

func TestTheCastingMenuBracketsTheTrueMemory(t *testing.T) {
	widths := map[item.Skill]int{item.Restricted: 25, item.Unskilled: 25, item.Basic: 10, item.Skilled: 5, item.Expert: 2}
	r := rules.NetHack360()
	rapid.Check(t, func(t *rapid.T) {
		skill, turns := rapid.SampledFrom(slices.Sorted(maps.Keys(widths))).Draw(t, "skill"), rapid.IntRange(1, 19999).Draw(t, "turns")
		s := wizard(r, rng.New(1)).Scene
		s.Hero.Skills[item.Matter] = skill
		s.Memory.Spells = []item.Spell{{Kind: spellbook.Dig, Turns: turns}}
		got := must(spell.Menu(s))[0].Retention
		low, high := got.Low, got.High
		if turns <= 200*(low-1) || turns > 200*high || high-low+1 != widths[skill] || high%widths[skill] != 0 {
			t.Fatalf("%d to %d%%", low, high)
		}
	})
}

func TestAFreshSpellShowsInFullWhateverTheLengthOfMemory(t *testing.T) {
	r := rules.NetHack500()
	r.Books.StudyMemory, r.Books.StartMemory = 1000, 1000
	for turns, want := range map[int]spell.Retention{1000: {Low: 100, High: 100}, 500: {Low: 26, High: 50}, 0: {}} {
		g := wizard(r, rng.New(1))
		g.Memory.Spells = []item.Spell{{Kind: spellbook.Dig, Turns: turns}}
		if got := must(spell.Menu(g.Scene))[0].Retention; got != want {
			t.Errorf("%d turns show as %+v, want %+v", turns, got, want)
		}
	}
}
