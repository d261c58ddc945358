package notice

// Effects and conducts that any item can bring about. They have no words of their own.
const (
	Damage   ID = "damage"    // Damage: hit points are lost
	Blind    ID = "blind"     // Afflict: blindness
	Confuse  ID = "confuse"   // Afflict: confusion
	Stun     ID = "stun"      // Afflict: stunning
	Glib     ID = "glib"      // Afflict: greasy fingers
	Sleep    ID = "sleep"     // Afflict: sleep
	Paralyze ID = "paralyse"  // Afflict: paralysis, which free action does not prevent
	Teleport ID = "teleport"  // Teleport: a jump to a random square of the level
	Exercise ID = "exercise"  // Exercise: an attribute is exercised
	Abuse    ID = "abuse"     // Exercise: an attribute is abused
	Literate ID = "literate"  // Conduct: the hero has read or written; sent every time
	Discover ID = "discover"  // the kind About is now identified
	Call     ID = "call"      // OfferName: the player may name the item's kind
	UsageFee ID = "usage-fee" // Bill: the shop charges for this use of an unpaid item
)

// Changes to an item that nobody is told of.
const (
	ItemRuined  ID = "item.ruined"  // Lose: it would go blank, and the ruleset has no blank kind
	ItemUsedUp  ID = "item.used-up" // Lose: some or all of the stack is spent
	ItemChanged ID = "item.changed" // Change: the item's state is different
)

// Prompts, which the player answers.
const (
	AskRefresh       ID = "ask/refresh"        // Confirm: study a spell that is still fresh?
	AskDifficult     ID = "ask/difficult"      // Confirm: open a book that may fail?
	AskVeryDifficult ID = "ask/very-difficult" // Confirm: the same, at a chance of less than 60%
	AskLongStudy     ID = "ask/long-study"     // Confirm: study for as long as was asked?
	AskRecite        ID = "ask/recite"         // Confirm: give up illiteracy for the Book of the Dead?
	AskPart          ID = "ask/part"           // PickOne: the book's contents, or its cover?
	AskMail          ID = "ask/mail"           // Confirm: give up illiteracy for this mail?
	AskDestroy       ID = "ask/destroy"        // PickItems: which armor to destroy
	AskIdentify      ID = "ask/identify"       // PickItems: which items to identify; N are left
	AskCharge        ID = "ask/charge"         // PickItems: which item to charge
	AskTeleport      ID = "ask/teleport"       // Confirm: teleport?
	AskDestination   ID = "ask/destination"    // PickPoint: where to teleport
	AskLevel         ID = "ask/level"          // PickLevel: which level to teleport to
	AskClass         ID = "ask/class"          // Text: which class of monsters to wipe out
	AskSpecies       ID = "ask/species"        // Text: which species to wipe out
	AskCloud         ID = "ask/cloud"          // PickPoint: where to center the cloud
	AskFireCenter    ID = "ask/fire-center"    // PickPoint: where to center the blast
	AskTarget        ID = "ask/target"         // PickPoint: where to aim a power or a summons
	AskWard          ID = "ask/ward"           // PickOne: which known ward to draw
	AskWrite         ID = "ask/write"          // Text: what to write
	AskPaper         ID = "ask/paper"          // PickItems: what the marker Item is to write on
)

// Queries, which the game answers from its own state without troubling the player.
const (
	QueryRockfall      ID = "query/rockfall"       // Fits: is At open to a falling rock: on the map, and no wall, rock, tree, closed door, air or cloud?
	QueryLanding       ID = "query/landing"        // Fits: may the hero teleport to At?
	QueryCenter        ID = "query/center"         // Fits: is At in view and open, so that a blast or cloud can be centered there?
	QueryOpen          ID = "query/open"           // Fits: is At free of wall and rock?
	QuerySight         ID = "query/sight"          // Fits: can the hero see At?
	QueryDjinni        ID = "query/djinni"         // Fits: is there a djinni to be had, and room for it beside At?
	QueryFind          ID = "query/find"           // Find: is there any of this on the level?
	QuerySpecies       ID = "query/species"        // Species: which species does Word name?
	QueryClass         ID = "query/class"          // Species: which species are in the class that Word names?
	QueryOwnSpecies    ID = "query/own-species"    // Species: which is the species of the hero's role?
	QueryRandomSpecies ID = "query/random-species" // Species: name one random species that suits the level
)
