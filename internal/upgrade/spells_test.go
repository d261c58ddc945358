package upgrade_test

import (
	"maps"
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/internal/upgrade"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

func TestAStoredBlankBaseKeepsNetHacksAdjustments(t *testing.T) {
	got, want := stored(t, "none", nil).Casting, rules.NetHack500().Casting
	if got.Adjustments != want.Adjustments || got.AimFirst {
		t.Errorf("it has %+v, and aims first: %t", got.Adjustments, got.AimFirst)
	}
}

func TestAStoredDurationAndImprovementMoveIntoTheSpell(t *testing.T) {
	for _, c := range []struct {
		row        string
		spell      rules.Spell
		improvesAt item.Skill
	}{
		{row: `{"duration": {"base": 51, "sides": 100}}`, spell: rules.Spell{Dice: "d100+50"}},
		{row: `{"duration": {"sides": 6}}`, spell: rules.Spell{Dice: "d6-1"}},
		{row: `{"duration": {"base": 20002, "sides": 2}}`, spell: rules.Spell{Dice: "d2+(2*10000+1)"}},
		{
			row:   `{"improvement": "explosions", "spell": {"family": "ray", "strike": "cold", "dice": "2d6"}}`,
			spell: rules.Spell{Family: rules.FamilyRay, Strike: rules.StrikeCold, Dice: "2d6", Bursts: true}, improvesAt: item.Restricted,
		},
	} {
		row := stored(t, "nethack-5.0.0", func(r upgrade.Object) {
			first := r.Object("books").Objects("rows")[0]
			delete(first, "spell")
			maps.Copy(first, must(upgrade.Decode([]byte(c.row))))
		}).Books.Rows[0]
		if !reflect.DeepEqual(row.Spell, c.spell) || row.ImprovesAt != c.improvesAt {
			t.Errorf("%s becomes %+v, which improves at %q", c.row, row.Spell, row.ImprovesAt)
		}
	}
}
