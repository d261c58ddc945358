package itemtest_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// This game prints the line of its one scroll, and forgets to show the map.
func ExampleStrict_TestHost() {
	type game struct{ log []string }
	r, err := rules.Parse([]byte(`{
		"base": "none",
		"scrolls": {"beatitudes": {"uncursed": 1}, "rows": [{"kind": "mapping", "frequency": 1, "effect": "magic-mapping"}]}
	}`))
	if err != nil {
		log.Fatal(err)
	}
	err = itemtest.Strict{}.TestHost(r, func(s *item.Scene) any {
		g := &game{}
		s.Host = item.HostFunc(func(e item.Event) { g.log = append(g.log, message.English.Text(s, e)) })
		return g
	})
	fmt.Println(err)
	// Output:
	// scroll.Scroll.Read (scroll/mapping): the host ignores &event.Reveal{What: "map"}
}

func ExampleStrict_CheckScene() {
	s := item.NewScene(rng.New(1))
	s.Hero.Role, s.Hero.Is = "Wizard", item.Conditions{"drunk", "confuzed"}
	fmt.Println(itemtest.Strict{Words: []string{"drunk"}}.CheckScene(s))
	// Output:
	// invalid value: the hero's condition "confuzed" is unknown: did you mean "confused"?
	// invalid value: the hero's role "Wizard" is unknown: did you mean "wizard"?
}
