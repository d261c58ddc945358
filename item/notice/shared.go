package notice

// Effects that any item can have. Except for Call, they have no message, so a game shows them in its own way.
const (
	Damage   ID = "damage"   // Damage: Who loses hit points
	Blind    ID = "blind"    // Afflict: Who is blinded
	Confuse  ID = "confuse"  // Afflict: Who is confused
	Sleep    ID = "sleep"    // Afflict: Who falls asleep
	Paralyze ID = "paralyse" // Afflict: Who is paralyzed, even with free action
	Teleport ID = "teleport" // Teleport: Who jumps to a random square of the level
	Literate ID = "literate" // Conduct: the hero has read or written something; sent every time
	Call     ID = "call"     // OfferName: the player may give the item's kind a name
)

// Prompts, which the player answers.
const (
	AskRefresh       ID = "ask/refresh"        // Confirm: study a spell that the hero still remembers well?
	AskDifficult     ID = "ask/difficult"      // Confirm: open a book that the hero may fail to understand?
	AskVeryDifficult ID = "ask/very-difficult" // Confirm: open a book when the chance of success is below 60%?
	AskLongStudy     ID = "ask/long-study"     // Confirm: study for as many turns as the player asked for?
	AskRecite        ID = "ask/recite"         // Confirm: recite the Book of the Dead, although the hero has never read anything?
	AskPart          ID = "ask/part"           // PickOne: study the book's contents, or its cover?
	AskMail          ID = "ask/mail"           // Confirm: read this mail, although the hero has never read anything?
	AskDestroy       ID = "ask/destroy"        // PickItems: which armor to destroy
	AskIdentify      ID = "ask/identify"       // PickItems: which items to identify; N more may be chosen
	AskCharge        ID = "ask/charge"         // PickItems: which item to charge
	AskTeleport      ID = "ask/teleport"       // Confirm: should the hero teleport?
	AskDestination   ID = "ask/destination"    // PickPoint: where to teleport
	AskLevel         ID = "ask/level"          // PickLevel: which dungeon level to teleport to
	AskClass         ID = "ask/class"          // Text: which class of monsters to wipe out
	AskSpecies       ID = "ask/species"        // Text: which species to wipe out
	AskCloud         ID = "ask/cloud"          // PickPoint: where to center a cloud of gas
	AskFireCenter    ID = "ask/fire-center"    // PickPoint: where to center a blast of fire
	AskTarget        ID = "ask/target"         // PickPoint: where to aim a bolt, a ball or the like
	AskWard          ID = "ask/ward"           // PickOne: which of the known wards to draw
	AskWrite         ID = "ask/write"          // Text: which scroll or book to write
	AskPaper         ID = "ask/paper"          // PickItems: which scroll or book to write on with the marker in Item
)

// Queries, which your game answers from its own state. The player never sees them.
const (
	QueryRockfall      ID = "query/rockfall"       // Fits: can a rock fall on At? Not off the map, or on a wall, rock, tree, closed door, air or cloud
	QueryLanding       ID = "query/landing"        // Fits: may the hero teleport to At?
	QueryCenter        ID = "query/center"         // Fits: is At in view and open, so that a blast or cloud can be centered there?
	QueryOpen          ID = "query/open"           // Fits: is At free of wall and rock?
	QuerySight         ID = "query/sight"          // Fits: can the hero see At?
	QueryDjinni        ID = "query/djinni"         // Fits: can a djinni be created, and is there room for it beside At?
	QueryFind          ID = "query/find"           // Find: does the level have any of the thing asked for?
	QuerySpecies       ID = "query/species"        // Species: which species does Word name?
	QueryClass         ID = "query/class"          // Species: which species are in the class that Word names?
	QueryOwnSpecies    ID = "query/own-species"    // Species: which species stands for the hero's role?
	QueryRandomSpecies ID = "query/random-species" // Species: give one random species that suits the level
)
