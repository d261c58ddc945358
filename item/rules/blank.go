package rules

// blankName is what [Named] and [Parse] call the blank ruleset.
const blankName = "none"

// Blank returns a ruleset with no kinds, for a game that is not NetHack. In JSON it is "base": "none". Its numbers
// are those of NetHack 5.0.0. But [Scrolls.ConfusedForms], [Scrolls.ScareCrumbles], [Lamps.Overfills], the
// [Adjustments] and the [Reports] are off, and [Casting.AimFirst] is on.
//
// All that it leaves out is optional. The page docs/rulesets.md says what a game does without each part.
func Blank() *Ruleset {
	r := NetHack500()
	r.Name = blankName
	r.Books.Rows, r.Books.Covers, r.Books.Novels = nil, nil, nil
	r.Scrolls.Rows, r.Scrolls.Labels = nil, nil
	r.Lamps.Rows, r.Lamps.Oil, r.Writing.Marker = nil, Row{}, Row{}
	r.Lamps.Overfills = false
	r.Loot, r.Roles, r.Casting.Roles = Loot{}, nil, nil
	r.Scrolls.ConfusedForms, r.Scrolls.ScareCrumbles, r.Reports = false, false, Reports{}
	r.Casting.Adjustments, r.Casting.AimFirst = Adjustments{}, true
	return r
}
