package variant

// The traits of a role that only variants have.
const (
	PoorReader      = "poor-reader"      // fails to read at least one book in five, even a blessed one
	Confounded      = "confounded"       // is confused by reading anything
	Unbookish       = "unbookish"        // gets no book from a god, and casting does not renew its spells
	OfferedBooks    = "offered-books"    // may get a book for a sacrifice; see nethack.Sacrifice
	PeacefulScholar = "peaceful-scholar" // gets a book for a sacrifice in place of a weapon, until it first hits with one
)

// The traits of a book and of a cover that only variants have.
const (
	Unarmored     = "unarmored"      // its spell fails if the hero wears body armor
	MonstersLearn = "monsters-learn" // a monster may study it, if Books.MonstersStudy is "safe"
	Dusty         = "dusty"          // see Books.DustyCovers
)
