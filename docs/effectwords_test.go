package docs_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// listen returns a function that gives what the player has read since it was last called.
func listen(a *trial.Arena, words *message.Catalogue) func() string {
	var lines []string
	listed := a.Monsters
	a.Monsters = func(list []item.Monster) []item.Monster {
		list = listed(list)
		for i := range list {
			list[i].Noun = map[item.Ref]string{'a': "ant", 'b': "bodak", 'c': "Cerberus", 'd': "dryad", 'e': "eidolon"}[list[i].Ref]
		}
		return list
	}
	a.Then = func(e item.Event) {
		if _, asks := e.(item.Prompt); !asks {
			lines = append(lines, words.Text(a.Scene, e))
		}
	}
	return func() string {
		text := strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), " ")
		lines = nil
		return text
	}
}

// castByAnt lets the ant cast a scroll's spell at the hero, or beside the hero if it needs a free square.
func castByAnt(t *testing.T, a *trial.Arena, kind item.Kind, seen bool) {
	t.Helper()
	ant, aim := a.Fighter('a').Monster(), a.Fighter('@').At
	if ant.Noun = "ant"; !seen {
		ant.Is.Remove(item.Seen)
	}
	if kind == "dimension door" {
		aim.X++
	}
	if err := spell.InvokeBy(a.Scene, ant, item.Scroll.Of(kind), aim); err != nil {
		t.Errorf("%s: %v", kind, err)
	}
}

// recipeTexts has what follows the first line when the hero uses a recipe as in its first tasting, and when the
// ant casts it.
var recipeTexts = map[item.Kind]struct{ hero, ant string }{
	"magic dart":     {"The ant takes 12 magic damage.", "You take 12 magic damage."},
	"lightning bolt": {"The ant takes 18 shock damage. Cerberus takes 18 shock damage.", "You take 18 shock damage."},
	"fireball": {
		"The bodak takes 12 fire damage. The ant takes 12 fire damage. Cerberus takes no fire damage. The dryad takes 24 fire damage.",
		"You take 12 fire damage.",
	},
	"smite":         {"Cerberus takes 15 holy damage.", "You take 15 holy damage."},
	"dispel undead": {"The bodak takes 20 magic damage.", "The bodak takes 20 magic damage."},
	"frost nova": {
		"The ant takes 8 cold damage. The ant is slowed.",
		"The bodak takes 8 cold damage. The dryad takes 8 cold damage. Cerberus takes 8 cold damage. You take 8 cold damage. The bodak is slowed. The dryad is slowed. Cerberus is slowed. You are slowed.",
	},
	"venom":          {"The ant takes 2 poison damage.", "You take 2 poison damage."},
	"vampiric touch": {"The ant takes 6 magic damage. You feel healthier.", "You take 6 magic damage. The ant looks healthier."},
	"confusion":      {"The dryad is confused.", "You are confused."},
	"mass fear": {
		"The ant is fleeing. The dryad is fleeing. Cerberus is fleeing.",
		"The dryad is fleeing. Cerberus is fleeing. You are fleeing.",
	},
	"berserk":  {"You are hasted and berserk. You are exhausted.", "The ant is hasted and berserk. The ant is exhausted."},
	"antidote": {"You are no longer poisoned.", ""},
	"bandage":  {"You will not be bleeding for as long.", ""},
	"healing":  {"You feel healthier.", "The ant looks healthier."},
	"mass healing": {
		"You feel healthier. The ant looks healthier. The dryad looks healthier. Cerberus looks healthier.",
		"The ant looks healthier. The dryad looks healthier. Cerberus looks healthier. You feel healthier.",
	},
	"gain strength":  {"You gain strength.", "The ant gains strength."},
	"holy water":     {"You feel healthier.", "The ant looks healthier."},
	"blink":          {"You blink away.", "The ant blinks away."},
	"dimension door": {"You step through a fold in space.", "The ant steps through a fold in space."},
	"teleport other": {"The ant vanishes!", "You are suddenly somewhere else!"},
	"descent":        {"You are swept away to another level!", "The ant is swept away to another level!"},
	"swap places":    {"You change places with the ant!", "The ant changes places with you!"},
	"knockback":      {"The ant takes 4 magic damage. The ant is thrown back!", "You take 4 magic damage."},
	"beckoning":      {"The ant is dragged toward you!", "You are dragged toward the ant!"},
	"web":            {"The ground changes. The ant is stuck.", "The ground changes. You are stuck."},
	"wall of fire":   {"The ground changes.", "The ground changes."},
	"summon wolves":  {"3 wolves appear!", "3 wolves appear!"},
	"detect undead":  {"You sense some creatures.", ""},
	"clone":          {"", ""},
	"wonder":         {"The ant takes 8 acid damage.", "You take 8 acid damage."},
}

func TestEveryRecipeReadsWellWhoeverCastsIt(t *testing.T) {
	r := cookbook(t)
	for _, row := range r.Scrolls.Rows {
		kind, try, want := row.Kind, tastings[string(row.Kind)][0], recipeTexts[row.Kind]
		play := func(words *message.Catalogue, action func(*trial.Arena) error) string {
			a := kitchen(r, trial.Highest{})
			a.Aim(try.x, try.y)
			a.Memory.Spells = []item.Spell{{Kind: kind, Turns: item.Forever}}
			text := listen(a, words)
			if err := action(a); err != nil {
				t.Errorf("%s: %v", kind, err)
			}
			return text()
		}
		check := func(want string, action func(*trial.Arena) error) {
			english, chinese := play(message.English, action), play(message.Chinese, action)
			if english != strings.TrimSpace(want) {
				t.Errorf("%s reads %q, want %q", kind, english, want)
			}
			if strings.Count(english, ".")+strings.Count(english, "!") != strings.Count(chinese, "。")+strings.Count(chinese, "！") {
				t.Errorf("%s reads %q, but %q", kind, english, chinese)
			}
		}
		check("As you read the scroll, it disappears. "+want.hero, func(a *trial.Arena) error {
			_, err := (&scroll.Scroll{Kind: kind}).Read(a.Scene)
			return err
		})
		if r.Books.Find(kind) != nil {
			check("You cast "+string(kind)+". "+want.hero, func(a *trial.Arena) error {
				_, err := spell.Cast(a.Scene, kind)
				return err
			})
		}
		if row.Spell.Family != rules.FamilySearch {
			check("The ant casts "+string(kind)+". "+want.ant, func(a *trial.Arena) error {
				castByAnt(t, a, kind, true)
				return nil
			})
		}
	}
}

func TestAnUnseenCasterIsNeverNamed(t *testing.T) {
	r := cookbook(t)
	for kind, want := range map[item.Kind]string{
		"magic dart":    " You take 12 magic damage.",
		"beckoning":     " You are dragged toward something!",
		"swap places":   " Something changes places with you!",
		"summon wolves": " 3 wolves appear!",
		"berserk":       "",
		"blink":         "",
	} {
		a := kitchen(r, trial.Highest{})
		a.Fighter('a').Removed = true
		text := listen(a, message.English)
		castByAnt(t, a, kind, false)
		if got := text(); got != "You hear something cast a spell."+want {
			t.Errorf("%s reads %q, want %q", kind, got, want)
		}
	}
}

func TestAGameWordsItsOwnEffects(t *testing.T) {
	words, err := message.English.With(message.Lines{
		"condition/speed":         "hasted",
		"effect.damage/acid":      "Acid eats at {@who}!",
		"effect.afflict/poisoned": "{@Who} turn{@does} green.",
		"effect.afflict:rage":     "{@Who} {monster?flies|fly} into a rage!",
		"effect.special:clone":    "{@Caster} split{caster?s} the air.",
	})
	if err != nil {
		t.Fatal(err)
	}
	r, err := rules.Parse([]byte(`{"base": "none", "scrolls": {"rows": [{"kind": "all", "frequency": 1, "spell":
		{"family": "self", "strike": "damage", "damageType": "acid", "dice": 1, "then": [
			{"strike": "damage", "damageType": "sonic", "dice": "level-10"},
			{"strike": "afflict", "conditions": ["poisoned"], "name": "bite"},
			{"strike": "afflict", "conditions": ["poisoned", "speed"], "name": "rage"},
			{"strike": "afflict", "conditions": ["poisoned", "speed", "on-fire"]},
			{"strike": "afflict", "conditions": ["regeneration"]},
			{"strike": "cure", "conditions": ["blind", "speed", "poisoned"]},
			{"strike": "summon", "species": "imp"},
			{"strike": "special", "name": "clone"}]}}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	a := kitchen(r, trial.Highest{})
	text := listen(a, words)
	if _, err := (&scroll.Scroll{Kind: "all"}).Read(a.Scene); err != nil {
		t.Fatal(err)
	}
	want := "As you read the scroll, it disappears. Acid eats at you! You take no sonic damage. You turn green. You fly into a rage! " +
		"You are poisoned, hasted and on fire. You are affected by regeneration. You are no longer hasted and poisoned. " +
		"An imp appears! You split the air."
	if got := text(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if err := words.Check(r); err != nil {
		t.Error(err)
	}
	for _, key := range []notice.ID{"effect.damage/acdi", "effect.afflict:rgae", "effect.terrain/web", "stat/stelth"} {
		misspelt, err := words.With(message.Lines{key: "x"})
		if err != nil || misspelt.Check(r) == nil {
			t.Errorf("Check lets %s pass; error: %v", key, err)
		}
	}
}
