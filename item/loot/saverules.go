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

// recent caches the latest openings that were written, since all saves of a game begin alike. It has room
// for a property test that goes through every built-in ruleset. A list that it holds is never changed.
var recent atomic.Pointer[[]*opening]

const mostRecent = 16

func recentOpenings() []*opening {
	if list := recent.Load(); list != nil {
		return *list
	}
	return nil
}

// openingOf returns the opening of a save with these rules, or an error if Restore would refuse them.
func openingOf(r *rules.Ruleset) (*opening, error) {
	known := recentOpenings()
	for _, o := range known {
		if o.rules.Name == r.Name && reflect.DeepEqual(o.rules, r) {
			return o, nil
		}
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
	known = append([]*opening{o}, known[:min(len(known), mostRecent-1)]...)
	recent.Store(&known)
	return o, nil
}

// join returns the contents of a save, given the JSON object of its other parts.
func (o *opening) join(others []byte) []byte { return slices.Concat(o.text, others[1:]) }

// cutOpening is the inverse of join for a recent opening. For any other it returns the contents whole, and nil.
func cutOpening(contents []byte) (others []byte, r *rules.Ruleset) {
	for _, o := range recentOpenings() {
		if rest, found := bytes.CutPrefix(contents, o.text); found {
			return slices.Concat([]byte("{"), rest), o.rules.Clone()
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
