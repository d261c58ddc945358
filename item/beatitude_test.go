package item_test

import (
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
)

func TestBeatitudeReadsAsItPrints(t *testing.T) {
	for _, want := range []item.Beatitude{item.Cursed, item.Uncursed, item.Blessed} {
		got := item.Beatitude("unset")
		if err := got.UnmarshalText([]byte(strings.ToUpper(want.String()))); err != nil || got != want {
			t.Errorf("%v reads back as %q, error %v", want, string(got), err)
		}
	}
}
