package rules_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

const houseRules = `{
	"base": "nethack-3.6.7",
	"name": "my game",
	"books": {
		"charged": true,
		"refresh": "ask-after",
		"blindTurns": {"base": 10},
		"rows": {
			"remove": ["polymorph"],
			"change": [{"kind": "dig", "level": 3, "traits": {"add": ["fireproof"]}}],
			"add": [{"kind": "juggling", "frequency": 5, "school": "escape", "level": 1, "related": "dig"}]
		},
		"covers": {"add": [{"look": "striped", "color": "red"}], "change": [{"look": "vellum", "traits": ["dull"]}]}
	},
	"scrolls": {"labels": {"add": ["drip drop"], "remove": ["kirje"]}},
	"roles": {"change": [{"role": "knight", "shuns": ["scroll/light"], "kit": {"add": [{"items": [{"class": "scroll"}]}]}}]},
	"quirks": {"kind-die-first": false, "old-luck-roll": true}
}`

func TestParseChangesOnlyWhatIsMentioned(t *testing.T) {
	want := rules.NetHack367()
	b := &want.Books
	want.Name, b.Charged, b.Refresh, b.BlindTurns = "my game", true, rules.RefreshAskAfter, rules.Span{Base: 10}
	if err := want.Remove(rules.Book.Of("polymorph")); err != nil {
		t.Fatal(err)
	}
	b.Rows = append(b.Rows,
		rules.BookRow{Row: rules.Row{Kind: "juggling", Frequency: 5}, School: rules.Escape, Level: 1, Related: "dig"})
	b.Find("dig").Level = 3
	b.Find("dig").Traits.Add(rules.Fireproof)
	b.Covers = append(b.Covers, rules.Cover{Look: "striped", Color: "red"})
	b.Covers[1].Traits = rules.Traits{rules.Dull}
	want.Scrolls.Labels = append(slices.DeleteFunc(want.Scrolls.Labels, func(look rules.Look) bool { return look == "KIRJE" }), "drip drop")
	knight := want.Role(rules.Knight)
	knight.Shuns, knight.Kit = []rules.Type{rules.Scroll.Of("light")}, []rules.KitStep{{Items: []rules.KitItem{{Class: rules.Scroll}}}}
	want.Quirks.Remove(quirk.KindDieFirst)
	want.Quirks.Add(quirk.OldLuckRoll)

	// New names keep the case that they are given, and JSON's own words have only one.
	shouted := strings.NewReplacer(
		"TRUE", "true", "FALSE", "false", "MY GAME", "my game", "JUGGLING", "juggling", "STRIPED", "striped", "DRIP DROP", "drip drop",
	).Replace(strings.ToUpper(houseRules))
	for _, text := range []string{houseRules, shouted, "\uFEFF\r\n" + strings.ReplaceAll(houseRules, "\n", "\r\n\r\n")} {
		if got, err := rules.Parse([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got a different ruleset, and %v, from %s", err, text)
		}
	}
}

func TestAnArrayKeepsNothingOfTheRowsThatItReplaces(t *testing.T) {
	r, err := rules.Parse([]byte(`{"loot": {"tools": [{"weight": 1, "class": "other"}, {"weight": 2, "class": "marker"}]}}`))
	if want := []rules.Share{{Weight: 1, Class: item.Other}, {Weight: 2, Class: rules.Marker}}; err != nil || !slices.Equal(r.Loot.Tools, want) {
		t.Errorf("got %v, want %v", err, want)
	}
}

func TestParseNamesTheMistake(t *testing.T) {
	for text, want := range map[string]string{
		``:                                  "unexpected end",
		"{\n\"books\": {\n,}}":              "line 3",
		`{} {}`:                             "after top-level",
		`[]`:                                "want an object",
		`{"base": "angband"}`:               `base: unknown ruleset "angband"`,
		`{"base": 5}`:                       "base: json: cannot unmarshal number",
		`{"books": {"chraged": true}}`:      `books: unknown key "chraged"`,
		`{"books": {"charged": "yes"}}`:     "books.charged: json: cannot unmarshal string",
		`{"books": {"fadeAt": 1.5}}`:        "books.fadeAt: json: cannot unmarshal number",
		`{"books": {"fadeAt": null}}`:       "books.fadeAt: null",
		`{"books": {"wear": "rots"}}`:       `books.wear: "rots" is none of`,
		`{"books": {}, "Books": {}}`:        `"Books" is given twice`,
		`{"books": {"rows": 3}}`:            "books.rows: want an array",
		`{"books": {"rows": {"dig": {}}}}`:  `books.rows: unknown key "dig"`,
		`{"quirks": {"old-luck": false}}`:   `quirks: unknown quirk "old-luck"`,
		`{"quirks": {"old-luck-roll": 1}}`:  "quirks.old-luck-roll: json",
		`{"quirks": ["old-luck-roll"]}`:     "quirks: want an object",
		`{"roles": {"remove": [1]}}`:        "roles.remove[0]: json",
		`{"roles": {"remove": ["bard"]}}`:   `roles.remove["bard"]: the list has nothing`,
		`{"roles": {"change": ["monk"]}}`:   "roles.change[0]: want an object",
		`{"roles": {"change": [{}]}}`:       `which row to change, by "role"`,
		`{"roles": [{"shuns": ["light"]}]}`: "want class/kind",

		`{"scrolls": {"rows": {"change": [{"kind": "fier", "ink": 2}]}}}`: `scrolls.rows.change["fier"]: the list has nothing`,
		`{"scrolls": {"rows": {"change": [{"kind": "fire", "inc": 2}]}}}`: `scrolls.rows.change["fire"]: unknown key "inc"`,
		`{"scrolls": {"rows": {"add": [{"kind": "fire"}]}}}`:              `scrolls.rows["fire"]: it is a duplicate`,

		`{"roles": [` + strings.Repeat("{},", 1000) + `{}]}`: "roles: 1001 rows",
		strings.Repeat(" ", 1<<20) + "{}":                    "bytes are more than",
	} {
		r, err := rules.Parse([]byte(text))
		wantRefusal(t, err, want)
		if r != nil {
			t.Errorf("%.40s gave a ruleset", text)
		}
	}
}

type fataler interface{ Fatalf(string, ...any) }

func wantRoundTrip(t fataler, r *rules.Ruleset) {
	text, err := json.Marshal(r)
	if err != nil {
		t.Fatalf("%v", err)
	}
	back, err := rules.Parse(text)
	if err != nil {
		t.Fatalf("%v", err)
	}
	if len(r.Quirks) == 0 {
		back.Quirks = r.Quirks
	}
	for _, side := range []*rules.Ruleset{r, back} {
		visit(reflect.ValueOf(side), func(v reflect.Value) {
			if v.Kind() == reflect.Slice && v.Len() == 0 {
				v.SetZero()
			}
		})
	}
	if !reflect.DeepEqual(r, back) {
		t.Fatalf("%s reads back differently", r.Name)
	}
}

func TestEveryGameReadsBackFromJSON(t *testing.T) {
	for _, r := range games(t) {
		wantRoundTrip(t, r)
	}
}

func TestAChangedRulesetIsRefusedOrReadsBack(t *testing.T) {
	all := games(t)
	rapid.Check(t, func(t *rapid.T) {
		r := all[rapid.IntRange(0, len(all)-1).Draw(t, "game")].Clone()
		byType := map[string][]reflect.Value{}
		var types []string
		visit(reflect.ValueOf(r), func(v reflect.Value) {
			if name := v.Type().String(); v.CanSet() {
				if byType[name] == nil {
					types = append(types, name)
				}
				byType[name] = append(byType[name], v)
			}
		})
		for range rapid.IntRange(1, 3).Draw(t, "changes") {
			values := byType[rapid.SampledFrom(types).Draw(t, "type")]
			index := rapid.IntRange(0, len(values)-1)
			if v := values[index.Draw(t, "value")]; rapid.Bool().Draw(t, "clear") {
				v.SetZero()
			} else {
				v.Set(values[index.Draw(t, "other")])
			}
		}
		if err := r.Validate(); err == nil {
			wantRoundTrip(t, r)
		} else if !errors.Is(err, rules.ErrInvalidRuleset) {
			t.Fatal(err)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(houseRules))
	f.Add([]byte(`{"base": "evilhack", "loot": {"shops": {"change": [{"shop": "tool", "stock": [{"weight": 1}]}]}}, "quirks": null}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if r, err := rules.Parse(text); err == nil {
			wantRoundTrip(t, r)
		} else if r != nil || !errors.Is(err, rules.ErrInvalidRuleset) {
			t.Fatal(err)
		}
	})
}
