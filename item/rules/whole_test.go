package rules_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/sample"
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
