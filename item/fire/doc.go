// Package fire is a fiery blast, and what fire does to items. The scroll of fire uses it, and so
// can any fire of a game's own: a [Blast] for an explosion, [BurnPack] and [BurnFloor] for a ray, a
// trap or a bite.
//
// Fire reaches only loose items, never the contents of a container, and resisting it protects a
// creature but not what it carries. The switches are in [rules.Fire].
package fire
