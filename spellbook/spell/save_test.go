package spell_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// firstSaves returns saves of the first release, whose rules have no casting, by the name of their game. Those
// that end in " renamed" have house rules, another name, and the home-made spell "rain".
func firstSaves(t *testing.T) (saves map[string]loot.Save) {
	t.Helper()
	unpacked := must(gzip.NewReader(bytes.NewReader(must(os.ReadFile("testdata/format1.json.gz")))))
	if err := json.NewDecoder(unpacked).Decode(&saves); err != nil || len(saves) == 0 {
		t.Fatalf("%d saves; error: %v", len(saves), err)
	}
	return saves
}

// story returns all that comes of casting a spell at a monster, and then at the hero.
func story(r *rules.Ruleset, kind item.Kind, seed uint64) (lines []string) {
	g := wizard(r, rng.New(seed))
	g.Hero.Skills[r.Books.Find(kind).School] = []item.Skill{item.Basic, item.Expert}[seed%2]
	g.Hero.Is, g.Level = item.Conditions{item.HasAmulet, item.HalfSpell}, []item.Monster{{At: east, Is: item.Conditions{item.Small}}}
	for _, aim := range []item.Point{east, {}} {
		g.Reply = func(e item.Event) {
			lines = append(lines, fmt.Sprintf("%T %s", e, must(json.Marshal(e))))
			switch e := e.(type) {
			case *event.PickDirection:
				e.Direction = &aim
			case *event.Zap:
				must(0, spell.Walk(g.Scene, e, corridor))
			}
		}
		must(spell.Cast(g.Scene, kind))
	}
	return lines
}

func TestASaveOfTheFirstReleaseCastsAsItsGameDoes(t *testing.T) {
	trial.Slow(t)
	for name, save := range firstSaves(t) {
		var s item.Scene
		must(save.Restore(&s))
		must(must(loot.NewSave(&s, nil)).Restore(&s))
		origin := must(rules.Named(strings.TrimSuffix(name, " renamed")))
		if !reflect.DeepEqual(s.Rules.Casting, origin.Casting) {
			t.Errorf("%s casts by %+v", name, s.Rules.Casting)
		}
		for _, known := range wizard(origin, nil).Memory.Spells {
			for seed := range uint64(2) {
				if got, want := story(s.Rules, known.Kind, seed), story(origin, known.Kind, seed); !slices.Equal(got, want) {
					t.Fatalf("%s: %s gives\n%q, want\n%q", name, known.Kind, got, want)
				}
			}
		}
		if s.Rules.Name == origin.Name {
			continue
		}
		g := wizard(s.Rules, rng.New(1))
		if must(spell.Cast(g.Scene, "rain")); trial.Only[*event.Special](t, g).About.Kind != "rain" {
			t.Errorf("%s: the home-made spell sends %v", name, g.IDs())
		}
	}
}
