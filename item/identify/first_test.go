package identify_test

import (
	"fmt"
	"testing"

	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// Each round has rules that no tracker has seen, as a designer's tool or a fuzzer has.
func BenchmarkFirstOddsOfANewRuleset(b *testing.B) {
	found, asked := identify.Found{Thing: kirje}, identify.Asked{Thing: kirje, Price: 100, Tariff: listPrice}
	for _, c := range []struct {
		name   string
		pieces evidence
	}{
		{"price", evidence{found, asked}},
		{"price and reading", evidence{found, asked, identify.Read{Thing: kirje, Told: told(notice.Call)}}},
	} {
		r, round := rules.NetHack500(), 0
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				round++
				r.Name = fmt.Sprint(c.name, round)
				oddsOf(b, newTracker(b, r, c.pieces...), kirje)
			}
		})
	}
}
