package rules_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

func parsed(t *testing.T, document string) *rules.Ruleset {
	t.Helper()
	r, err := rules.Parse([]byte(document))
	if err != nil {
		t.Fatalf("%s: %v", document, err)
	}
	return r
}

func wantRefusals(t *testing.T, documents map[string]string) {
	t.Helper()
	for document, want := range documents {
		_, err := rules.Parse([]byte(document))
		wantRefusal(t, err, want)
	}
}

func changeBook(kind, fields string) string {
	return fmt.Sprintf(`{"books": {"rows": {"change": [{"kind": %q, %s}]}}}`, kind, fields)
}

func kitOf(step string) string {
	return `{"roles": {"add": [{"role": "bard", "kit": [` + step + `]}]}}`
}

func rateOf(fields string) string {
	return `{"prices": {"rates": [{"asking": {"times": 2}, ` + fields + `}]}}`
}

func TestATableCannotNameWhatIsMissing(t *testing.T) {
	wantRefusals(t, map[string]string{
		`{"casting": {"roles": {"add": [{"role": "wizzard"}]}}}`:                           `casting.roles["wizzard"]: there is no role "wizzard" in "roles" or "ownWords": did you mean "wizard"?`,
		`{"casting": {"default": {"special": "firebal"}}}`:                                 `casting.default.special: unknown kind: there is no book "firebal": did you mean "fireball"?`,
		`{"casting": {"default": {"special": "novel"}}}`:                                   `casting.default.special: the book teaches no spell`,
		`{"casting": {"default": {"claims": [{"spell": "zap", "school": "attack"}]}}}`:     `casting.default.claims["zap"]: unknown kind`,
		`{"casting": {"default": {"expert": ["judo"]}}}`:                                   `casting.default.expert["judo"]: no book is of the school`,
		`{"loot": {"hoards": {"supplyChest": ["heeling"]}}}`:                               `loot.hoards.supplyChest["heeling"]: unknown kind`,
		`{"prices": {"materials": [{"material": "gold", "kind": "torch", "factor": {}}]}}`: `prices.materials[0].kind: unknown kind`,
		rateOf(`"goods": ["lamp/torch"]`):                                                  `prices.rates[0].goods["lamp/torch"]: unknown kind`,
		`{"base": "none", ` + rateOf(`"goods": ["book/"]`)[1:]:                             `prices.rates[0].goods["book/"].class: the ruleset has no kind`,
		rateOf(`"roles": ["bard"]`):                                                        `prices.rates[0].roles["bard"]: there is no role`,

		`{"scrolls": {"rows": {"remove": ["light"]}}, "roles": {"add": [{"role": "bard", "shuns": ["scroll/Light"]}]}}`: `roles["bard"].shuns["scroll/Light"]: unknown kind`,
		`{"roles": {"remove": ["monk"]}, "casting": {"roles": {"change": [{"role": "monk", "base": 1}]}}}`:              `casting.roles["monk"]: there is no role`,
	})
	parsed(t, `{"ownWords": ["bard"], "casting": {"roles": {"add": [{"role": "Bard"}]}}}`)
}

func TestRemovingAKindInJSONIsLikeRemove(t *testing.T) {
	trial.Slow(t)
	for _, name := range []string{"nethack-5.0.0", "slashem", "dnethack", "evilhack"} {
		base, _ := rules.Named(name)
		for _, class := range []rules.Class{rules.Book, rules.Scroll, rules.Lamp} {
			for _, row := range base.Rows(class) {
				want := base.Clone()
				if err := want.Remove(class.Of(row.Kind)); err != nil {
					t.Fatal(err)
				}
				got := parsed(t, fmt.Sprintf(`{"base": %q, "%ss": {"rows": {"remove": [%q]}}}`, name, class, row.Kind))
				if a, b := marshaled(t, got), marshaled(t, want); a != b {
					t.Errorf("%s without the %s %s differs from what Remove makes", name, class, row.Kind)
				}
			}
		}
	}
}

func marshaled(t *testing.T, r *rules.Ruleset) string {
	t.Helper()
	document, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(document), "null", "[]")
}

func TestWhatADocumentTakesOutLeavesTheBasesTables(t *testing.T) {
	r := parsed(t, `{"base": "slashem", "roles": {"remove": ["barbarian", "rogue"]}}`)
	if r.Casting.Caster("barbarian") != &r.Casting.Default || !slices.Equal(r.Prices.Rates[0].Roles, []rules.Role{"samurai"}) {
		t.Errorf("a removed role is still a caster, or in the rates %v", r.Prices.Rates)
	}
	r = parsed(t, `{"books": {"covers": [], "rows": [{"kind": "spark", "frequency": 1, "level": 1}]}}`)
	if special := r.Casting.Caster("wizard").Special; special != "" {
		t.Errorf("the wizard is still best at %q", special)
	}
	r = parsed(t, `{"writing": {"marker": {"kind": "quill"}}}`)
	if kit := r.Role("wizard").Kit; kit[len(kit)-1].Items[0].Kind != "quill" {
		t.Errorf("the wizard's kit is %v", kit)
	}
}

func TestRemovingARoleLeavesTheOtherCastersAndRates(t *testing.T) {
	base, r := rules.GruntHack(), parsed(t, `{"base": "grunthack", "roles": {"remove": ["monk"]}}`)
	if len(r.Casting.Roles) != len(base.Casting.Roles)-1 || !reflect.DeepEqual(r.Prices.Rates, base.Prices.Rates) {
		t.Errorf("the casters are %v, and the rates %v", r.Casting.Roles, r.Prices.Rates)
	}
}

func TestMagicLampsAloneGoWithTheLastOilLamp(t *testing.T) {
	if rows := parsed(t, `{"lamps": {"rows": {"remove": ["oil lamp"]}}}`).Lamps.Rows; len(rows) != 1 || rows[0].Kind != "brass lantern" {
		t.Errorf("the lights are %v", rows)
	}
}

func TestARateGoesWithTheLastOfItsGoods(t *testing.T) {
	r := parsed(t, rateOf(`"goods": ["scroll/light", "scroll/fire"]`))
	if err := r.Remove(rules.Scroll.Of("Light")); err != nil || !slices.Equal(r.Prices.Rates[0].Goods, []rules.Type{rules.Scroll.Of("fire")}) {
		t.Errorf("the goods are %v", r.Prices.Rates[0].Goods)
	}
	if err := r.Remove(rules.Scroll.Of("fire")); err != nil || len(r.Prices.Rates) > 0 {
		t.Errorf("the rates are %v", r.Prices.Rates)
	}
}

func TestANearMissIsRefusedUnlessItIsAnOwnWord(t *testing.T) {
	for word, fields := range map[string]string{
		"invisble":  `"books": {"rows": [{"kind": "a", "frequency": 1, "level": 1, "spell": {"family": "cure", "conditions": [%q]}}]}`,
		"master":    `"books": {"rows": [{"kind": "a", "frequency": 1, "level": 1, "school": %q}]}`,
		"dwarv":     `"books": {"unletteredRaces": [%q]}`,
		"leathre":   `"books": {"covers": [{"look": "red", "material": %q}]}`,
		"lizard":    `"roles": [{"role": %q}]`,
		"humans":    `"prices": {"rates": [{"keepers": [%q], "asking": {"times": 2}}]}`,
		"portion":   `"classes": [{"class": %q}]`,
		"generel":   `"loot": {"shops": [{"shop": %q, "stock": [{"weight": 1}]}]}`,
		"containr":  `"loot": {"regions": [{"region": "dungeon", "shares": [{"weight": 1, "class": "gem"}]}, {"region": %q, "shares": [{"weight": 1, "class": "gem"}]}]}`,
		"platinium": `"prices": {"materials": [{"material": %q, "factor": {"times": 2}}]}`,
	} {
		_, err := rules.Parse(fmt.Appendf(nil, `{"base": "none", `+fields+`}`, word))
		wantRefusal(t, err, fmt.Sprintf("%q is nearly the", word))
		parsed(t, fmt.Sprintf(`{"base": "none", "ownWords": [%q], `+fields+`}`, strings.ToUpper(word), word))
		parsed(t, fmt.Sprintf(`{"base": "none", `+fields+`}`, "zyzzyva"))
	}
}

func TestLetterCaseMakesNoSecondSchool(t *testing.T) {
	r := parsed(t, `{"base": "none", "roles": [{"role": "Mage", "schools": ["FIRE"]}], "casting": {"roles": [{"role": "mage", "base": 3}]},
		"books": {"rows": [
			{"kind": "a", "frequency": 1, "level": 1, "school": "Fire"},
			{"kind": "b", "frequency": 1, "level": 1, "school": "fire"},
			{"kind": "c", "frequency": 1, "level": 1, "school": "Attack"}]}}`)
	got := []rules.School{r.Books.Rows[0].School, r.Books.Rows[1].School, r.Role("MAGE").Schools[0], r.Books.Rows[2].School}
	if !slices.Equal(got, []rules.School{"Fire", "Fire", "Fire", "attack"}) || r.Casting.Caster("Mage").Base != 3 {
		t.Errorf("the schools are %q, and the caster is %v", got, r.Casting.Caster("Mage"))
	}
	r.Books.Rows[1].School = "fire"
	wantRefusal(t, r.Validate(), `books.rows["b"].school: write "fire" as "Fire"`)
}

// Reading a ruleset back respells it, so Validate has to refuse whatever that would change.
func TestAValidRulesetIsNotRespelledByASave(t *testing.T) {
	r := rules.NetHack500()
	r.Prices.Rates = []rules.Rate{{
		Keepers: rules.Set[rules.Race]{"elf"}, Roles: rules.Set[rules.Role]{"monk"}, Asking: rules.Factor{Times: 2},
		Goods: []rules.Type{rules.Scroll.Of("light"), item.Potion.Of("oil")},
	}}
	seen := map[reflect.Type]int{}
	visit(reflect.ValueOf(r), func(v reflect.Value) {
		if seen[v.Type()]++; v.Kind() != reflect.String || v.String() == "" || seen[v.Type()]%7 > 1 && v.Type() != reflect.TypeFor[rules.Kind]() {
			return
		}
		was := v.String()
		if v.SetString(strings.ToUpper(was)); r.Validate() == nil && marshaled(t, parsed(t, jsonOf(t, r))) != marshaled(t, r) {
			t.Errorf("the %s %q is valid, and changes in a save", v.Type(), v)
		}
		v.SetString(was)
	})
	r.Prices.Rates[0].Goods[0].Kind = "Light"
	err := r.Validate()
	if wantRefusal(t, err, `write "Light" as "light"`); !errors.Is(err, rules.ErrUnknownKind) {
		t.Errorf("%v is no ErrUnknownKind", err)
	}
}

func jsonOf(t *testing.T, r *rules.Ruleset) string {
	t.Helper()
	document, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(document)
}

func TestAFieldThatCanNeverApplyIsRefused(t *testing.T) {
	const lamp = `{"class": "lamp", "kind": "oil lamp"`
	wantRefusals(t, map[string]string{
		changeBook("force bolt", `"spell": {"improvedDice": "9"}`): `["force bolt"].spell.improvedDice: it has no effect`,
		changeBook("dig", `"improvesAt": "skilled"`):               `["dig"].improvesAt: it has no effect`,
		changeBook("dig", `"traits": ["stacks"]`):                  `["dig"].traits: "stacks" is none of`,
		changeBook("dig", `"traits": ["wishable"]`):                `["dig"].traits: only a ritual book`,
		changeBook("dig", `"color": "red"`):                        `["dig"].color: it has no effect`,
		changeBook("dig", `"relatedAt": "basic"`):                  `["dig"].relatedAt: it has no effect`,
		changeBook("novel", `"spell": {"family": "jump"}`):         `["novel"].spell:`,
		changeBook("novel", `"letter": "n"`):                       `["novel"].letter: only a spell`,

		`{"scrolls": {"rows": {"change": [{"kind": "fire", "traits": ["burns-away"]}]}}}`:            `["fire"].traits: "burns-away" is none of`,
		`{"lamps": {"rows": {"change": [{"kind": "oil lamp", "traits": ["waterproof"]}]}}}`:          `["oil lamp"].traits: "waterproof" is none of`,
		`{"lamps": {"rows": {"change": [{"kind": "magic lamp", "newFuel": {"base": 5}}]}}}`:          `["magic lamp"].newFuel: it has no effect`,
		`{"lamps": {"rows": {"change": [{"kind": "brass lantern", "refillLimit": 5}]}}}`:             `["brass lantern"].refillLimit: it has no effect`,
		`{"lamps": {"oil": {"frequency": 5}}}`:                                                       `lamps.oil.frequency: it has no effect`,
		`{"books": {"backfires": {"add": ["none"]}}}`:                                                `books.backfires: no book reaches`,
		`{"casting": {"default": {"knack": -4}}}`:                                                    `casting.default.knack: it has no effect`,
		`{"casting": {"default": {"role": "monk"}}}`:                                                 `casting.default.role:`,
		`{"roles": {"change": [{"role": "monk", "shuns": ["lamp/oil lamp"]}]}}`:                      `shuns["lamp/oil lamp"]: only a kind of`,
		`{"loot": {"shops": [{"shop": "tool", "stock": [{"class": "lamp", "byFrequency": true}]}]}}`: `stock[0].byFrequency: only a share of "tools"`,

		kitOf(`{"items": [` + lamp + `}, {"class": "scroll"}]}`):             `kit[0].items[1]: it can never come`,
		kitOf(`{"items": [` + lamp + `, "oneIn": 1}, {"class": "scroll"}]}`): `kit[0].items[1]: it can never come`,
		kitOf(`{"die": 2, "items": [` + lamp + `, "oneIn": 3}]}`):            `kit[0].items[0].oneIn: it has no effect`,
		kitOf(`{"items": [` + lamp + `, "above": 99}]}`):                     `kit[0].items[0].above: 99 is not`,
		kitOf(`{"items": [{"class": "other", "kind": "lute"}]}`):             `kit[0].items[0].kind: it has no effect`,

		`{"prices": {"rates": [{"races": ["elf"]}]}}`:      `prices.rates[0]: it has no effect`,
		rateOf(`"races": ["elf"], "exceptRaces": ["Elf"]`): `prices.rates[0].exceptRaces: it leaves none`,

		`{"prices": {"charisma": [{"cha": {"to": 9}}, {"cha": {"from": 10}}, {"cha": {"from": 8, "to": 12}}]}}`: `prices.charisma[2].cha: earlier rows`,
		`{"prices": {"materials": [{"material": "gold", "factor": {}}, {"material": "Gold", "factor": {}}]}}`:   `prices.materials[1]: it is a duplicate`,
	})
}

func TestASpellThatImprovesMayBeReplacedByOneThatDoesNot(t *testing.T) {
	row := parsed(t, changeBook("fireball", `"spell": {"family": "self", "strike": "heal", "dice": 5.0}`)).Books.Find("fireball")
	if row.Spell.Dice != "5" {
		t.Errorf("the row is %+v", row)
	}
}

func TestAChangedLightKeepsWhatIsWrittenAsEmpty(t *testing.T) {
	row := parsed(t, `{"lamps": {"rows": {"change": [{"kind": "oil lamp", "newFuel": {"base": 0}, "warnings": []}]}}}`).Lamps.Find("oil lamp")
	if row.NewFuel != (rules.Span{Sides: 1}) || row.Warnings == nil {
		t.Errorf("the row is %+v", row)
	}
}

func TestAKitCannotBlessAClassWithoutBeatitudes(t *testing.T) {
	wantRefusals(t, map[string]string{
		`{"base": "none", "classes": [{"class": "ring", "rows": [{"kind": "ease"}]}],
		"roles": [{"role": "monk", "kit": [{"items": [{"class": "ring", "kind": "ease", "blessing": "blessed"}]}]}]}`: `blessing: the class has no`,
	})
}

func TestAWrittenValueIsTakenAsWrittenOrRefused(t *testing.T) {
	wantRefusals(t, map[string]string{
		`{"prices": {"rates": [{"asking": {"times": 0, "over": 2}}]}}`: `prices.rates[0].asking.times: it cannot be 0`,
		`{"prices": {"offerCap": {"times": 1, "over": 0}}}`:            `prices.offerCap.over: it cannot be 0`,
		`{"prices": {"lowOffersOneIn": 0}}`:                            `prices.lowOffersOneIn: it cannot be 0`,
		rateOf(`"int": {"from": 0, "to": 0}`):                          `prices.rates[0].int.to: it cannot be 0`,
		kitOf(`{"items": [{"class": "scroll", "oneIn": 0}]}`):          `items[0].oneIn: it cannot be 0`,
	})
	r := parsed(t, `{"base": "sporkhack", "lamps": {"newFuel": {"base": 100}}, "writing": {"newCharges": {"base": 7}}, "prices": {"offerCap": {"over": 2}}}`)
	if r.Lamps.NewFuel != (rules.Span{Base: 100}) || r.Writing.NewCharges != (rules.Span{Base: 7}) || r.Prices.OfferCap != (rules.Factor{Over: 2}) {
		t.Errorf("got %v, %v and %v", r.Lamps.NewFuel, r.Writing.NewCharges, r.Prices.OfferCap)
	}
}

func TestSchoolsAreOptional(t *testing.T) {
	for _, school := range []string{"", "weather"} {
		r := parsed(t, fmt.Sprintf(`{"base": "none", "books": {"rows": [{"kind": "a", "frequency": 1, "level": 1, "school": %q}]},
			"roles": [{"role": "mage", "kit": [{"items": [{"class": "book"}]}]}]}`, school))
		if got := r.Starters("mage", rules.Book); !slices.Equal(got, []rules.Kind{"a"}) {
			t.Errorf("with the school %q the starters are %q", school, got)
		}
	}
}

func TestASyntaxErrorNamesItsOwnLine(t *testing.T) {
	wantRefusals(t, map[string]string{
		"{\n\"name\": \"open,\n\"books\": {}\n}":       "line 2:",
		"{\r\n\"name\": \"open,\r\n\"books\": {}\r\n}": "line 2:",
		"{\n\"books\": {\"charged\": tru\n}}":          "line 2:",
		"{\n\"name\": \"a\"\n\"books\": {}\n}":         "line 3:",
	})
}

func TestADocumentMayNameItsSchema(t *testing.T) {
	if r := parsed(t, `{"$schema": "ruleset.schema.json", "base": "none", "name": "mine"}`); r.Name != "mine" {
		t.Errorf("the name is %q", r.Name)
	}
}

func TestSpaceAroundANameAndAPointInAWholeNumberDoNotCount(t *testing.T) {
	const document = `{"base": "none", "scrolls": {"rows": [{"kind": "%s", "frequency": %s}]}, "roles": [{"role": "a", "shuns": ["%s"]}]}`
	got, want := parsed(t, fmt.Sprintf(document, " rain ", "10.0", "Scroll / Rain")), parsed(t, fmt.Sprintf(document, "rain", "10", "scroll/rain"))
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestAPrintedRulesetKeepsWhatAPatchReplacesWhole(t *testing.T) {
	r := rules.DynaHack()
	r.Books.BlindTurns.Base, r.Prices.LowOffersOneIn = 7, 0
	r.Books.Find("sleep").Spell.Family = rules.FamilyBeam
	document, err := strconv.Unquote(strings.TrimSuffix(strings.TrimPrefix(r.GoString(), "rules.Parse([]byte("), "))"))
	if err != nil || marshaled(t, parsed(t, document)) != marshaled(t, r) {
		t.Errorf("%s reads back as another ruleset, or gives %v", document, err)
	}
}
