package rules_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

const potionsAndWands = `{"classes": [
	{"class": "Potion", "use": "Consumed", "looks": ["murky", "fizzy"], "rows": [{"kind": "healing", "frequency": 10}]},
	{"class": "rod", "use": "charged", "symbol": "¡", "beatitudes": {"cursed": 1, "uncursed": 3},
	 "rows": [{"kind": "sparks", "frequency": 5, "charges": "d4+3", "minDepth": 2, "maxDepth": 9, "traits": ["magical"]}]}]}`

func withClasses(t *testing.T) *rules.Ruleset {
	t.Helper()
	r, err := rules.Parse([]byte(potionsAndWands))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestOwnPotionsStandBesideThePotionOfOil(t *testing.T) {
	r := withClasses(t)
	var kinds []rules.Kind
	for _, row := range r.Rows(item.Potion) {
		kinds = append(kinds, row.Kind)
	}
	if !slices.Equal(kinds, []rules.Kind{"oil", "healing"}) || r.Find(item.Potion.Of("oil")) != &r.Lamps.Oil {
		t.Errorf("the potions are %q", kinds)
	}
	if got := string([]rune{r.Symbol(item.Potion), r.Symbol("rod"), r.Symbol(rules.Scroll)}); got != "!¡?" {
		t.Errorf("the symbols are %s", got)
	}
	if r.HasBeatitudes(item.Potion) || !r.HasBeatitudes("rod") {
		t.Error("only the class that has beatitudes should have them")
	}
}

func TestOwnClassesComeBackFromJSONAndACloneSharesNothing(t *testing.T) {
	r := withClasses(t)
	document, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := rules.Parse(document); err != nil || !reflect.DeepEqual(again.Classes, r.Classes) {
		t.Errorf("they came back as %+v, %v", again, err)
	}
	c := r.Clone()
	c.Classes[0].Looks[0], c.Classes[0].Rows[0].Kind, c.Classes[1].Rows[0].Traits[0] = "x", "y", "z"
	if !reflect.DeepEqual(r, withClasses(t)) {
		t.Error("changing a clone changed the original")
	}
}

func TestOwnClassesArePatchedLikeOtherLists(t *testing.T) {
	r, err := rules.Parse([]byte(`{"classes": {"add": [
		{"class": "ring", "looks": {"add": ["jade"]}, "rows": {"add": [{"kind": "stealth"}]}}]},
		"roles": {"change": [{"role": "rogue", "kit": [{"items": [{"class": "RING", "kind": "Stealth"}]}]}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	if given := r.Role(rules.Rogue).Kit[0].Items[0]; given.Class.Of(given.Kind) != item.Ring.Of("stealth") {
		t.Errorf("the kit has %+v", given)
	}
	if err := r.Remove(item.Ring.Of("stealth")); err != nil {
		t.Fatal(err)
	}
	if err := r.Validate(); err != nil || r.Find(item.Ring.Of("stealth")) != nil {
		t.Errorf("after removing the ring: %v", err)
	}
}

func TestAFaultInAnOwnClassNamesItsPlace(t *testing.T) {
	for class, want := range map[string]string{
		`{"class": "scroll"}`:                `classes["scroll"].class: `,
		`{"class": "a/b"}`:                   `classes["a/b"].class: `,
		`{"rows": []}`:                       `classes[0]: it has no name`,
		`{"class": "rod"}, {"class": "ROD"}`: `classes["rod"]: it is a duplicate`,
		`{"class": "rod", "use": "worn"}`:    `classes["rod"].use: `,
		`{"class": "rod", "symbol": "--"}`:   `classes["rod"].symbol: `,

		`{"class": "rod", "looks": ["oak", "Oak"]}`:                                     `classes["rod"].looks["Oak"]`,
		`{"class": "rod", "looks": ["oak"], "rows": [{"kind": "a"}, {"kind": "b"}]}`:    `classes["rod"].rows["b"]: too few`,
		`{"class": "potion", "rows": [{"kind": "Oil"}]}`:                                `rows["Oil"].kind: lamps.oil`,
		`{"class": "rod", "use": "charged", "rows": [{"kind": "a"}]}`:                   `rows["a"].charges: `,
		`{"class": "rod", "use": "charged", "rows": [{"kind": "a", "charges": "2x3"}]}`: `rows["a"].charges: `,
		`{"class": "rod", "use": "charged", "rows": [{"kind": "a", "charges": "hp"}]}`:  `rows["a"].charges: "hp"`,
		`{"class": "rod", "use": "consumed", "rows": [{"kind": "a", "charges": 3}]}`:    `rows["a"].charges: `,
		`{"class": "rod", "rows": [{"kind": "a", "spell": {"family": "jump"}}]}`:        `rows["a"].spell: `,
		`{"class": "rod", "rows": [{"kind": "a", "traits": ["burns-away"]}]}`:           `rows["a"].traits`,
		`{"class": "rod", "rows": [{"kind": "a", "minDepth": 5, "maxDepth": 4}]}`:       `rows["a"].maxDepth: `,
	} {
		_, err := rules.Parse([]byte(`{"classes": [` + class + `]}`))
		if !errors.Is(err, rules.ErrInvalidRuleset) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", class, err, want)
		}
	}
}

func TestATableMayNameOnlyClassesAndKindsThatExist(t *testing.T) {
	for share, valid := range map[rules.Share]bool{
		{Weight: 1, Class: "rod"}:                    true,
		{Weight: 1, Class: "rod", Kind: "sparks"}:    true,
		{Weight: 1, Class: "ring", Kind: "anything"}: true,
		{Weight: 1, Class: "rod", Kind: "spark"}:     false,
		{Weight: 1, Class: "rods"}:                   false,
	} {
		r := withClasses(t)
		r.Loot.Regions[0].Shares[0] = share
		if err := r.Validate(); (err == nil) != valid {
			t.Errorf("%+v gives %v", share, err)
		}
	}
}
