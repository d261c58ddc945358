// Package scroll is NetHack's 23 scrolls, and those of its variants.
//
// [Scroll.Read] is the hero's reading. What each kind does is told at its constant, such as [Fire]
// or [Identify]. The library changes the items concerned; what happens to the map, the monsters and
// the hero reaches the game as events.
//
// Monsters read scrolls with [Scroll.MonsterRead] and [Scroll.MonsterUnslime], and flee from one on
// the floor with [Scroll.Scare]. [New] and [Random] make a scroll, and [Scroll.Write] writes one.
// The switches are in [rules.Scrolls] and [rules.Fire].
//
// # A game's own scroll
//
// Add a row with [rules.EffectCustom] to a ruleset. It is generated, dealt, written and read like
// any other, and its effect arrives as an [event.Special] with the id [notice.ScrollCustom].
//
// # The variants' scrolls
//
// Their kinds are written out, as in Scroll{Kind: "flood"}.
//
//   - flood, water: pools appear; confused, water dries up.
//   - detect magic, magic detection: shows magical items and spellcasters; blessed, identifies those items.
//   - consecration: raises an altar; in dNetHack, confused, hallows the wielded weapon.
//   - summoning: a pet for a few turns; cursed, an enemy; confused, an item.
//   - recall: brings the pets; cursed, the enemies; confused, takes the hero to them.
//   - ward, warding: draws the scroll's ward, or one that the hero knows.
//   - antimagic: a shield against magic; cursed, drains energy; confused, the reverse of each.
//   - resistance: five resistances for a while; confused, four explosions.
//   - Gold Scroll of Law: an [event.Special] that depends on alignment. To a lawful hero with a record above 20
//     it is clear: the game gives 777 experience, heals by the record and halves it, and of the adjacent monsters
//     that do not resist tames the lawful and scares the neutral for 7 turns and the chaotic for 77. To a neutral
//     hero, or a lawful one above 0, it is unclear: only the chaotic flee, for 7 turns, and the record falls by 8
//     or 20. In both cases a cursed scroll rouses them instead, and a confused reading rouses all within 7
//     squares. Anyone else is confused for as many turns as the record is far from 0, and if lawful loses 8 of it.
package scroll
