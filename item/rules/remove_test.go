package rules_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

func TestRemovingAnyKindsLeavesAValidRuleset(t *testing.T) {
	dice := rng.New(1)
	for range 300 {
		r := sample.One(dice, sample.One(dice, sample.Games()...).Clone(), sample.Own(dice))
		var types []rules.Type
		for _, class := range []rules.Class{rules.Book, rules.Scroll, rules.Lamp, rules.Marker, item.Potion} {
			for _, row := range sample.Some(dice, sample.One(dice, 1, 2, 10), r.Rows(class)...) {
				types = append(types, class.Of(row.Kind))
			}
		}
		if err := r.Remove(types...); err != nil {
			t.Fatal(err)
		}
		if err := r.Validate(); err != nil {
			t.Fatalf("%s without %v: %v", r.Name, types, err)
		}
		for _, removed := range types {
			if r.Find(removed) != nil {
				t.Fatalf("%s still has %v", r.Name, removed)
			}
		}
	}
}

func TestRemoveKeepsAllElse(t *testing.T) {
	r := rules.NetHack500()
	err := r.Remove(rules.Book.Of("force bolt"), rules.Book.Of("polymorhp"))
	if !errors.Is(err, rules.ErrUnknownKind) || !strings.Contains(err.Error(), `did you mean "polymorph"`) {
		t.Errorf("the error is %v", err)
	}
	whole := rules.NetHack500()
	if len(r.Books.Rows) != len(whole.Books.Rows)-1 || len(r.Role(rules.Wizard).Kit) != len(whole.Role(rules.Wizard).Kit) {
		t.Errorf("%d books are left, and the wizard's kit is %v", len(r.Books.Rows), r.Role(rules.Wizard).Kit)
	}
}

func TestAGamesOwnSchoolGoesWithItsLastBook(t *testing.T) {
	r := rules.NetHack500()
	r.Books.Find("drain life").School, r.Scrolls.Find("fire").School = "necromancy", "necromancy"
	r.Role(rules.Wizard).Schools.Add("necromancy")
	r.Casting.Caster(rules.Wizard).Expert.Add("necromancy")
	if err := r.Remove(rules.Book.Of("drain life")); err != nil {
		t.Fatal(err)
	}
	if err := r.Validate(); err != nil {
		t.Error(err)
	}
}
