package odds_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
)

func ExampleDistribution_String() {
	rubs, _ := odds.Of(context.Background(), 3, func(dice rng.Source) string {
		n := 1
		for !rng.OneIn(dice, 2) {
			n++
		}
		return fmt.Sprint("rub ", n)
	})
	fmt.Print(rubs)
	// Output:
	// rub 1       1/2   50.00%  ██████████████████████████████
	// rub 2       1/4   25.00%  ███████████████
	// rub 3       1/8   12.50%  ████████
	// unexplored  1/8   12.50%  ████████
}

func TestATableRoundsNothingToCertainOrImpossible(t *testing.T) {
	const bar = "██████████████████████████████"
	for n, want := range map[int]string{
		1:       "true  1  100.00%  " + bar + "\n",
		1 << 30: "false    >99.99%  " + bar + "\ntrue      <0.01%\n",
	} {
		d := walk(t, 9, func(dice rng.Source) bool {
			for range 3 {
				if !rng.OneIn(dice, n) {
					return false
				}
			}
			return true
		})
		if got := d.String(); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}
