package loot_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func TestRulesThatAreAssignedAfterARestoreShiftNoLook(t *testing.T) {
	light, dig := item.Scroll.Of("light"), item.Book.Of("light")
	for _, deal := range []bool{true, false} {
		s := item.NewScene(rng.New(1))
		if deal {
			must(0, s.Deal())
		}
		want := []rules.Look{s.Look(light), s.Look(dig)}
		restored := &item.Scene{}
		must(must(loot.NewSave(s, nil)).Restore(restored))
		restored.Rules = rules.NetHack500()
		if err := restored.Rules.Remove(item.Scroll.Of("enchant armor"), item.Book.Of("dig")); err != nil {
			t.Fatal(err)
		}
		if got := []rules.Look{restored.Look(light), restored.Look(dig)}; !slices.Equal(got, want) {
			t.Errorf("dealt: %v: %q became %q", deal, want, got)
		}
	}
}

func TestChangingRulesTakesRemovedKindsFromTheMemoryAndTheItems(t *testing.T) {
	s := classScene(t, "")
	fire, dig, healing, light := item.Scroll.Of("fire"), item.Book.Of("dig"), item.Potion.Of("healing"), item.Scroll.Of("light")
	book, kept, potion := &spellbook.Book{Kind: "dig"}, &scroll.Scroll{Kind: "light"}, must(loot.New(s, healing))
	pack := loot.Pack{&scroll.Scroll{Kind: "fire"}, kept, book, potion, item.FreshOil(), nil}
	must(0, book.Memorize(s))
	s.Memory.Discover(fire, dig, healing, light)
	s.Memory.Labels.Add("fire", "light")
	s.Memory.Call(fire, "hot")
	s.Memory.Cooldowns = map[item.Kind]int{"dig": 3}

	updated := s.Rules.Clone()
	if err := updated.Remove(fire, dig); err != nil {
		t.Fatal(err)
	}
	updated.Classes = nil
	lost := must(loot.ChangeRules(s, updated, pack))
	if !slices.Equal(lost, loot.Pack{pack[0], book, potion}) {
		t.Errorf("lost %v", lost)
	}
	if m := s.Memory; len(m.Spells)+len(m.Names)+len(m.Cooldowns) > 0 || !slices.Equal(m.Discoveries, []item.Type{light}) || len(m.Labels) != 1 {
		t.Errorf("the memory is %+v", m)
	}
	if pack.Sweep(); len(pack) != 2 || s.Rules != updated {
		t.Errorf("the pack is %v", pack)
	}
	must(must(loot.NewSave(s, pack)).Restore(&item.Scene{}))
}

func TestChangingRulesTakesRemovedKindsOffTheFloor(t *testing.T) {
	s := classScene(t, "")
	var floor, loaded loot.Floor
	floor.Put(item.Point{X: 1}, &scroll.Scroll{Kind: "fire"})
	floor.Put(item.Point{X: 2}, &scroll.Scroll{Kind: "light"}, must(loot.New(s, item.Potion.Of("life"))))
	updated := s.Rules.Clone()
	if err := updated.Remove(item.Scroll.Of("fire"), item.Potion.Of("life")); err != nil {
		t.Fatal(err)
	}
	if lost := must(loot.ChangeRules(s, updated, floor.Items())); len(lost) != 2 {
		t.Errorf("lost %v", lost)
	}
	must(0, json.Unmarshal(must(json.Marshal(floor)), &loaded))
	if err := loaded.Validate(updated); err != nil || len(loaded.Items()) != 1 {
		t.Errorf("the floor came back with %v: %v", loaded.Items(), err)
	}
}

func TestChangingRulesEndsTheStudyOfARemovedBook(t *testing.T) {
	s := item.NewScene(rng.New(1))
	book := &spellbook.Book{Kind: "dig", State: item.State{Beatitude: item.Blessed}}
	if !must(book.Read(s)).Busy {
		t.Fatal("no study began")
	}
	updated := rules.NetHack500()
	if err := updated.Remove(book.Type()); err != nil {
		t.Fatal(err)
	}
	if must(loot.ChangeRules(s, updated, loot.Pack{book})); s.Memory.Study != (item.Study{}) {
		t.Errorf("the study is %+v", s.Memory.Study)
	}
}

func TestAKindThatNeededNoIdentifyingStaysKnownWhenLooksAreAdded(t *testing.T) {
	s := classScene(t, "")
	updated := s.Rules.Clone()
	keys := updated.Class("key")
	keys.Looks = []rules.Look{"bent", "long"}
	keys.Rows = append(keys.Rows, rules.GearRow{Row: rules.Row{Kind: "vault"}})
	must(loot.ChangeRules(s, updated))
	if !s.Identified(keys.Class.Of("gate")) || s.Identified(keys.Class.Of("vault")) {
		t.Errorf("the discoveries are %v", s.Memory.Discoveries)
	}
}

func TestARefusedChangeOfRulesChangesNothing(t *testing.T) {
	s := classScene(t, "")
	stack, paper := &item.Gear{Class: item.Potion, Kind: "healing", State: item.State{Count: 2}}, &scroll.Scroll{Kind: "fire"}
	s.Memory.Discover(paper.Type())
	unstacked := s.Rules.Clone()
	if err := unstacked.Remove(paper.Type()); err != nil {
		t.Fatal(err)
	}
	potions := unstacked.Class(item.Potion)
	potions.Use, potions.Rows = rules.Charged, []rules.GearRow{{Row: rules.Row{Kind: "healing"}, Charges: "1"}}
	old, memory := s.Rules, s.Memory.Clone()
	for r, want := range map[*rules.Ruleset]error{unstacked: item.ErrInvalid, nil: rules.ErrInvalidRuleset, {}: rules.ErrInvalidRuleset} {
		if _, err := loot.ChangeRules(s, r, loot.Pack{paper, stack}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	if s.Rules != old || paper.Gone || !reflect.DeepEqual(s.Memory, memory) {
		t.Error("something has changed")
	}
}

func TestRemovingOneBookLeavesTheStudyOfAnother(t *testing.T) {
	s, studied, other := sceneOf(rules.NetHack500(), item.Wizard), &spellbook.Book{Kind: spellbook.Knock}, &spellbook.Book{Kind: spellbook.Dig}
	studied.Beatitude = item.Blessed
	must(studied.Read(s))
	updated := rules.NetHack500()
	must(0, updated.Remove(other.Type()))
	if must(loot.ChangeRules(s, updated, loot.Pack{studied, other})); !studied.Bookmarked(s.Memory) {
		t.Errorf("the study is %+v", s.Memory.Study)
	}
}

// A trinket is of a class that no ruleset lists.
type trinket struct{ item.State }

func (*trinket) Type() item.Type                 { return item.Class("trinket").Of("locket") }
func (k *trinket) Validate(*rules.Ruleset) error { return k.Check() }

func TestAChangeOfRulesKeepsWhatNeitherRulesetLists(t *testing.T) {
	s, locket := sceneOf(rules.NetHack500(), item.Wizard), &trinket{}
	if lost := must(loot.ChangeRules(s, rules.NetHack500(), loot.Pack{locket})); len(lost) > 0 || locket.Gone {
		t.Errorf("%d items are lost", len(lost))
	}
}

func TestAChangeOfRulesRefusesAFloorThatIsNotRestored(t *testing.T) {
	var floor, loaded loot.Floor
	floor.Put(item.Point{}, &trinket{})
	must(0, json.Unmarshal(must(json.Marshal(floor)), &loaded))
	_, err := loot.ChangeRules(sceneOf(rules.NetHack500(), item.Wizard), rules.NetHack500(), loaded.Items())
	wantError(t, err, item.ErrUnknownKind, "Floor.Restore")
	if must(0, loaded.Restore(&trinket{})); len(loaded.Items()) != 1 {
		t.Error("the trinket is lost")
	}
}
