package upgrade

// countExtraCharges replaces a book's direction by the one thing that it decided.
func countExtraCharges(r Object) {
	for _, row := range r.Object("books").Objects("rows") {
		if row.Is("direction", "none") {
			row["extraCharges"] = 7
		}
		delete(row, "direction")
	}
}

// keepNetHacksReading turns on what every ruleset of format 1 did without a setting.
func keepNetHacksReading(r Object) {
	if scrolls := r.Object("scrolls"); scrolls != nil {
		scrolls["confusedForms"], scrolls["scareCrumbles"] = true, true
	}
	r["reports"] = Object{"exercise": true, "conduct": true}
}
