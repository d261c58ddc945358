// Package fire carries out explosions, and what fire, cold and lightning do to items.
//
// # Main names
//
//   - [Explode] carries out an [event.Explode], and [HitPack] an [event.Belongings]. For a trap or a bomb of your
//     own, make the event yourself.
//   - [BurnFloor] lets a ray of fire pass over a pile.
//
// The elements never reach the contents of a container. Resisting one protects a creature, but not what it carries.
// The ruleset's Fire has the settings.
package fire
