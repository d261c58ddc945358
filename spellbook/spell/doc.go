// Package spell casts the spells that the hero has learned from books.
//
// # Casting a spell
//
// A hero learns a spell by studying its book; see package spellbook. [Cast] then does a whole casting. It
// checks that the hero is able, rolls for success, and gives the effect:
//
//	result, err := spell.Cast(scene, spellbook.HasteSelf)
//
// A casting reads the hero's Energy, Level, Int or Wis, and Skills. The library never changes the hero.
// It sends events, and the game's host carries them out:
//
//	switch e := e.(type) {
//	case *event.Energy:
//		game.energy = e.Energy
//	case *event.Afflict, *event.Cure:
//		game.timers.Apply(e)
//	}
//
// Strength, nutrition and the other fields that NetHack's rules read may stay at zero.
//
// # Aimed spells
//
// A beam goes straight and stops at a wall. A ray can miss, and bounces. Both ask for a direction, and
// then send an [event.Zap]. The library does not know the game's map, so the host hands that event back
// together with a function that describes a square:
//
//	case *event.PickDirection:
//		e.Direction = &item.Point{X: 1} // east
//	case *event.Zap:
//		err = spell.Walk(scene, e, level.Square)
//	case *event.Explode:
//		err = fire.Explode(scene, e)
//	case *event.Belongings:
//		err = fire.HitPack(scene, e)
//
// Each of those calls sends further events, such as an [event.Damage] for a monster on the way.
//
// # Spells of your own
//
// A spell is data on its book's row. This one is a ray that does 3d6 of cold damage:
//
//	row.Spell = rules.Spell{Family: rules.FamilyRay, Strike: rules.StrikeCold, Dice: "3d6"}
//
// A spell without a family reaches the host as an [event.Special], so it can do anything. [rules.Casting]
// has the costs and each role's numbers, and can turn failure and hunger off.
//
// # Index
//
// Most games need only these:
//
//   - To cast: [Cast], and [Menu] for the list that the player chooses from.
//   - To follow an aimed spell: [Walk] and [Square].
//
// For a game with skills:
//
//   - [Training] gives a new hero's skills. [StandingIn] and [Rise] improve them.
//
// For a game that wants only part of the rules:
//
//   - [Chance] and [Cost] answer for one spell.
//   - [Invoke] gives an effect without the casting.
//   - [Hit] strikes one creature, for a game that follows rays itself.
package spell
