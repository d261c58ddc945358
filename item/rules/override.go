package rules

import (
	"encoding/json"
	"fmt"
	"math"
)

// An Override is a number that a row may give in place of the usual one. In JSON, 0 means 0. In Go the zero value
// leaves it out, so write [Zero] for 0.
type Override int

// Zero is the Override that gives 0.
const Zero Override = math.MinInt32

// Or returns the number, or the usual one if it is left out.
func (o Override) Or(usual int) int {
	switch o {
	case 0:
		return usual
	case Zero:
		return 0
	}
	return int(o)
}

// MarshalJSON implements [json.Marshaler].
func (o Override) MarshalJSON() ([]byte, error) { return json.Marshal(o.Or(0)) }

// UnmarshalJSON implements [json.Unmarshaler].
func (o *Override) UnmarshalJSON(data []byte) error {
	var n *int
	switch err := json.Unmarshal(data, &n); {
	case err != nil, n == nil:
		return err
	case *n < 0:
		return fmt.Errorf("%d is below 0", *n)
	case *n == 0:
		*o = Zero
	default:
		*o = Override(*n)
	}
	return nil
}
