package notice

// Teleportation.
const (
	ScrollRecallPets            ID = "scroll.recall/pets"             // Special: bring this level's pets to the hero
	ScrollRecallAllPets         ID = "scroll.recall/all-pets"         // Special: bring the pets of every level, except one that carries the Amulet
	ScrollRecallHostiles        ID = "scroll.recall/hostiles"         // Special: bring this level's hostile monsters to the hero
	ScrollRecallPetsReverse     ID = "scroll.recall/pets/reverse"     // Special: take the hero to the first pet on this level
	ScrollRecallAllPetsReverse  ID = "scroll.recall/all-pets/reverse" // Special: take the hero to the first pet, trying other levels first, even one with the Amulet
	ScrollRecallHostilesReverse ID = "scroll.recall/hostiles/reverse" // Special: take the hero to the first hostile monster on this level
)

// Scrolls that make, tame and scare monsters.
const (
	ScrollRouseCasters ID = "scroll.rouse-casters" // Special: the spellcasters that were detected wake and can move
	ScrollMonsterReads ID = "scroll.monster-reads" // the hero sees a monster read the scroll
)

// A scroll that only dNetHack has.
const (
	ScrollLawClear     ID = "scroll.law/clear"     // Special: a devoutly lawful hero understands the Gold Scroll of Law
	ScrollLawUnclear   ID = "scroll.law/unclear"   // Special: the hero finds the Gold Scroll of Law hard to follow
	ScrollLawConfusing ID = "scroll.law/confusing" // Special: the Gold Scroll of Law bewilders the hero
)
