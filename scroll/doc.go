// Package scroll lets a hero read magic scrolls, which may be NetHack's or your own. A scroll works once, and the
// player does not know its kind until it is identified.
//
// # Main names
//
//   - [Scroll] is a stack of scrolls. It is a plain struct, so a literal makes one. [Random] rolls one.
//   - [Scroll.Read] reads one of the stack, and uses it up.
//   - [Invocation] is an effect without the paper, for a wand or a trap.
//   - [rules.Scrolls] has the settings.
//
// # Reading a scroll
//
//	paper := scroll.Scroll{Kind: scroll.Teleportation}
//	result, err := paper.Read(scene)
//
// The library changes the items that a scroll works on. What happens to the hero, the monsters and the map reaches
// the scene's host as events, and the game carries them out:
//
//	case *event.Teleport:
//		level.move(e.Who, e.To, e.At)
//
// Each kind's constant, such as [Fire], says what it does. A blessed scroll usually does it better, and a cursed
// one worse.
//
// # A scroll of your own
//
// Add a [rules.ScrollRow] to the ruleset. Give it a built-in Effect, or describe what it does with a [rules.Spell].
// With neither, reading it sends an [event.Special]:
//
//	case *event.Special:
//		if e.About.Kind == "frost" {
//			level.freeze(e.Beatitude, e.Confused)
//			e.Obvious = true // the player can tell what it was
//		}
package scroll
