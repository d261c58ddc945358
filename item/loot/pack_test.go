package loot_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

type encoding struct {
	name   string
	encode func(any) ([]byte, error)
	decode func([]byte, any) error
}

var encodings = []encoding{
	{"json", func(v any) ([]byte, error) { return json.MarshalIndent(v, "", "\t") }, json.Unmarshal},
	{
		"gob",
		func(v any) ([]byte, error) {
			var file bytes.Buffer
			err := gob.NewEncoder(&file).Encode(v)
			return file.Bytes(), err
		},
		func(file []byte, v any) error { return gob.NewDecoder(bytes.NewReader(file)).Decode(v) },
	},
}

func through[T any](e encoding, value T) (back T) {
	err := e.decode(must(e.encode(value)), &back)
	return must(back, err)
}

// mixedPack sets every field of every type of item. The saves in testdata hold it.
func mixedPack() loot.Pack {
	return loot.Pack{
		&spellbook.Book{Kind: "juggling", Reads: 2, Ticket: 7, Charges: 3, Recharged: 1, Ward: "eye", Secret: 4, Tactile: true},
		&scroll.Scroll{Kind: "mail", Handled: true, Origin: scroll.Stale, Ward: "hamsa", State: item.State{
			Ref: 1<<62 + 1, Beatitude: item.Cursed, Count: 3, Name: `100% "火" <ok>`, Slot: item.Quiver,
			Known:   item.Knowledge{Look: true, Beatitude: true, Details: true, Proof: true},
			Erosion: item.Erosion{Burnt: 1, Corroded: 2, Proof: true},
			Greased: true, Artifact: true, Unpaid: true, MarkedUp: true,
		}},
		&lamp.Lamp{Kind: lamp.Oil, Fuel: 151, Lit: true, Spent: true, KnownEmpty: true},
		&marker.Marker{Kind: marker.Kind, Charges: 37, Recharged: 1},
		&marker.Marker{State: item.State{Gone: true}},
		&item.Gear{
			Class: item.Potion, Kind: item.PotionOfOil, Traits: item.Traits{item.Wick}, Noun: "flask", Plus: -2, Charges: -1, Recharged: 2,
			Blast: 8, Fuel: 400, Lit: true, Wetness: 3, Weight: 20, Secret: true,
		},
	}
}

func TestAPackGoesThroughBothEncodings(t *testing.T) {
	type level struct {
		Depth int
		Piles []loot.Pack
		Chest loot.Pack
	}
	want := level{3, []loot.Pack{mixedPack(), nil, mixedPack()[:1]}, mixedPack()[2:]}
	for _, e := range encodings {
		if got := through(e, want); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", e.name, got)
		}
		if got := through(e, mixedPack()); !reflect.DeepEqual(got, mixedPack()) {
			t.Errorf("%s, alone: got %+v", e.name, got)
		}
	}
}

func TestADamagedPackLoadsNothing(t *testing.T) {
	for text, want := range map[string]string{
		`[{"book": {"kind": "dig"}}, {"wand": {}}]`: `pack[1]: unknown kind: no type of item "wand"`,
		`[{"book": {"kind": "dig", "raeds": 1}}]`:   `unknown field "raeds"`,
		`[{"lamp": {"fuel": "full"}}]`:              "fuel",
		`[{"book": {}, "lamp": {}}]`:                "one key, not 2",
		`[{"book": {"kind": "dig"}, "book": {}}]`:   `"book" is given twice`,
		`[null]`:             "one key, not 0",
		`[{"marker": null}]`: "null",
		`[{"book": {"kind"`:  "unexpected end",
	} {
		pack := mixedPack()
		err := pack.GobDecode([]byte(text))
		if errors.Is(err, item.ErrUnknownKind) {
			wantError(t, err, item.ErrUnknownKind, want)
		} else {
			wantError(t, err, item.ErrInvalid, want)
		}
		if !reflect.DeepEqual(pack, mixedPack()) {
			t.Errorf("%s changed the pack", text)
		}
	}
}

func TestAPackRefusesWhatItCouldNotBringBack(t *testing.T) {
	for _, e := range encodings {
		wantError(t, failure(e.encode(loot.Pack{&sword{}})), item.ErrUnsupported, "sword")
		wantError(t, failure(e.encode(loot.Pack{item.FreshOil(), (*lamp.Lamp)(nil)})), item.ErrInvalid, "pack[1]")
	}
	wantError(t, mixedPack().Validate(rules.NetHack500()), item.ErrUnknownKind, "juggling")
	wantError(t, mixedPack().Validate(nil), item.ErrInvalid, "nil rules")
}

func FuzzPack(f *testing.F) {
	f.Add(must(json.Marshal(mixedPack())))
	r := rules.NetHack500()
	f.Fuzz(func(t *testing.T, text []byte) {
		var pack loot.Pack
		if pack.UnmarshalJSON(text) != nil {
			if pack != nil {
				t.Fatal("a failure loaded something")
			}
			return
		}
		for _, e := range encodings {
			back := through(e, pack)
			if !bytes.Equal(must(back.MarshalJSON()), must(pack.MarshalJSON())) || (back.Validate(r) == nil) != (pack.Validate(r) == nil) {
				t.Fatalf("%s changes the pack", e.name)
			}
		}
	})
}
