package rules_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

func TestTheBlankBaseIsTheSameInGoAndJSON(t *testing.T) {
	for _, document := range []string{`{"base": "none"}`, `{"Base": " None "}`} {
		if r, err := rules.Parse([]byte(document)); err != nil || fmt.Sprint(r) != fmt.Sprint(rules.Blank()) {
			t.Errorf("%s gives %v, with the error %v", document, r, err)
		}
	}
}

func TestTheBlankBaseHasNoKinds(t *testing.T) {
	r := rules.Blank()
	for _, class := range []rules.Class{rules.Book, rules.Scroll, rules.Lamp, rules.Marker, item.Potion} {
		if len(r.Rows(class)) > 0 || r.Find(class.Of("")) != nil {
			t.Errorf("it has a %s", class)
		}
	}
}

// The document names no base, so none of NetHack's rows may show through it.
func TestAGameOfItsOwnReadsBackFromJSON(t *testing.T) {
	for seed := range uint64(50) {
		r := sample.Own(rng.New(seed))
		document, _ := json.MarshalIndent(r, "", "\t")
		if read, err := rules.Parse(document); err != nil || fmt.Sprint(read) != fmt.Sprint(r) {
			t.Fatalf("%v\nreads back as\n%v\nwith the error %v", r, read, err)
		}
	}
}

func wantFaults(t *testing.T, err error, faults ...string) {
	t.Helper()
	for _, fault := range faults {
		wantRefusal(t, err, fault)
	}
	if lines := strings.Split(fmt.Sprint(err), "\n"); len(lines) != len(faults) {
		t.Errorf("got %d faults, want %d:\n%v", len(lines), len(faults), err)
	}
}

func TestValidateReportsEachFaultOnce(t *testing.T) {
	r := rules.NetHack500()
	r.Books.Find("dig").Level, r.Books.Find("knock").Level = -1, 8
	r.Books.Find("sleep").Traits = rules.Traits{"soft", "warm"}
	r.Scrolls.Find("fire").Effect = "frost"
	r.Lamps.Radius, r.Loot.GiftsEndAt = 5000, "juggling"
	err := r.Validate()
	wantFaults(t, err, `["dig"].level`, `["knock"].level`, `"soft"`, `"warm"`, `"frost"`, "lamps.radius", "juggling")
	if !errors.Is(err, rules.ErrUnknownKind) {
		t.Error("the cause of the last fault is lost")
	}
}

func TestValidateListsNoMoreThanAHundredFaults(t *testing.T) {
	r := rules.Blank()
	r.Books.Rows = make([]rules.BookRow, 1000)
	lines := strings.Split(r.Validate().Error(), "\n")
	if len(lines) != 101 || !strings.Contains(lines[100], "more than these 100") {
		t.Errorf("got %d lines, and the last is %q", len(lines), lines[len(lines)-1])
	}
}

func TestParseReportsEveryKeyThatItCannotRead(t *testing.T) {
	_, err := rules.Parse([]byte(`{
		"base": "none", "title": "x",
		"lamps": {"raduis": 1, "fuel": 2, "capacity": "big"},
		"scrolls": {"rows": [{"kind": "a", "efect": "fire"}, {"kind": "b", "cost": 3}]}
	}`))
	wantFaults(t, err, "title", "raduis", `"fuel"`, "lamps.capacity", `["a"]: unknown key "efect"`, `["b"]: unknown key "cost"`)
}

func TestATableCannotAskForAClassWithNoKinds(t *testing.T) {
	_, err := rules.Parse([]byte(`{
		"base": "none",
		"loot": {"regions": [{"region": "dungeon", "shares": [{"weight": 1, "class": "book"}]}]},
		"roles": [{"role": "scribe", "kit": [{"items": [{"class": "marker"}]}]}]
	}`))
	wantFaults(t, err, "shares[0].class: the ruleset has no kind", "items[0].class: the ruleset has no kind")
}
