package rules

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
)

// This file is how Parse reads a ruleset that is written out whole, as it is in a save. Such a document
// needs no base, and decoding it directly is several times faster than patching one.

// parseWhole returns the ruleset if it is valid and data is exactly what [json.Marshal] writes of it.
// Then no key is unknown, repeated or left to the base. For any other document it returns nil.
func parseWhole(data []byte) *Ruleset {
	r := new(Ruleset)
	if json.Unmarshal(data, r) != nil || r.Casting.IsZero() { // without casting it needs migrating
		return nil
	}
	document, err := json.Marshal(r)
	if err != nil || !bytes.Equal(document, data) {
		return nil
	}
	// Patching removes a quirk that is false. It also finds the same fault, or mends a keyword's letter case.
	if slices.Contains(slices.Collect(maps.Values(r.Quirks)), false) || r.finish() != nil {
		return nil
	}
	return r
}
