// Package fire is a fiery blast, and what fire does to items. The scroll of fire uses it, and so
// can any fire of a game's own: a [Blast] for an explosion, [BurnPack] and [BurnFloor] for a ray, a
// trap or a bite.
//
// The package also carries out two events for a host, in one call each. [Explode] takes an explosion of
// fire or cold. [HitPack] takes fire, cold or lightning that a spell has brought into a pack.
//
// Fire reaches only loose items, never the contents of a container, and resisting it protects a
// creature but not what it carries. The switches are in [rules.Fire].
package fire
