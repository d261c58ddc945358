package upgrade_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/internal/upgrade"
	"github.com/inkwick/inkwick/item/rules"
)

func TestEveryStoredRulesetOpensAndLasts(t *testing.T) {
	trial.Slow(t)
	for _, release := range []string{"7416127", "7b78d5e"} {
		for document := range bytes.Lines(unzipped(t, release+"-games.jsonl")) {
			r, err := rules.Parse(document)
			if err != nil {
				t.Fatalf("%s, %.30s: %v", release, document, err)
			}
			now := must(rules.Named(r.Name))
			if r.Books.Beatitudes != now.Books.Beatitudes || r.Scrolls.Beatitudes != now.Scrolls.Beatitudes || r.Lamps.Beatitudes != now.Lamps.Beatitudes ||
				!reflect.DeepEqual(r.Books.Backfires, now.Books.Backfires) || len(r.Prices.Charisma) == 0 {
				t.Errorf("%s of %s lacks one of NetHack's values", r.Name, release)
			}
			if again := must(rules.Parse(must(json.Marshal(r)))); fmt.Sprint(again) != fmt.Sprint(r) {
				t.Errorf("%s of %s changes when it is stored again", r.Name, release)
			}
		}
	}
}

func TestOnlyAWholeUnmarkedDocumentIsUpgraded(t *testing.T) {
	for name, edit := range map[string]func(upgrade.Object){
		"has a base":    func(r upgrade.Object) { r["Base"] = "none" },
		"has a format":  func(r upgrade.Object) { r["format"] = 2 },
		"lacks a key":   func(r upgrade.Object) { delete(r, "fire") },
		"edits a list":  func(r upgrade.Object) { r.Object("books")["rows"] = upgrade.Object{"remove": []string{"dig"}} },
		"repeats a key": func(r upgrade.Object) { r.Object("books")["FadeAt"] = 3 },
	} {
		if document := storedDocument(t, "none", edit); !bytes.Equal(must(upgrade.Ruleset(document)), document) {
			t.Errorf("a document that %s is upgraded", name)
		}
	}
}

func TestAStoredRulesetThatWasEditedByHandReadsAsItDid(t *testing.T) {
	r := stored(t, "slashem", func(r upgrade.Object) {
		books := r.Object("books")
		delete(books, "studyMemory")
		delete(books, "fadeAt")
		books["FADEAT"], books["backfires"] = 6, nil
	})
	if b := r.Books; b.StudyMemory != 20001 || b.FadeAt != 6 || len(b.Backfires) != 7 {
		t.Errorf("the memory is %d, books fade at %d, and the backfires are %v", b.StudyMemory, b.FadeAt, b.Backfires)
	}
	_, err := rules.Parse(storedDocument(t, "none", func(r upgrade.Object) { r.Object("books")["fadesAt"] = 6 }))
	if err == nil || !strings.Contains(err.Error(), "fadesat") {
		t.Errorf("a misspelt key gives %v", err)
	}
}

func TestSettingsOfAMissingCharismaTableStayWithoutEffect(t *testing.T) {
	r := stored(t, "none", func(r upgrade.Object) {
		r["prices"] = upgrade.Object{"unimpressed": []string{"elf"}, "oneDiscount": true}
	})
	if !reflect.DeepEqual(r.Prices, rules.NetHack500().Prices) {
		t.Errorf("the prices are %+v", r.Prices)
	}
}

func TestARulesetInAGamesOwnFileIsUpgraded(t *testing.T) {
	var file, again struct{ Rules *rules.Ruleset }
	must(0, json.Unmarshal(fmt.Appendf(nil, `{"Rules": %s}`, storedDocument(t, "evilhack", nil)), &file))
	var stream bytes.Buffer
	must(0, gob.NewEncoder(&stream).Encode(file))
	must(0, gob.NewDecoder(&stream).Decode(&again))
	if want := fmt.Sprint(stored(t, "evilhack", nil)); fmt.Sprint(file.Rules) != want || fmt.Sprint(again.Rules) != want {
		t.Error("encoding/json or encoding/gob gives other rules than Parse")
	}
}

// Whatever an edit does to a stored ruleset, no step may panic, and the result is valid or refused.
func FuzzStoredRuleset(f *testing.F) {
	document := storedDocument(f, "none", nil)
	for _, edit := range [][2]string{
		{`"rows":null`, `"rows":[null]`}, {`"rows":null`, `"rows":[{}]`}, {`"rows":null`, `"rows":[{"spell":{"family":7}}]`},
		{`"quirks":null`, `"quirks":[]`}, {`"roles":null`, `"roles":[{}]`}, {`"fadeAt":4`, `"fadeAt":{}`}, {`"default":{`, `"default":null,"x":{`},
	} {
		f.Add(edit[0], edit[1])
	}
	f.Fuzz(func(t *testing.T, old, replacement string) {
		r, err := rules.Parse(bytes.ReplaceAll(document, []byte(old), []byte(replacement)))
		if err == nil && r.Validate() != nil {
			t.Error("an invalid ruleset is accepted")
		}
	})
}
