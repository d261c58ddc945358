package shared_test

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/engine/shared"
)

func TestArithmeticStopsAtTheLargestInt(t *testing.T) {
	held := func(n *big.Int) int {
		if n.Cmp(big.NewInt(math.MaxInt)) > 0 {
			return math.MaxInt
		}
		return int(n.Int64())
	}
	rapid.Check(t, func(t *rapid.T) {
		a, b, c := rapid.IntMin(0).Draw(t, "a"), rapid.IntMin(0).Draw(t, "b"), rapid.IntMin(1).Draw(t, "c")
		x, y, z := big.NewInt(int64(a)), big.NewInt(int64(b)), new(big.Int)
		if got, want := shared.Add(a, b), held(z.Add(x, y)); got != want {
			t.Errorf("Add = %d, want %d", got, want)
		}
		if got, want := shared.Scale(a, b, c), held(z.Quo(z.Mul(x, y), big.NewInt(int64(c)))); got != want {
			t.Errorf("Scale = %d, want %d", got, want)
		}
	})
}
