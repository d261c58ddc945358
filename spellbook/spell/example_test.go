package spell_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// A wizard casts a first spell.
func Example() {
	scene := item.NewScene(rng.New(1))
	scene.Hero.Role, scene.Hero.Int, scene.Hero.Energy = item.Wizard, 18, 10
	scene.Memory.Spells = []item.Spell{{Kind: spellbook.Light, Turns: 20000}}
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
	})
	if _, err := spell.Cast(scene, spellbook.Light); err != nil {
		log.Fatal(err)
	}
	// Output:
	// You cast light.
	// Light spreads all around you!
}

func ExampleMenu() {
	scene := item.NewScene(rng.New(1))
	scene.Hero.Role, scene.Hero.Int = item.Wizard, 18
	scene.Hero.Skills, scene.Hero.Practice = spell.Training(scene.Rules, item.Wizard)
	scene.Memory.Spells = []item.Spell{{Kind: spellbook.ForceBolt, Turns: 20000}, {Kind: spellbook.Fireball, Turns: 9000}}

	rows, err := spell.Menu(scene)
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range rows {
		fmt.Printf("%c) %s: %d energy, works %d%% of the time, remembered %d-%d%%\n",
			row.Letter, row.Kind, row.Cost, row.Chance, row.Retention.Low, row.Retention.High)
	}
	// Output:
	// a) force bolt: 5 energy, works 100% of the time, remembered 100-100%
	// b) fireball: 20 energy, works 23% of the time, remembered 41-50%
}

// Metal armor gets in the way of a spell.
func ExampleChance() {
	scene := item.NewScene(rng.New(1))
	scene.Hero.Role, scene.Hero.Int = item.Wizard, 18
	mail := &item.Gear{Class: item.Armor, Traits: item.Traits{item.Metal}}
	scene.Pack = func(dst []item.Item) []item.Item { return append(dst, mail) }

	fmt.Println(spell.Chance(scene, spellbook.ForceBolt))
	mail.Slot = item.Suit
	fmt.Println(spell.Chance(scene, spellbook.ForceBolt))
	// Output:
	// 100 <nil>
	// 57 <nil>
}

func ExampleRise() {
	scene := item.NewScene(rng.New(1))
	hero := &scene.Hero
	hero.Role, hero.SkillSlots = item.Knight, 1
	hero.Skills, hero.Practice = spell.Training(scene.Rules, hero.Role)
	hero.Practice[rules.Healing] += 20 // as twenty castings of healing would
	scene.Host = item.HostFunc(func(e item.Event) {
		if e, ok := e.(*event.Advance); ok {
			hero.Skills[e.School] = e.Skill
			hero.SkillSlots -= e.Slots
		}
	})
	if _, err := spell.Rise(scene, rules.Healing); err != nil {
		log.Fatal(err)
	}
	fmt.Println(hero.Skills[rules.Healing])
	fmt.Println(spell.StandingIn(scene, rules.Healing))
	// Output:
	// basic
	// unready <nil>
}

// A designer adds a spell as a row, and turns failure off.
func ExampleCast_ownSpell() {
	r, err := rules.Parse([]byte(`{
		"casting": {"neverFails": true, "energyPerLevel": 3},
		"books": {"rows": {"add": [{
			"kind": "sprint", "look": "worn", "school": "escape", "level": 2,
			"spell": {"family": "status", "conditions": ["hasted"], "dice": "2d10"}
		}]}}
	}`))
	if err != nil {
		log.Fatal(err)
	}
	scene := item.NewScene(rng.New(1))
	scene.Rules, scene.Hero.Energy = r, 10
	scene.Memory.Spells = []item.Spell{{Kind: "sprint", Turns: item.Forever}}
	scene.Host = item.HostFunc(func(e item.Event) {
		switch e := e.(type) {
		case *event.Energy:
			fmt.Println(e.Energy, "energy left")
		case *event.Afflict:
			fmt.Println(e.Status, "for", e.Turns, "turns")
		}
	})
	if _, err := spell.Cast(scene, "sprint"); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 4 energy left
	// hasted for 14 turns
}
