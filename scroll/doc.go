// Package scroll lets a hero read magic scrolls: NetHack's 23, those of its variants, or your own.
// A scroll works once, and the player does not know its kind until it is identified.
//
// # Reading a scroll
//
// A [Scroll] is a plain struct, so a literal makes one. [Scroll.Read] reads it and uses it up:
//
//	paper := scroll.Scroll{Kind: scroll.Teleportation}
//	result, err := paper.Read(scene)
//
// The library changes the items that a scroll works on. What happens to the hero, the monsters and
// the map reaches the scene's host as events, and the game carries them out:
//
//	case *event.Teleport:
//		level.move(e.Who, e.To, e.At)
//
// Each kind's constant, such as [Fire] or [Identify], says what it does. A blessed scroll usually
// does it better. A cursed scroll, or one that a confused hero reads, usually does something else.
// [rules.Scrolls] and [rules.Fire] have the settings.
//
// # A scroll of your own
//
// Add a [rules.ScrollRow] to the ruleset. It is generated, labeled, written and read like any
// other. Give it a built-in Effect, or leave Effect empty to get an [event.Special] when it is
// read:
//
//	case *event.Special:
//		if e.About.Kind == "frost" {
//			level.freeze(e.Beatitude, e.Confused)
//			e.Obvious = true // the player can tell what it was
//		}
//
// # Index
//
// Most games need only these:
//
//   - Making a scroll: a [Scroll] literal, [New], [Random].
//   - Using it: [Scroll.Read], [Scroll.PickUp].
//   - An effect without the paper, for a wand or a trap: [Invocation].
//   - Stacks: [Scroll.Join], [Scroll.Split].
//
// NetHack also has these:
//
//   - Harm to a scroll: [Scroll.Wet], [Scroll.Cancel]. Package fire burns it.
//   - Writing one: [Scroll.Write].
//   - Monsters: [Scroll.MonsterRead], [Scroll.MonsterUnslime], [Scroll.Scare].
//   - Charging without a scroll: [Charge].
//
// # Scrolls that only variants have
//
// These kinds have no constant. Write the name out, as in Scroll{Kind: "flood"}.
//
//   - flood, water: Pools appear. If the hero is confused, water dries up.
//   - detect magic, magic detection: It shows magical items and spellcasters. A blessed one
//     identifies those items.
//   - consecration: It raises an altar. In dNetHack, a confused reading makes the wielded weapon
//     holy.
//   - summoning: A pet appears for a few turns. A cursed scroll brings an enemy, and a confused
//     reading an item.
//   - recall: It brings the hero's pets, or if cursed the enemies. A confused reading takes the
//     hero to them.
//   - ward, warding: It draws a magic sign on the ground, either the scroll's own or one that the
//     hero knows.
//   - antimagic: It shields the hero against magic, or if cursed drains energy. A confused reading
//     does the reverse of each.
//   - resistance: It gives five resistances for a while. A confused reading sets off four
//     explosions.
//
// dNetHack's Gold Scroll of Law sends an [event.Special], and the game carries out the rest. The id
// depends on the hero's alignment and [item.Hero.Record]:
//
//   - [notice.ScrollLawClear], for a lawful hero with a record above 20. The hero gains 777
//     experience and heals by the record, which is then halved. Of the adjacent monsters that do
//     not resist, the lawful are tamed, the neutral flee for 7 turns, and the chaotic flee for 77.
//   - [notice.ScrollLawUnclear], for a neutral hero, or a lawful one with a record above 0. Only
//     the chaotic monsters flee, for 7 turns. The record falls by 8 for a neutral hero, and by 20
//     for a lawful one.
//   - [notice.ScrollLawConfusing], for anyone else. The hero is confused for as many turns as the
//     record is far from 0. A lawful hero's record falls by 8.
//
// In the first two cases, a cursed scroll wakes those monsters instead, and a confused reading
// wakes all within 7 squares.
package scroll
