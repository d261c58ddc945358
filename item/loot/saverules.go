package loot

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"sync/atomic"

	"github.com/inkwick/inkwick/item/rules"
)

// An opening is how a save's contents begin: with the ruleset, which is most of the text. It is never changed.
type opening struct {
	// text runs up to the comma after the ruleset.
	text  []byte
	rules *rules.Ruleset
}

// lastOpening caches the latest that was written, since all saves of a game begin alike.
var lastOpening atomic.Pointer[opening]

// openingOf returns the opening of a save with these rules, or an error if Restore would refuse them.
func openingOf(r *rules.Ruleset) (*opening, error) {
	if last := lastOpening.Load(); last != nil && reflect.DeepEqual(last.rules, r) {
		return last, nil
	}
	document, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	// Parsing validates. Rules that come back different have been mended on the way, and may have been invalid.
	parsed, err := rules.Parse(document)
	if err != nil || !reflect.DeepEqual(parsed, r) {
		if err := cmp.Or(r.Validate(), err); err != nil {
			return nil, invalid(err)
		}
	}
	o := &opening{slices.Concat([]byte(`{"rules":`), document, []byte(",")), parsed}
	lastOpening.Store(o)
	return o, nil
}

// join returns the contents of a save, given the JSON object of its other parts.
func (o *opening) join(others []byte) []byte { return slices.Concat(o.text, others[1:]) }

// cutOpening is the inverse of join for the latest opening. For any other it returns the contents whole, and nil.
func cutOpening(contents []byte) (others []byte, r *rules.Ruleset) {
	if last := lastOpening.Load(); last != nil {
		if rest, found := bytes.CutPrefix(contents, last.text); found {
			return slices.Concat([]byte("{"), rest), last.rules.Clone()
		}
	}
	return contents, nil
}

func parseRules(document json.RawMessage) (*rules.Ruleset, error) {
	// The game may have indented its file, which must not count against the limit of a ruleset.
	compact, _ := json.Marshal(document)
	r, err := rules.Parse(compact)
	return r, invalid(err)
}
