package itemtest_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/rules"
)

// withoutEachPart returns NetHack 5.0.0 without each thing that a ruleset may lack, and some games from the blank base.
func withoutEachPart(t *testing.T) (all []*rules.Ruleset) {
	for _, changes := range []string{
		`"loot": {"shops": []}`, `"loot": {"regions": []}`, `"loot": {"tools": []}`, `"roles": []`, `"quirks": null`,
		`"books": {"novels": []}`, `"books": {"covers": []}`, `"scrolls": {"labels": []}`,
		`"base": "none"`,
		`"base": "none", "scrolls": {"rows": [{"kind": "blink", "frequency": 1, "effect": "teleportation"}]}`,
		`"base": "none", "books": {"rows": [{"kind": "rain", "frequency": 1, "level": 1}]}`,
		`"base": "none", "lamps": {"rows": [{"kind": "torch", "frequency": 1, "power": "oil"}]}`,
		`"base": "none", "writing": {"marker": {"kind": "quill", "frequency": 1}}`,
	} {
		r, err := rules.Parse([]byte("{" + changes + "}"))
		if err != nil {
			t.Errorf("%s: %v", changes, err)
			continue
		}
		r.Name, all = changes, append(all, r)
	}
	return all
}

func TestTheHostChecksNeedNoOptionalPart(t *testing.T) {
	trial.Slow(t)
	for _, r := range withoutEachPart(t) {
		if err := (itemtest.Strict{}).TestHost(r, newKeep(skipNothing)); err != nil {
			t.Errorf("%s: %v", r.Name, err)
		}
	}
}

func TestTheGeneratorsNeedNoOptionalPart(t *testing.T) {
	all := withoutEachPart(t)
	rapid.Check(t, func(t *rapid.T) {
		for _, r := range all {
			if hero := itemtest.Hero(r).Draw(t, "hero"); hero.Validate() != nil {
				t.Fatalf("%s: %+v", r.Name, hero)
			}
			refs := map[item.Ref]bool{}
			checkPack(t, r, itemtest.Pack(r).Draw(t, "pack"), refs)
			checkPack(t, r, itemtest.Pack(r, item.Scroll, item.Book, item.Lamp, item.Marker, item.Potion).Draw(t, "pack"), map[item.Ref]bool{})
			for _, m := range itemtest.Monsters(r).Draw(t, "monsters") {
				checkPack(t, r, m.Pack, refs)
			}
		}
	})
}

func TestAGeneratorWithoutRulesSaysSo(t *testing.T) {
	for _, g := range []*rapid.Generator[any]{itemtest.Hero(nil).AsAny(), itemtest.Pack(nil).AsAny(), itemtest.Monsters(nil).AsAny()} {
		o := checkWithSeed(t, 1, func(t *rapid.T) { g.Draw(t, "") })
		if !strings.HasPrefix(o.verdict, "[rapid] failed") || !strings.Contains(o.verdict, "invalid ruleset: it is nil") {
			t.Errorf("got %q", o.verdict)
		}
	}
}
