package ids

import "github.com/inkwick/inkwick/item/notice"

// Effects that any item can have. Except for Call, they have no message, so a game shows them in its own way.
const (
	Stun     notice.ID = "stun"      // Afflict: Who is stunned
	Glib     notice.ID = "glib"      // Afflict: the hero's fingers become slippery
	Exercise notice.ID = "exercise"  // Exercise: one of the hero's attributes is trained, so it may rise later
	Abuse    notice.ID = "abuse"     // Exercise: one of the hero's attributes is strained, so it may fall later
	Discover notice.ID = "discover"  // the hero has identified the kind About
	UsageFee notice.ID = "usage-fee" // Bill: the shop charges a fee for this use of an unpaid item
)

// Changes to an item that a game may need to track.
const (
	ItemRuined  notice.ID = "item.ruined"  // Lose: the item would go blank, but the ruleset has no blank kind
	ItemChanged notice.ID = "item.changed" // Change: the item's state has changed
	ItemUsedUp  notice.ID = "item.used-up" // Lose: some or all of the stack is spent
)
