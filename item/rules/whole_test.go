package rules_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

func wholeDocument(t *testing.T, r *rules.Ruleset) []byte {
	t.Helper()
	document, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return document
}

// A leading space makes Parse patch a document that it would otherwise decode directly.
func TestDecodingAWholeRulesetGivesWhatPatchingDoes(t *testing.T) {
	trial.Slow(t)
	var documents [][]byte
	for i, game := range sample.Games() {
		documents = append(documents, wholeDocument(t, game), wholeDocument(t, sample.Mix(rng.New(uint64(i)))))
	}
	for _, edit := range [][2]string{
		{`"fadeAt":4`, `"fadeAt":-4`},
		{`"fadeAt":4,`, ``},
		{`"fadeAt":4`, `"fadeAt":4,"fadeAt":5`},
		{`"fadeAt":4`, `"fadeAt":4,"fadesAt":5`},
		{`"fadeAt":4`, `"fadeAt":null`},
		{`"by-delay"`, `"By-Delay"`},
		{`"supplyChest":["healing"]`, `"supplyChest":["Healing"]`},
		{`"quirks":null`, `"quirks":{"kind-die-first":false}`},
		{`"quirks":null`, `"quirks":{"no-such-quirk":false}`},
	} {
		if !bytes.Contains(documents[0], []byte(edit[0])) {
			t.Fatalf("the default ruleset has no %s", edit[0])
		}
		documents = append(documents, bytes.Replace(documents[0], []byte(edit[0]), []byte(edit[1]), 1))
	}
	for i, document := range documents {
		whole, wholeErr := rules.Parse(document)
		patched, patchedErr := rules.Parse(append([]byte(" "), document...))
		// Printing makes an empty list equal to none.
		if fmt.Sprint(wholeErr) != fmt.Sprint(patchedErr) || fmt.Sprint(whole) != fmt.Sprint(patched) {
			t.Errorf("document %d gives different rulesets, with the errors %v and %v", i, wholeErr, patchedErr)
		}
	}
}

func TestAWholeRulesetTakesNothingFromABase(t *testing.T) {
	r := rules.NetHack500()
	r.Books.Beatitudes, r.Books.Backfires, r.Prices = rules.Beatitudes{}, nil, rules.Prices{}
	back, err := rules.Parse(append([]byte(" "), wholeDocument(t, r)...))
	if err != nil || fmt.Sprint(back) != fmt.Sprint(r) {
		t.Errorf("the ruleset came back changed, or with the error %v", err)
	}
	for _, c := range [][3]string{
		{`"fadeAt":4,`, ``, "books.fadeAt: it is missing"},
		{`"format":2`, `"format":3`, "format: 3 is a later release's"},
		{`"format":2`, `"format":0`, "format: it is 0"},
	} {
		_, err := rules.Parse(bytes.Replace(wholeDocument(t, r), []byte(c[0]), []byte(c[1]), 1))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got the error %v, want %q", err, c[2])
		}
	}
}

func TestANewBookGetsNoSpellFromItsName(t *testing.T) {
	r, err := rules.Parse([]byte(`{"base": "none", "books": {"rows": [{"kind": "healing", "frequency": 1, "level": 1}]}}`))
	if err != nil || r.Books.Rows[0].Spell.Family != "" {
		t.Errorf("got %v, and the error %v", r, err)
	}
}

func TestUnmarshalChangesTheRulesetThatItIsGiven(t *testing.T) {
	got, want := rules.SlashEM(), rules.SlashEM()
	want.Name = "mine"
	if err := json.Unmarshal([]byte(`{"name": "mine"}`), got); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("more than the name has changed, or there is the error %v", err)
	}
	if err := json.Unmarshal([]byte(`{"name": "yours", "books": {"fadeAt": -1}}`), got); err == nil || got.Name != "mine" {
		t.Errorf("a bad document gives the name %q and the error %v", got.Name, err)
	}
}
