package rules_test

import (
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item/rules"
)

func TestAStepThatWouldNotDoWhatItSaysIsRefused(t *testing.T) {
	const self, ball = `"family": "self", "strike": "heal", "dice": 1`, `"family": "ball", "strike": "damage", "dice": 1`
	for spell, want := range map[string]string{
		`"family": "bolt", "strike": "damage", "dice": 1`:                                   "spell.range: a bolt needs one",
		`"family": "ball", "strike": "damage"`:                                              "spell.dice: the strike needs some",
		`"family": "self", "strike": "afflict"`:                                             "spell.conditions: the strike needs some",
		`"family": "self", "strike": "adjust", "dice": 1`:                                   "spell.stat: the strike needs one",
		`"family": "ball", "strike": "terrain"`:                                             "spell.change: the strike needs one",
		`"family": "self", "strike": "push", "dice": 1`:                                     "pushed away from itself",
		`"family": "self", "strike": "teleport", "to": "swap"`:                              "places with itself",
		`"family": "self", "strike": "teleport", "to": "near"`:                              "spell.dice: the strike needs some",
		`"family": "self", "strike": "teleport", "dice": 3`:                                 "spell.dice: it has no effect",
		`"family": "ball", "strike": "dig"`:                                                 "only a beam or a ray",
		`"family": "ball", "strike": "summon", "only": ["undead"]`:                          "spell.only: it has no effect",
		`"family": "ball", "strike": "summon", "mood": "generous"`:                          "spell.mood",
		`"family": "ball", "strike": "summon", "dice": "hp"`:                                "here there is none",
		`"family": "self", "strike": "teleport", "to": "chosen", "dice": "d6"`:              "it limits an aim",
		`"family": "search", "subject": "objects", "only": ["undead"]`:                      "spell.only: it has no effect",
		`"family": "jump", "then": [{"strike": "heal", "dice": 1}]`:                         "spell.then[0].family: it needs one",
		`"oneOf": [{"strike": "heal", "dice": 1}]`:                                          "spell.oneOf[0].family: it needs one",
		`"then": [{` + self + `}]`:                                                          "spell.family",
		ball + `, "range": "dealt"`:                                                         "comes before any damage",
		`"family": "self", "strike": "terrain", "change": "brighen"`:                        `nearly the change "brighten"`,
		ball + `, "range": 1.5`:                                                             "a whole number, or a formula",
		ball + `, "range": "d6"`:                                                            "it limits an aim",
		ball + `, "radius": "maxhp"`:                                                        "here there is none",
		ball + `, "radius": 101`:                                                            "spell.radius: it is more than 100",
		ball + `, "range": 1001`:                                                            "spell.range: it is more than 1000",
		ball + `, "pierces": true`:                                                          "spell.pierces: it has no effect",
		ball + `, "damageType": "poisan"`:                                                   `nearly the damage type "poison"`,
		ball + `, "chance": 0`:                                                              "spell.chance: it cannot be 0",
		ball + `, "chance": 101`:                                                            "spell.chance",
		ball + `, "only": ["undead"], "unless": ["undead"]`:                                 "it drops every creature",
		ball + `, "when": ["holy"]`:                                                         `spell.when["holy"]`,
		ball + `, "oneOf": [{"strike": "heal", "dice": 1}]`:                                 `in place of "strike"`,
		self + `, "conditions": ["blind"]`:                                                  "spell.conditions: it has no effect",
		self + `, "improvedDice": 2`:                                                        `without the "improvesAt"`,
		self + `, "traits": ["rescue"]`:                                                     "only a book's spell",
		self + `, "then": [{` + self + `}, {"family": "self"}]`:                             "spell.then[1].strike",
		self + `, "then": [{}]`:                                                             "spell.then[0].strike: the step needs one",
		self + `, "then": [{` + self + `, "refusedBy": ["blind"]}]`:                         "only the first step",
		self + `, "then": [{"strike": "cure", "conditions": ["invisble"]}]`:                 `nearly the condition "invisible"`,
		self + strings.Repeat(`, "then": [{`+self, 9) + strings.Repeat("}]", 9):             "nested more than 8 deep",
		self + `, "then": [` + strings.Repeat(`{`+self+`},`, 99) + `{` + self + `}]`:        "more than 100 steps",
		self + strings.Repeat(`, "then": [{"chance": 5`, 4000) + strings.Repeat("}]", 4000): "nested more than",
	} {
		_, err := rules.Parse([]byte(`{"base": "none", "scrolls": {"rows": [{"kind": "own", "frequency": 1, "spell": {` + spell + `}}]}}`))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.200s gives %.300v, want %q", spell, err, want)
		}
	}
}

func TestAResistanceThatIsIncompleteIsRefused(t *testing.T) {
	const fire = `{"damageType": "fire", "condition": "wet", "percent": 50}`
	for rows, want := range map[string]string{
		`{"condition": "wet", "percent": 50}`:                       "damageType: it needs one",
		`{"damageType": "fire", "percent": 50}`:                     "condition: it needs a name",
		`{"damageType": "fire", "condition": "wet"}`:                "percent: it needs one",
		`{"damageType": "fire", "condition": "wet", "percent": -1}`: "percent: -1",
		fire + "," + fire: "an earlier row",
	} {
		if _, err := rules.Parse([]byte(`{"resistances": [` + rows + `]}`)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", rows, err, want)
		}
	}
}

func TestAScrollHasAnEffectOrASpell(t *testing.T) {
	const row = `{"scrolls": {"rows": {"change": [{"kind": "fire", "spell": {"family": "self", "strike": "heal", "dice": 1}`
	if _, err := rules.Parse([]byte(row + `}]}}}`)); err == nil || !strings.Contains(err.Error(), "either a spell or an effect") {
		t.Errorf("both give %v", err)
	}
	if _, err := rules.Parse([]byte(row + `, "effect": ""}]}}}`)); err != nil {
		t.Error(err)
	}
}
