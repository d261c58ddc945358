package loot_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

type sword struct {
	item.Gear
	Dice string
}

func ownPack() loot.Pack {
	return slices.Insert(mixedPack(), 1, item.Item(&sword{item.Gear{Class: item.Weapon, Plus: 2}, "2d4"}))
}

// midStudy has house rules, and sets every field of a memory. The saves in testdata hold it.
func midStudy() *item.Scene {
	r := must(rules.Parse([]byte(`{"base": "evilhack", "name": "my game", "books": {
		"charged": true, "dullCovers": false, "covers": {"add": [{"look": "striped"}]},
		"rows": {"add": [{"kind": "juggling", "frequency": 5, "school": "escape", "level": 1}]}}}`)))
	s := sceneOf(r, item.Wizard)
	s.Dice = rng.New(1<<63 + 1)
	s.Looks = item.Looks{Scrolls: []rules.Look{"JUYED AWK YACC", "ZELGO MER"}, Books: []rules.Look{"vellum", "parchment"}}
	s.RecordLooks()
	s.Memory = &item.Memory{
		Spells:      []item.Spell{{Kind: "dig", Turns: 123}, {Kind: "knock", Turns: item.Forever}, {Kind: "juggling"}},
		Discoveries: []item.Type{item.Book.Of("dig"), item.Potion.Of(item.PotionOfOil)},
		Names:       map[item.Type]string{item.Scroll.Of("fire"): "hot/stuff", item.Lamp.Of(lamp.Magic): "灯"},
		Labels:      rules.Set[item.Kind]{"fire"},
		Wards:       rules.Set[item.Ward]{"eye"},
		Study:       item.Study{Ticket: 7, Steps: 8, Left: 5, Extra: 2, Cover: true},
		LastTicket:  9,
	}
	return s
}

// wantMidStudy restores a save, and returns its ruleset.
func wantMidStudy(t *testing.T, save loot.Save) *rules.Ruleset {
	t.Helper()
	got, want := new(item.Scene), midStudy()
	pack, err := save.Restore(got, &sword{})
	if err != nil {
		t.Fatal(err)
	}
	for part, pair := range map[string][2]any{
		"dice": {got.Dice, want.Dice}, "memory": {got.Memory, want.Memory}, "looks": {got.Looks, want.Looks}, "pack": {pack, ownPack()},
	} {
		if !reflect.DeepEqual(pair[0], pair[1]) {
			t.Errorf("the %s came back as %+v", part, pair[0])
		}
	}
	return got.Rules
}

func TestASaveGoesAloneAsAFieldOrEmbedded(t *testing.T) {
	type embedding struct {
		loot.Save
		Turn int
	}
	type file struct {
		Games []embedding
		Last  *loot.Save
	}
	s := midStudy()
	save := must(loot.NewSave(s, ownPack()))
	for _, e := range encodings {
		back := through(e, file{[]embedding{{save, 42}}, &save})
		if back.Games[0].Turn != 42 {
			t.Errorf("%s lost the game's own field", e.name)
		}
		for _, save := range []loot.Save{through(e, save), back.Games[0].Save, *back.Last} {
			if !reflect.DeepEqual(wantMidStudy(t, save), s.Rules) {
				t.Errorf("%s changed the rules", e.name)
			}
		}
	}
}

func tree(text []byte) (root map[string]any) {
	err := json.Unmarshal(text, &root)
	return must(root, err)
}

func TestSavesOfFormat1OpenWhole(t *testing.T) {
	for _, e := range encodings {
		path := "testdata/format1." + e.name
		var save loot.Save
		if err := e.decode(must(os.ReadFile(path)), &save); err != nil || save.Format != 1 {
			t.Fatalf("%s has format %d: %v", path, save.Format, err)
		}
		r := wantMidStudy(t, save)
		if b := &r.Books; r.Name != "my game" || !b.Charged || b.DullCovers || b.Find("juggling") == nil || b.Covers[len(b.Covers)-1].Look != "striped" {
			t.Errorf("%s has lost or changed a rule", path)
		}
	}
}

func edited(t *testing.T, save loot.Save, old, replacement string) loot.Save {
	t.Helper()
	if !bytes.Contains(save.Contents, []byte(old)) {
		t.Fatalf("the save has no %s", old)
	}
	save.Contents = bytes.Replace(save.Contents, []byte(old), []byte(replacement), 1)
	return save
}

func TestABadSaveNamesItsFaultAndLoadsNothing(t *testing.T) {
	good := must(loot.NewSave(midStudy(), ownPack()))
	parts := func(s *item.Scene) []any { return []any{s.Rules, s.Dice, s.Memory, s.Looks} }
	var newer loot.Save
	if err := json.Unmarshal([]byte(`{"weather": 1, "contents": ["who knows"], "format": 3}`), &newer); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		save  loot.Save
		cause error
		text  string
	}{
		{newer, item.ErrNewerSave, "format 3"},
		{loot.Save{}, item.ErrInvalid, "not a save"},
		{loot.Save{Format: 1, Contents: good.Contents[:900]}, item.ErrInvalid, "unexpected end"},
		{loot.Save{Format: 1, Contents: []byte(`{"rules": {}}`)}, item.ErrInvalid, "lacks"},
		{edited(t, good, `"fadeAt":4,`, ``), rules.ErrInvalidRuleset, "books.fadeAt: it is missing"},
		{edited(t, good, `"fadeAt":4,`, `"fadeAt":4,"fadeAt":5,`), rules.ErrInvalidRuleset, `"fadeAt" is given twice`},
		{edited(t, good, `"pack":`, `"pack":[],"Pack":`), item.ErrInvalid, `"pack" is given twice`},
		{edited(t, good, `"fuel":151`, `"fuel":151,"fuel":1`), item.ErrInvalid, `"fuel" is given twice`},
		{edited(t, good, `"names":{`, `"names":{"scroll/fire":"cold",`), item.ErrInvalid, `"scroll/fire" is given twice`},
		{loot.Save{Format: 1, Contents: []byte(`{"pack": [], "pack": []}`)}, item.ErrInvalid, `"pack" is given twice`},
		{edited(t, good, `"looks":`, `"lokos":`), item.ErrInvalid, "lokos"},
		{edited(t, good, `"charged":`, `"chraged":`), rules.ErrInvalidRuleset, "chraged"},
		{edited(t, good, `"fadeAt":4`, `"fadeAt":-4`), item.ErrInvalid, "books.fadeAt"},
		{edited(t, good, `"turns":123`, `"turns":-123`), item.ErrInvalid, "memory"},
		{edited(t, good, `"book/dig"`, `"book/dug"`), item.ErrUnknownKind, "dug"},
		{edited(t, good, `["vellum",`, `["parchment",`), item.ErrInvalid, "looks"},
		{edited(t, good, `"fuel":151`, `"fuel":-151`), item.ErrInvalid, "pack[3]"},
		{edited(t, good, `{"book":{"kind":"juggling"`, `{"book":{"kind":"mime"`), item.ErrUnknownKind, "mime"},
		{edited(t, good, `"own:sword"`, `"own:axe"`), item.ErrUnknownKind, "axe"},
	} {
		s := sceneOf(rules.NetHack343(), item.Monk)
		pack, err := c.save.Restore(s, &sword{})
		wantError(t, err, c.cause, c.text)
		if pack != nil || !reflect.DeepEqual(parts(s), parts(sceneOf(rules.NetHack343(), item.Monk))) {
			t.Errorf("%v loaded something", err)
		}
	}
}

func TestACutOffFileSaysSo(t *testing.T) {
	for _, e := range encodings {
		file := must(e.encode(must(loot.NewSave(midStudy(), nil))))
		for _, length := range []int{1, len(file) / 2, len(file) - 1} {
			var save loot.Save
			err := e.decode(file[:length], &save)
			if !errors.As(err, new(*json.SyntaxError)) && !errors.Is(err, io.ErrUnexpectedEOF) {
				t.Errorf("%s cut at %d gives %v", e.name, length, err)
			}
			wantError(t, failure(save.Restore(new(item.Scene))), item.ErrInvalid, "not a save")
		}
	}
}

func TestWhatCouldNotBeRestoredIsNotSaved(t *testing.T) {
	type unsavable struct {
		item.Gear
		OnHit func()
	}
	var namesake item.Item
	{
		type sword struct{ item.Gear }
		namesake = &sword{}
	}
	s := midStudy()
	wantError(t, failure(loot.NewSave(s, []item.Item{&spellbook.Book{Kind: "mime"}})), item.ErrUnknownKind, "mime")
	wantError(t, failure(loot.NewSave(s, []item.Item{nil})), item.ErrInvalid, "nil")
	wantError(t, failure(loot.NewSave(s, append(ownPack(), namesake))), item.ErrInvalid, "one name")
	if !errors.As(failure(loot.NewSave(s, []item.Item{&unsavable{}})), new(*json.UnsupportedTypeError)) {
		t.Error("an item with a function was saved")
	}
	s.Rules.Books.FadeAt = 0
	wantError(t, failure(loot.NewSave(s, nil)), rules.ErrInvalidRuleset, "fadeAt")
}

func TestAPausedSceneIsNeitherSavedNorRestored(t *testing.T) {
	s := sceneOf(rules.NetHack500(), item.Wizard)
	save := must(loot.NewSave(s, nil))
	run := item.Start(s, (&spellbook.Book{Kind: "dig"}).Read)
	defer run.Stop()
	wantError(t, failure(loot.NewSave(s, nil)), item.ErrPaused, "paused")
	wantError(t, failure(save.Restore(s)), item.ErrPaused, "paused")
}

func TestRestoreSetsSeededDiceInPlaceAndLeavesOthers(t *testing.T) {
	s, dice := midStudy(), rng.New(5)
	s.Dice = dice
	save, shared := must(loot.NewSave(s, nil)), rand.New(dice)
	want := shared.Uint64()
	must(save.Restore(s))
	if got := shared.Uint64(); got != want {
		t.Errorf("the game's generator went on with %d, want %d", got, want)
	}
	s.Dice = shared
	must(must(loot.NewSave(s, nil)).Restore(s))
	if s.Dice != rng.Source(shared) {
		t.Errorf("the game's dice became %v", s.Dice)
	}
}

func FuzzRestore(f *testing.F) {
	// Short rules leave the fuzzer's effort for the rest of the save.
	small := tree(must(loot.NewSave(midStudy(), ownPack()[1:])).Contents)
	small["rules"] = json.RawMessage(`{"base": "slashem", "books": {"rows": {"change": [{"kind": "dig", "level": 2}]}}}`)
	small["dice"] = rng.New(1)
	f.Add(bytes.ReplaceAll(must(json.Marshal(small)), []byte("juggling"), []byte("light")))
	f.Add([]byte(`{"rules": {}, "memory": {"study": {"ticket": 1, "left": 2}, "lastTicket": 1}, "looks": {}, "pack": [{"book": {"kind": "dig", "ticket": 1}}]}`))
	f.Fuzz(func(t *testing.T, contents []byte) {
		g := newGame(sceneOf(rules.NetHack500(), item.Wizard))
		before := g.scene.Rules
		pack, err := loot.Save{Format: 1, Contents: contents}.Restore(g.scene, &sword{})
		if err != nil {
			if !errors.Is(err, item.ErrInvalid) && !errors.Is(err, item.ErrUnknownKind) || pack != nil || g.scene.Rules != before {
				t.Fatalf("%v has no cause, or loaded something", err)
			}
			return
		}
		save := must(loot.NewSave(g.scene, pack))
		if again := must(loot.NewSave(g.scene, must(save.Restore(g.scene, &sword{})))); !bytes.Equal(again.Contents, save.Contents) {
			t.Fatal("saving again changes the save")
		}
		g.pack = pack
		for i := range min(len(pack), 8) {
			g.use(i)
		}
	})
}
