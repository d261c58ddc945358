package rules_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item/rules"
)

func withSpell(spell string) []byte {
	return []byte(`{"books": {"rows": {"change": [{"kind": "force bolt", "spell": ` + spell + `}]}}}`)
}

func TestASpellThatWouldNotDoWhatItSaysIsRefused(t *testing.T) {
	for spell, want := range map[string]string{
		`{"family": "ray", "strike": "cold", "dice": "d6", "conditions": ["slowed"]}`: "conditions: it has no effect",
		`{"family": "beam", "strike": "death", "dice": "d6"}`:                         "dice: it has no effect",
		`{"family": "cure", "conditions": ["blind"], "range": 3}`:                     "range: it has no effect",
		`{"family": "", "strike": "cold"}`:                                            "family: it needs one",
		`{"family": "ray"}`:                                                           "strike: the step needs one",
		`{"family": "scroll", "scroll": "blank"}`:                                     "works without paper",
		`{"family": "status", "conditions": ["Fire resistant"]}`:                      `write it as "fire-resistant"`,
		`{"dice": "3d"}`: `formula "3d": a number of sides`,
	} {
		if _, err := rules.Parse(withSpell(spell)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", spell, err, want)
		}
	}
}

func TestAFamilyReplacesTheSpellAndAnyOtherFieldChangesIt(t *testing.T) {
	for spell, want := range map[string]rules.Spell{
		`{"family": ""}`:                                 {},
		`{"dice": 10, "range": 8}`:                       {Family: rules.FamilyBeam, Strike: rules.StrikeForce, Dice: "10", Range: "8"},
		`{"Family": "Status", "conditions": ["Hasted"]}`: {Family: rules.FamilyStatus, Conditions: []rules.Condition{"hasted"}},
	} {
		if r, err := rules.Parse(withSpell(spell)); err != nil {
			t.Errorf("%s: %v", spell, err)
		} else if got := r.Books.Find("force bolt").Spell; !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, want %+v", spell, got, want)
		}
	}
}
