package upgrade

// spellOutWarnings writes down the warnings that a light had unless its row gave others. A zero in a row stood
// for the class's value too, but those are left out by now.
func spellOutWarnings(r Object) {
	r.Object("lamps")["warnings"] = []any{150, 100, 50, 25}
}

// keepOverfilling turns on what charging did to every lit light of format 1.
func keepOverfilling(r Object) { r.Object("lamps")["overfills"] = true }
