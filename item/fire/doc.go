// Package fire carries out explosions, and what fire, cold and lightning do to items.
//
// A host passes it two events: an [event.Explode] goes to [Explode], and an [event.Belongings] to [HitPack].
// For a trap, a bite or a bomb of your own, make the event yourself. [BurnFloor] is for a ray of fire that
// passes over a pile.
//
// The elements reach only loose items, never the contents of a container. Resisting one protects a creature,
// but not what it carries. The settings are in [rules.Fire].
package fire
