package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	validator "github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/inkwick/inkwick/item/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func compiled() *validator.Schema { return validator.NewCompiler().MustCompile(schemaFile) }

func validate(schema *validator.Schema, document string) error {
	return schema.Validate(must(validator.UnmarshalJSON(strings.NewReader(document))))
}

func TestTheSchemaIsCurrent(t *testing.T) {
	if !bytes.Equal(must(generate()), must(os.ReadFile(schemaFile))) {
		t.Error("docs/ruleset.schema.json is out of date; run go -C .ci generate ./schema")
	}
}

func TestEveryBuiltInRulesetIsAccepted(t *testing.T) {
	schema := compiled()
	for _, name := range append(rules.Names(), "none") {
		for _, document := range []string{string(must(json.Marshal(must(rules.Named(name))))), fmt.Sprintf(`{"base": %q}`, name)} {
			if err := validate(schema, document); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestTheSchemaAgreesWithParse(t *testing.T) {
	schema := compiled()
	step := func(keys string) string {
		return `{"scrolls": {"rows": [{"kind": "x", "frequency": 1, "spell": {"family": "self", "strike": "heal", "dice": 3, "then": [{` + keys + `}]}}]}}`
	}
	for document, good := range map[string]bool{
		`{"$schema": "ruleset.schema.json", "ownWords": ["lizard"]}`:                                         true,
		`{"books": {"rows": {"remove": ["dig"], "change": [{"kind": "light", "level": 2}]}}}`:                true,
		`{"lamps": {"rows": {"change": [{"kind": "oil lamp", "radius": 0}]}}}`:                               true,
		`{"quirks": {"kind-die-first": false}}`:                                                              true,
		step(`"strike": "afflict", "conditions": ["blind", "berserk"], "dice": "2d4", "when": ["uncursed"]`): true,

		`{"boks": {}}`:                                                            false,
		`{"base": "nethack-9"}`:                                                   false,
		`{"books": {"fadeAt": "3"}}`:                                              false,
		`{"books": {"rows": {"delete": ["dig"]}}}`:                                false,
		`{"books": {"rows": {"change": [{"level": 2}]}}}`:                         false,
		`{"books": {"rows": {"change": [{"kind": "dig", "lvel": 2}]}}}`:           false,
		`{"books": {"rows": {"change": [{"kind": "dig", "traits": ["magic"]}]}}}`: false,
		`{"books": {"rows": {"change": [{"kind": "dig", "color": "puce"}]}}}`:     false,
		`{"lamps": {"rows": {"change": [{"kind": "oil lamp", "radius": -1}]}}}`:   false,
		`{"quirks": {"kind-die-frist": false}}`:                                   false,
		step(`"strike": "heal", "dice": 1, "chanse": 5`):                          false,
		step(`"strike": "hael", "dice": 1`):                                       false,
		step(`"strike": "heal", "dice": 1, "when": ["holy"]`):                     false,
	} {
		_, parseErr := rules.Parse([]byte(document))
		if err := validate(schema, document); (err == nil) != good || (parseErr == nil) != good {
			t.Errorf("%s\nthe schema says: %v\nParse says: %v", document, err, parseErr)
		}
	}
}

func TestAnEditorIsOfferedWordsAndComments(t *testing.T) {
	spell := compiled().Properties["books"].Ref.Properties["rows"].Ref.Items2020.Ref.Properties["spell"].Ref
	if conditions := spell.Properties["only"].Ref.Items2020.Ref; !slices.Contains(conditions.AnyOf[0].Enum.Values, "blind") {
		t.Error(`the condition "blind" is not offered`)
	}
	for key, property := range spell.Properties {
		if property.Description == "" && (property.Ref == nil || property.Ref.Description == "") {
			t.Errorf("a spell's %q has no comment", key)
		}
	}
}

// shapeFault matches the errors of Parse that a schema can know of too.
var shapeFault = regexp.MustCompile(`unknown key|unknown quirk|is none of|cannot unmarshal|want an`)

// The docs also show mistakes, and JSON that is no ruleset. The schema must refuse those.
func TestEveryRulesetOfTheDocsAndExamplesIsAccepted(t *testing.T) {
	schema, accepted := compiled(), map[string]int{}
	for file, text := range userDocs(t) {
		for _, document := range objectsIn(text) {
			_, parseErr := rules.Parse([]byte(document))
			err := validate(schema, document)
			if wellShaped := parseErr == nil || !shapeFault.MatchString(parseErr.Error()); wellShaped != (err == nil) {
				t.Errorf("%s: %s\nthe schema says: %v\nParse says: %v", file, document, err, parseErr)
			} else if wellShaped {
				accepted[file]++
			}
		}
	}
	for _, file := range []string{"docs/effects.md", "docs/rulesets.md", "examples/starter/rules.json", "item/rules/example_test.go", "item/rules/parse.go"} {
		if accepted[file] == 0 {
			t.Errorf("found no ruleset in %s", file)
		}
	}
}

// userDocs returns the pages, the examples, and the public packages with their comments.
func userDocs(t *testing.T) map[string]string {
	t.Helper()
	texts, checkout := map[string]string{}, os.DirFS(root)
	err := fs.WalkDir(checkout, ".", func(file string, entry fs.DirEntry, err error) error {
		switch name := path.Base(file); {
		case err != nil:
			return err
		case slices.Contains([]string{".git", ".ci", "internal", "testdata"}, name):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case name == path.Base(schemaFile), strings.HasSuffix(name, "_test.go") && !strings.HasPrefix(name, "example"):
		case slices.Contains([]string{".md", ".json", ".go"}, path.Ext(name)):
			texts[file] = commentMark.ReplaceAllString(string(must(fs.ReadFile(checkout, file))), "")
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

var (
	commentMark = regexp.MustCompile(`(?m)^\s*//`)
	objectStart = regexp.MustCompile(`\{\s*"`)
)

// objectsIn returns the outermost JSON objects of a text. A row that stands alone is put in a ruleset, as a scroll.
func objectsIn(text string) (objects []string) {
	for at := objectStart.FindStringIndex(text); at != nil; at = objectStart.FindStringIndex(text) {
		text = text[at[0]:]
		var members map[string]json.RawMessage
		in := json.NewDecoder(strings.NewReader(text))
		if in.Decode(&members) != nil {
			text = text[1:]
			continue
		}
		object := text[:in.InputOffset()]
		text = text[len(object):]
		if members["kind"] != nil {
			object = `{"scrolls": {"rows": [` + object + `]}}`
		}
		objects = append(objects, object)
	}
	return objects
}
