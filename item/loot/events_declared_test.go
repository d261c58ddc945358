package loot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// These tests take their effects, backfires, families and strikes from the constants of package rules. So they
// play one that is newly declared, even if no ruleset has it.

func declared[T ~string](t *testing.T, typeName string) []T {
	t.Helper()
	values := trial.Values[T](trial.Constants(t, "../rules")[typeName])
	if len(values) == 0 {
		t.Fatalf("package rules declares no %s", typeName)
	}
	return values
}

func checkList(t *testing.T, dice rng.Source, r *rules.Ruleset, kind item.Type, world terrain) {
	t.Helper()
	if err := r.Validate(); err != nil {
		t.Fatal(err)
	}
	checkListed(t, dice, r, kind, world)
	// A strike lists what it does to any victim, so a family that reaches only some sends less.
	if missing, _ := compareNeeded(dice, r, kind, world, 0); len(missing) > 0 {
		t.Errorf("%s %s: %v also needs %q", r.Name, world.name, kind, missing)
	}
}

func TestTheListOfEveryScrollEffectIsTrue(t *testing.T) {
	trial.Slow(t)
	dice := rng.New(1)
	for _, effect := range declared[rules.Effect](t, "Effect") {
		r := rules.NetHack500()
		r.Name = fmt.Sprintf("the effect %q", effect)
		if effect != rules.EffectBlank {
			r.Scrolls.Rows[0].Effect = effect
		}
		kind := r.Scrolls.Rows[slices.IndexFunc(r.Scrolls.Rows, func(row rules.ScrollRow) bool { return row.Effect == effect })].Kind
		for _, world := range terrains {
			checkList(t, dice, r, item.Scroll.Of(kind), world)
		}
	}
}

func TestTheListOfEveryBackfireIsTrue(t *testing.T) {
	dice := rng.New(1)
	for _, backfire := range declared[rules.Backfire](t, "Backfire") {
		r := withSpell(rules.Spell{})
		r.Name, r.Books.Backfires = "the backfire "+string(backfire), []rules.Backfire{backfire}
		for _, world := range terrains {
			checkList(t, dice, r, trialBook, world)
		}
	}
}

var trialBook = item.Book.Of("force bolt")

func withSpell(s rules.Spell) *rules.Ruleset {
	r := rules.NetHack500()
	r.Name = fmt.Sprintf("the spell %q", []string{string(s.Family), string(s.Strike), string(s.Scroll), string(s.Subject), string(s.To)})
	r.Books.Find(trialBook.Kind).Spell = s
	return r
}

// fillers give a step a field that its family or strike needs.
var fillers = map[string]func(*rules.Spell){
	"dice":       func(s *rules.Spell) { s.Dice = "2d6" },
	"range":      func(s *rules.Spell) { s.Range = "6" },
	"conditions": func(s *rules.Spell) { s.Conditions = rules.Set[rules.Condition]{item.Invisible} },
	"stat":       func(s *rules.Spell) { s.Stat = event.Str },
	"change":     func(s *rules.Spell) { s.Change = event.Scorch },
}

// complete fills in the fields that a spell lacks, and reports whether that has made it valid.
func complete(s *rules.Spell) bool {
	for range len(fillers) + 1 {
		err := withSpell(*s).Validate()
		if err == nil {
			return true
		}
		for field, fill := range fillers {
			if strings.Contains(err.Error(), "spell."+field+":") {
				fill(s)
			}
		}
	}
	return false
}

// declaredSpells returns each family with each strike, effect, subject and landing that it can have.
func declaredSpells(t *testing.T) (spells []rules.Spell) {
	t.Helper()
	families, strikes := declared[rules.Family](t, "Family"), declared[rules.Strike](t, "Strike")
	forms := []rules.Spell{{}}
	for _, strike := range strikes {
		forms = append(forms, rules.Spell{Strike: strike})
	}
	for _, to := range declared[rules.Landing](t, "Landing") {
		forms = append(forms, rules.Spell{Strike: rules.StrikeTeleport, To: to})
	}
	for _, effect := range declared[rules.Effect](t, "Effect") {
		forms = append(forms, rules.Spell{Family: rules.FamilyScroll, Scroll: effect})
	}
	for _, subject := range []rules.Subject{event.Monsters, event.Objects, event.Hidden, event.Vicinity} {
		forms = append(forms, rules.Spell{Subject: subject})
	}
	var played rules.Set[string]
	for _, family := range families {
		for _, s := range forms {
			if s.Family != "" && s.Family != family {
				continue
			}
			if s.Family = family; complete(&s) {
				spells = append(spells, s)
				played.Add("family "+string(family), "strike "+string(s.Strike))
			}
		}
	}
	for _, family := range families {
		if !played.Has("family " + string(family)) {
			t.Errorf("no spell of the family %q is valid: add the field that it needs to fillers", family)
		}
	}
	for _, strike := range strikes {
		if !played.Has("strike " + string(strike)) {
			t.Errorf("no spell with the strike %q is valid: add the field that it needs to fillers", strike)
		}
	}
	return spells
}

func TestTheListOfEveryFamilyAndStrikeIsTrue(t *testing.T) {
	trial.Slow(t)
	dice := rng.New(1)
	for _, s := range declaredSpells(t) {
		r := withSpell(s)
		r.Books.NeverFails, r.Casting.NeverFails = true, true // so that no backfire stands in for the spell's event
		for _, world := range terrains {
			needed, _, _ := world.events(r, trialBook)
			cut, err := world.playable(r, needed...)
			if err != nil {
				t.Fatal(err)
			}
			w := play.New(dice, r)
			w.Scene.Square = world.square
			kept, err := cut.Find(trialBook) != nil, spell.Invoke(w.Scene, trialBook.Kind)
			if kept != (err == nil) {
				t.Errorf("%s %s: Playable keeps it: %t; casting it gives the error %v", r.Name, world.name, kept, err)
			}
			if kept {
				checkList(t, dice, r, trialBook, world)
			}
		}
	}
}

func TestTheRevealInTheCommentOfPlayableKeepsMagicMapping(t *testing.T) {
	r, err := loot.Playable(rules.NetHack500(),
		&event.Lose{}, &event.Reveal{What: event.Map}, &event.Terrain{Change: event.ShowDoors})
	if err != nil || r.Scrolls.Find("magic mapping") == nil || r.Scrolls.Find("gold detection") != nil {
		t.Errorf("the scrolls are %v; error: %v", r.Scrolls.Rows, err)
	}
}

func TestWithAMapAHostNeedsNoZap(t *testing.T) {
	handled := []item.Event{
		&event.Lose{}, &event.Energy{}, &event.PickDirection{}, &event.Damage{}, &event.Afflict{},
	}
	with, without := must(loot.PlayableWithMap(rules.NetHack500(), handled...)), must(loot.Playable(rules.NetHack500(), handled...))
	for _, kind := range []item.Kind{"force bolt", "magic missile"} {
		if with.Books.Find(kind) == nil || without.Books.Find(kind) != nil {
			t.Errorf("%s is kept with a map: %t, and without one: %t", kind, with.Books.Find(kind) != nil, without.Books.Find(kind) != nil)
		}
	}
}
