package upgrade

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// Tracker upgrades the evidence of a tracker's save of format 1. The ruleset, in the present format, is the one
// that the tracker is restored with.
//
// The first release priced every variant like the NetHack that it is based on. Later ones marked a price with
// "tables" if the ruleset priced otherwise. A price without that mark is given the rules that set it.
func Tracker(evidence []json.RawMessage, ruleset []byte) ([]json.RawMessage, error) {
	r, err := Decode(ruleset)
	if err != nil {
		return nil, err
	}
	pricing := firstPricing(r)
	var upgraded []json.RawMessage
	for i, text := range evidence {
		piece, err := Decode(text)
		if err != nil {
			return nil, fmt.Errorf("evidence %d of the save: %w", i+1, err)
		}
		if !upgradePrice(piece, pricing) {
			continue
		}
		if text, err = json.Marshal(piece); err != nil {
			return nil, err
		}
		upgraded = append(upgraded, text)
	}
	return upgraded, nil
}

// upgradePrice reports whether a piece of evidence is to be kept.
func upgradePrice(piece, pricing Object) bool {
	marked := piece.Bool("tables")
	delete(piece, "tables")
	for _, sort := range []string{"asked", "offered"} {
		if price := piece.Object(sort); price != nil && !marked && pricing != nil {
			piece["pricedBy"] = pricing
			// There is only one kind of marker, and its base price may have been corrected.
			return !price.Object("thing").Is("class", "marker")
		}
	}
	return true
}

// firstPricing returns how the first release priced in a ruleset, or nil if the ruleset prices in that way.
func firstPricing(r Object) Object {
	prices := Object{"charisma": netHackCharisma()}
	switch {
	case r.Is("name", "unnethack", "nethack4", "dynahack"): // they had the offers of NetHack 3.4.3 by mistake
		return Object{"prices": prices, "quirks": Object{"stepwise-prices": true, "low-offer-rolled": true}}
	case !reflect.DeepEqual(r.Object("prices"), prices):
		return Object{"prices": prices, "quirks": r["quirks"]}
	}
	return nil
}
