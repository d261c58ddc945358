package rules

import "github.com/inkwick/inkwick/internal/variant"

// AceHack returns the rules of AceHack 3.6.0.
func AceHack() *Ruleset {
	r := NetHack343().become("acehack")
	r.Books.Refresh = RefreshAskAfter
	r.Lamps.Telltale = variant.TellsOnFailure
	return r
}
