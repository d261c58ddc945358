package dump_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/inkwick/inkwick/item/dump"
	"github.com/inkwick/inkwick/item/rules"
)

func ExampleRead() {
	const file = `Latest messages:
 You see here a scroll labeled THARR.  The kitten waits.
Inventory:
 Weapons
  a - a blessed +1 quarterstaff (weapon in hands)
 Scrolls
  f - 2 uncursed scrolls of light
  g - an uncursed scroll of identfy
`
	text, err := dump.Read(rules.NetHack367(), strings.NewReader(file))
	if err != nil {
		log.Fatal(err)
	}
	for _, entry := range text.Entries {
		fmt.Printf("line %d, %s: %s\n", entry.LineNumber, entry.Section, entry.Noun())
	}
	for _, problem := range text.Problems {
		fmt.Println(problem)
	}
	// Output:
	// line 2, messages: scroll labeled THARR
	// line 7, inventory: scrolls of light
	// line 8: cannot read "identfy": did you mean "scroll of identify"?
}
