package loot_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
)

// These types hide a field of the library's from JSON, each in its own way.
type (
	titled struct {
		item.Gear
		Title string `json:"name"`
	}
	heavy struct {
		*item.Gear
		Kilos float64 `json:"weight"`
	}
	brewed struct {
		titled
		Recipe string `json:"kind"`
	}
	miners struct {
		lamp.Lamp
		Tank string `json:"fuel"`
	}
	terse   struct{ item.Gear }
	wrapped struct{ gear item.Gear }
	coin    struct {
		item.State
		metal item.Kind
	}
)

func (t *terse) MarshalJSON() ([]byte, error) { return json.Marshal(item.Gear{Class: t.Class}) }

func (w *wrapped) Type() item.Type             { return item.Ring.Of("") }
func (w *wrapped) Common() *item.State         { return &w.gear.State }
func (*wrapped) Validate(*rules.Ruleset) error { return nil }

func (c *coin) Type() item.Type             { return item.Gold.Of(c.metal) }
func (*coin) Validate(*rules.Ruleset) error { return nil }

func TestAnItemThatWouldLoseALibraryFieldIsNotSaved(t *testing.T) {
	sting := item.Gear{Class: item.Weapon, State: item.State{Name: "Sting"}}
	for field, it := range map[string]item.Item{
		"State.Name": &titled{Gear: sting, Title: "elven"},
		"Weight":     &heavy{Gear: &item.Gear{Class: item.Weapon, Weight: 30}},
		"Kind":       &brewed{titled: titled{Gear: *item.FreshOil()}},
		"Fuel":       &miners{Lamp: lamp.Lamp{Kind: lamp.Oil, Fuel: 90}},
		"Traits":     &terse{item.Gear{Class: item.Armor, Traits: item.Traits{item.Rusts}}},
		"Plus":       &wrapped{item.Gear{Plus: 2}},
		"Type":       &coin{metal: "silver"},
		"Noun":       &sword{Gear: item.Gear{Class: item.Weapon, Noun: "\xe9p\xe9e"}},
	} {
		err := failure(loot.NewSave(midStudy(), []item.Item{item.FreshOil(), it}))
		wantError(t, err, item.ErrInvalid, "pack[1]: invalid value: a save would lose the "+field+" of")
	}
}

func TestWhatOnlyTheGameLosesIsSaved(t *testing.T) {
	type cached struct {
		item.Gear
		Owner  *cached   `json:"-"`
		Spare  item.Gear `json:"-"`
		Name   string    // its key differs from "name" in case
		sprite int
	}
	it := &cached{Gear: item.Gear{Class: item.Tool, Traits: item.Traits{}, State: item.State{Name: "Bell"}}, Name: "caf\xe9", sprite: 3}
	it.Owner, it.Spare.Plus = it, 1
	unnamed := &titled{Gear: item.Gear{Class: item.Weapon}, Title: "elven"}
	pack := must(must(loot.NewSave(midStudy(), []item.Item{it, unnamed})).Restore(new(item.Scene), it, unnamed))
	if pack[0].Common().Name != "Bell" || !reflect.DeepEqual(pack[1], unnamed) {
		t.Errorf("restored %+v and %+v", pack[0], pack[1])
	}
}

func TestTextThatJSONWouldChangeIsNotSaved(t *testing.T) {
	const stray = "caf\xe9"
	for _, it := range []item.Item{
		&scroll.Scroll{Kind: scroll.Light, State: item.State{Name: stray}},
		&item.Gear{Class: item.Food, Noun: stray},
		&item.Gear{Class: item.Food, Traits: item.Traits{item.Rots, stray}},
	} {
		wantError(t, failure(loot.NewSave(midStudy(), []item.Item{it})), item.ErrInvalid, "UTF-8")
		for _, e := range encodings {
			wantError(t, failure(e.encode(loot.Pack{it})), item.ErrInvalid, "UTF-8")
		}
	}
	for _, spoil := range []func(*item.Scene){
		func(s *item.Scene) { s.Memory.Call(item.Scroll.Of(scroll.Light), stray) },
		func(s *item.Scene) { s.Memory.Call(item.Potion.Of(stray), "milky") },
		func(s *item.Scene) { s.Memory.Wards.Add(stray) },
		func(s *item.Scene) { s.Rules.Name = stray },
	} {
		s := midStudy()
		spoil(s)
		wantError(t, failure(loot.NewSave(s, nil)), item.ErrInvalid, `caf\xe9`)
	}
}

func TestAWishCannotMakeAnItemThatIsNotSaved(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Wizard)
	wish, err := name.ParseWish(s, "oil lamp named caf\xe9")
	if err != nil {
		return // refusing the text is as good
	}
	if _, err := loot.NewSave(s, []item.Item{must(loot.Grant(s, wish))}); err != nil {
		t.Error(err)
	}
}

func TestAnItemListedTwiceIsSavedOnce(t *testing.T) {
	oil, twin, blade := item.FreshOil(), item.FreshOil(), &sword{item.Gear{Class: item.Weapon}, "d8"}
	save := must(loot.NewSave(midStudy(), []item.Item{oil, &blade.Gear, twin, oil, blade, &blade.Gear}))
	if got := must(save.Restore(new(item.Scene), blade)); !reflect.DeepEqual(got, loot.Pack{oil, blade, twin}) {
		t.Errorf("restored %#v", got)
	}
	for _, e := range encodings {
		if got := through(e, loot.Pack{oil, twin, oil}); len(got) != 2 {
			t.Errorf("%s gave %d items", e.name, len(got))
		}
	}
}

func TestASaveThatLacksAPartLoadsNothing(t *testing.T) {
	good := must(loot.NewSave(midStudy(), nil))
	for _, c := range []struct{ part, value string }{
		{"rules", ""}, {"memory", ""}, {"memory", "null"}, {"looks", ""}, {"looks", "null"}, {"pack", ""}, {"dice", "{}"},
	} {
		parts := tree(good.Contents)
		if delete(parts, c.part); c.value != "" {
			parts[c.part] = json.RawMessage(c.value)
		}
		_, err := loot.Save{Format: good.Format, Contents: must(json.Marshal(parts))}.Restore(new(item.Scene))
		wantError(t, err, item.ErrInvalid, "lacks its "+c.part)
	}
	good.Contents = append(good.Contents, "{}"...)
	wantError(t, failure(good.Restore(new(item.Scene))), item.ErrInvalid, "after top-level value")
}

func TestAnEmptiedEntryIsAnError(t *testing.T) {
	type boxed struct{ item.Item }
	empty := must(loot.NewSave(midStudy(), nil))
	for name, example := range map[string]item.Item{"heavy": &heavy{}, "boxed": &boxed{}, "sword": &sword{}} {
		save := edited(t, empty, `"pack":[]`, `"pack":[{"own:`+name+`":{}}]`)
		wantError(t, failure(save.Restore(new(item.Scene), example)), item.ErrInvalid, "pack[0]")
		wantError(t, failure(loot.NewSave(midStudy(), []item.Item{example})), item.ErrInvalid, "pack[0]")
	}
}

func TestNoSaveIsMadeOrRestoredInsideAnEvent(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Wizard)
	save, wounds := must(loot.NewSave(s, nil)), 0
	s.Host = item.HostFunc(func(e item.Event) {
		if _, ok := e.(*event.Damage); ok {
			wounds++
		}
		if saving, restoring := failure(loot.NewSave(s, nil)), failure(save.Restore(s)); !errors.Is(saving, item.ErrPaused) ||
			!errors.Is(restoring, item.ErrPaused) {
			t.Errorf("at %s, saving gives %v and restoring %v", e.Note().ID, saving, restoring)
		}
	})
	must((&scroll.Scroll{Kind: scroll.Fire}).Read(s))
	if _, err := loot.NewSave(s, nil); err != nil || wounds == 0 {
		t.Errorf("after %d wounds, saving gives %v", wounds, err)
	}
}

func TestSavesOfLikeGamesShareNothing(t *testing.T) {
	s := sceneOf(rules.SlashEM(), item.Wizard)
	first := must(loot.NewSave(s, nil))
	s.Rules.Books.Rows[0].Price++
	second, changed := must(loot.NewSave(s, nil)), s.Rules.Clone()
	for range 2 {
		for want, save := range map[*rules.Ruleset]loot.Save{rules.SlashEM(): first, changed: second} {
			if must(save.Restore(s)); !reflect.DeepEqual(s.Rules, want) {
				t.Fatal("the rules came back changed")
			}
			s.Rules.Books.Rows[1].Price++
			clear(s.Rules.Quirks)
		}
	}
	clear(second.Contents)
	s.Rules = changed
	must(must(loot.NewSave(s, nil)).Restore(s))
}
