package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item/rules"
)

func TestBadPriceTablesAreRefusedByName(t *testing.T) {
	var crowd []string
	for i := range 200 {
		crowd = append(crowd, fmt.Sprintf(`{"keepers": ["k%d"], "races": ["r%d"], "asking": {"times": 2}}`, i, i))
	}
	for prices, want := range map[string]string{
		`{"rates": [{"asking": {"times": -1}}]}`:        "asking.times",
		`{"rates": [{"offering": {"over": 1001}}]}`:     "offering.over",
		`{"rates": [{"int": {"from": 9, "to": 3}}]}`:    "ends before it starts",
		`{"rates": [{"stage": "soon"}]}`:                "soon",
		`{"rates": [{"goods": ["lmap/"]}]}`:             "lmap",
		`{"charisma": [{"cha": {"from": 9, "to": 3}}]}`: "ends before it starts",
		`{"materials": [{"factor": {"times": 2}}]}`:     "no name",
		`{"lowOffersOneIn": 1}`:                         "lowOffersOneIn",
		`{"lowOffersOneIn": -2}`:                        "lowOffersOneIn",
		`{"rates": [` + strings.Join(crowd, ",") + `]}`: "too many combinations",
	} {
		if _, err := rules.Parse([]byte(`{"prices": ` + prices + `}`)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s gives %v, want a word of %q", prices, err, want)
		}
	}
}

func TestPriceTablesMayNameKindsInAnyCase(t *testing.T) {
	r, err := rules.Parse([]byte(`{"prices": {
		"rates": [{"goods": ["Lamp/Oil Lamp"], "asking": {"times": 2}}],
		"materials": [{"material": "gold", "kind": "MAGIC LAMP", "factor": {"times": 2}}]
	}}`))
	if err != nil {
		t.Fatal(err)
	}
	if goods, kind := r.Prices.Rates[0].Goods[0], r.Prices.Materials[0].Kind; goods != rules.Lamp.Of("oil lamp") || kind != "magic lamp" {
		t.Errorf("got %v and %q", goods, kind)
	}
}
