package rules

// blankName is what [Named] and [Parse] call the blank ruleset.
const blankName = "none"

// Blank returns a ruleset with nothing in it, for a game that is not NetHack. In JSON it is
// "base": "none". Add the rows of your scrolls, books and lights, and then call [Ruleset.Validate].
// Its settings, such as how long a spell is remembered, are those of NetHack 5.0.0.
//
// Everything that it leaves out is optional:
//
//   - Without labels, a scroll that has no [Row.Look] needs no identifying. The same goes for books
//     and covers.
//   - Without a blank scroll or a blank book, one that would go blank is destroyed instead.
//   - Without [Loot.Regions], loot.Random chooses among all kinds by their frequencies.
//   - Without [Loot.Shops], a general store stocks what loot.Random finds, and buys anything.
//   - Without roles, every hero is treated alike, starts with nothing, and casts by [Casting.Default].
//   - Without a [Writing.Marker] nothing can be written, and without [Lamps.Oil] nothing is refilled.
//   - [Scrolls.ConfusedForms], [Scrolls.ScareCrumbles], the [Adjustments] and the [Reports] are off.
//   - [Casting.AimFirst] is on.
//   - A spell needs no school, unless another spell has one.
func Blank() *Ruleset {
	r := NetHack500()
	r.Name = blankName
	r.Books.Rows, r.Books.Covers, r.Books.Novels = nil, nil, nil
	r.Scrolls.Rows, r.Scrolls.Labels = nil, nil
	r.Lamps.Rows, r.Lamps.Oil, r.Writing.Marker = nil, Row{}, Row{}
	r.Loot, r.Roles, r.Casting.Roles = Loot{}, nil, nil
	r.Scrolls.ConfusedForms, r.Scrolls.ScareCrumbles, r.Reports = false, false, Reports{}
	r.Casting.Adjustments, r.Casting.AimFirst = Adjustments{}, true
	return r
}
