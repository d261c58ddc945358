package docs_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// kitchen is where the recipes are tried. The hero is poisoned and bleeding, b and e are undead, c resists fire,
// and d is wooden.
func kitchen(r *rules.Ruleset, dice rng.Source) *trial.Arena {
	a := trial.NewArena(r, dice,
		"#############",
		"#....b.#....#",
		"#@..a.c#..e.#",
		"#....d.#....#",
		"#############")
	for letter, timers := range map[rune]item.Timers{
		'@': {"poisoned": 9, "bleeding": 9}, 'b': {item.Undead: item.Forever}, 'e': {item.Undead: item.Forever},
		'c': {item.FireResistant: item.Forever}, 'd': {"wooden": item.Forever},
	} {
		a.Fighter(letter).Timers = timers
	}
	return a
}

// A tasting is one reading of a recipe's scroll. Every die shows its highest face, unless low is set.
type tasting struct {
	x, y      int // the aim
	low       bool
	beatitude item.Beatitude
	want      string
}

var tastings = map[string][]tasting{
	"magic dart":     {{x: 2, y: 2, want: "a -12 magic"}},
	"lightning bolt": {{x: 2, y: 2, want: "a -18 shock, c -18 shock"}},
	"fireball":       {{x: 5, y: 2, want: "b -12 fire, a -12 fire, d -24 fire"}, {x: 2, y: 2, want: "@ -12 fire"}},
	"smite":          {{x: 6, y: 2, want: "c -15 holy"}},
	"dispel undead":  {{want: "b -20 magic"}},
	"frost nova":     {{want: "a -8 cold, a slowed 4"}},
	"venom":          {{x: 4, y: 2, want: "a -2 poison"}, {x: 4, y: 2, low: true, want: "a -2 poison, a poisoned 2"}, {x: 5, y: 1, low: true, want: "b -2 poison"}},
	"vampiric touch": {{x: 4, y: 2, want: "a -6 magic, @ +3"}, {x: 3, y: 2, want: ""}},
	"confusion":      {{x: 5, y: 3, want: "d confused 10"}},
	"mass fear":      {{want: "a fleeing 8, d fleeing 8, c fleeing 8"}},
	"berserk":        {{want: "@ hasted 12, @ berserk 12, @ exhausted 40"}},
	"antidote":       {{want: "@ poisoned 0"}},
	"bandage":        {{want: "@ bleeding 4"}},
	"healing":        {{want: "@ +14"}},
	"mass healing":   {{want: "@ +8, a +8, d +8, c +8"}},
	"gain strength":  {{want: "@ str +1"}, {beatitude: item.Cursed, want: "@ str -1"}},
	"holy water":     {{beatitude: item.Blessed, want: "@ +10"}, {beatitude: item.Cursed, want: "@ -4 unholy"}},
	"blink":          {{want: "@ to 4,3"}, {low: true, want: "@ to 1,1"}},
	"dimension door": {{x: 5, y: 2, want: "@ to 5,2"}},
	"teleport other": {{x: 4, y: 2, want: "a to random-square"}},
	"descent":        {{want: "@ to random-level"}},
	"swap places":    {{x: 4, y: 2, want: "a to 1,2"}},
	"knockback":      {{x: 4, y: 2, want: "a -4 magic, a to 5,2"}},
	"beckoning":      {{x: 4, y: 2, want: "a to 2,2"}},
	"web":            {{x: 4, y: 2, want: "web 4,2, a stuck 5"}},
	"wall of fire":   {{x: 6, y: 2, want: "flames 2,2, flames 3,2"}},
	"summon wolves":  {{x: 3, y: 1, want: "3 tame wolf at 3,1"}},
	"detect undead":  {{want: "show monsters be"}},
	"clone":          {{x: 4, y: 2, want: "clone 0 on a"}},
	"wonder":         {{x: 3, y: 2, want: "a -8 acid"}, {x: 3, y: 2, low: true, want: "a hasted 20"}},
}

// cookbook returns a ruleset with the page's resistances, and a scroll and a book for each recipe.
func cookbook(t *testing.T) *rules.Ruleset {
	t.Helper()
	reference, recipes, _ := strings.Cut(read(t, "effects.md"), "\n## Cookbook")
	var rows, books []string
	for in := json.NewDecoder(strings.NewReader(strings.Join(blocks(recipes, "json"), ""))); in.More(); {
		var row json.RawMessage
		if err := in.Decode(&row); err != nil {
			t.Fatal(err)
		}
		rows = append(rows, `{"frequency": 1, `+string(row[1:]))
		if !strings.Contains(string(row), `"when"`) { // a book's spell has no beatitude
			books = append(books, `{"frequency": 1, "level": 1, `+string(row[1:]))
		}
	}
	r, err := rules.Parse(fmt.Appendf(nil, `{"scrolls": {"rows": [%s]}, "books": {"rows": [%s]}, "casting": {"neverFails": true}, %s`,
		strings.Join(rows, ","), strings.Join(books, ","), blocks(reference, "json")[1][1:]))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEveryRecipeDoesWhatItsNameSays(t *testing.T) {
	r := cookbook(t)
	if len(r.Scrolls.Rows) != len(tastings) {
		t.Errorf("the page has %d recipes, and the test %d", len(r.Scrolls.Rows), len(tastings))
	}
	for kind, tries := range tastings {
		for _, try := range tries {
			a := kitchen(r, trial.Highest{})
			if a.Aim(try.x, try.y); try.low {
				a.Dice = trial.Lowest{}
			}
			paper := scroll.Scroll{Kind: item.Kind(kind), State: item.State{Beatitude: try.beatitude}}
			if _, err := paper.Read(a.Scene); err != nil || a.Log() != try.want {
				t.Errorf("%s gives %q with error %v, want %q", kind, a.Log(), err, try.want)
			}
		}
	}
}

func TestTheEffectsPagesSpellCanBeCast(t *testing.T) {
	r, err := rules.Parse([]byte(blocks(read(t, "effects.md"), "json")[0]))
	if err != nil {
		t.Fatal(err)
	}
	r.Casting.NeverFails = true
	a := kitchen(r, trial.Lowest{})
	a.Memory.Spells = []item.Spell{{Kind: "acid ball", Turns: item.Forever}}
	a.Fighter('c').Timers.Add("golem", item.Forever)
	a.Aim(6, 1)
	if _, err := spell.Cast(a.Scene, "acid ball"); err != nil || a.Energy != 46 || a.Log() != "b -5 acid, c -5 acid, b corroding 3" {
		t.Errorf("it gives %q and leaves %d energy; error: %v", a.Log(), a.Energy, err)
	}
}
