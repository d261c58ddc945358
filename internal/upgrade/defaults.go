package upgrade

// In format 1, some settings that were zero stood for NetHack's values. These steps write those out.

func writeBackfires(r Object) {
	if books := r.Object("books"); len(books.Strings("backfires")) == 0 {
		books["backfires"] = []string{"teleport", "aggravate", "blind", "gold", "confuse", "poison", "explode"}
	}
}

func writeBeatitudes(r Object) {
	for class, odds := range map[string]Object{"books": {"oneIn": 17}, "scrolls": {"oneIn": 4}, "lamps": {"oneIn": 5, "magicOneIn": 2}} {
		if r.Object(class)["beatitudes"] == nil {
			r.Object(class)["beatitudes"] = odds
		}
	}
}

func writeCasting(r Object) {
	for key, value := range map[string]string{"lapse": "draining", "amulet": "drain"} {
		if casting := r.Object("casting"); casting.String(key) == "" {
			casting[key] = value
		}
	}
}

func writeCharisma(r Object) {
	if r["prices"] == nil {
		r["prices"] = Object{}
	}
	if prices := r.Object("prices"); prices["charisma"] == nil {
		prices["charisma"] = netHackCharisma()
		// These applied only to a table of the ruleset's own.
		delete(prices, "unimpressed")
		delete(prices, "oneDiscount")
	}
}

func netHackCharisma() any {
	return literal(`{"charisma": [
		{"cha": {"to": 5}, "asking": {"times": 2}},
		{"cha": {"from": 6, "to": 7}, "asking": {"times": 3, "over": 2}},
		{"cha": {"from": 8, "to": 10}, "asking": {"times": 4, "over": 3}},
		{"cha": {"from": 16, "to": 17}, "asking": {"times": 3, "over": 4, "roundUp": true}},
		{"cha": {"from": 18, "to": 18}, "asking": {"times": 2, "over": 3, "roundUp": true}},
		{"cha": {"from": 19}, "asking": {"over": 2}}
	]}`)["charisma"]
}
