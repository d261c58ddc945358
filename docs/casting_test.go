package docs_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func TestTheCastingPagesSpellCanBeCast(t *testing.T) {
	r, err := rules.Parse([]byte(blocks(read(t, "casting.md"), "json")[0]))
	if err != nil {
		t.Fatal(err)
	}
	scene := item.NewScene(rng.New(1))
	scene.Rules = r
	var wound *event.Damage
	scene.Host = item.HostFunc(func(e item.Event) {
		if e, ok := e.(*event.Damage); ok {
			wound = e
		}
	})
	cost, costErr := spell.Cost(scene, "icicle")
	_, err = spell.Hit(scene, "icicle", &item.Monster{AC: 20})
	if err != nil || costErr != nil || cost != 6 || wound == nil || wound.Type != event.ColdDamage {
		t.Errorf("it costs %d and does %+v; errors: %v, %v", cost, wound, costErr, err)
	}
}
