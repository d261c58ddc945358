// Package spell casts the spells that the hero has learned from books, and lets monsters cast too.
//
// # Main names
//
//   - [Cast] does a whole casting, and [Menu] lists the spells that the player chooses from.
//   - [InvokeBy] makes a monster the caster. [Invoke] gives the hero an effect for free.
//   - [Square] describes the game's map.
//
// # Casting a spell
//
// A hero learns a spell by studying its book; see package spellbook. [Cast] then checks that the hero is
// able, asks where to aim, rolls for success, and gives the effect:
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
//		game.timersOf(e.Note().Who).Apply(e)
//	}
//
// # Spells of your own
//
// A spell is data on its book's row; see [rules.Spell]. This one is a ball that does 3d6 of cold damage:
//
//	{"family": "ball", "range": 8, "radius": 1, "strike": "damage", "damageType": "cold", "dice": "3d6"}
//
// A bolt or a ball asks for a square with an [event.PickPoint], and needs the map in [item.Scene.Square].
// NetHack's beams and rays ask with an [event.PickDirection]. Without a map they send an [event.Zap], which
// the host can hand to [Walk].
//
// # Skills
//
// [Training] gives a new hero's skills, and [StandingIn] and [Rise] improve them.
package spell
