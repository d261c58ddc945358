package rules

// AceHack returns AceHack 3.6.0, on NetHack 3.4.3. A spell can be refreshed at
// any time.
func AceHack() *Ruleset {
	r := NetHack343().become("acehack")
	r.Books.Refresh = RefreshAskAfter
	r.Lamps.Telltale = TellsOnFailure
	return r
}
