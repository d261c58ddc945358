package scroll

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item/rules"
)

func TestEveryBuiltInEffectHasOneRowWithARule(t *testing.T) {
	declared := trial.Values[rules.Effect](trial.Constants(t, "../item/rules")["Effect"])
	for _, effect := range variant.Effects {
		declared = append(declared, rules.Effect(effect))
	}
	for _, name := range declared {
		if row := effectOf(name); row.name != name || row.rule == nil {
			t.Errorf("the effect %q has no rule", name)
		}
	}
	if len(effects) != len(declared) {
		t.Errorf("%d rows for %d effects", len(effects), len(declared))
	}
}
