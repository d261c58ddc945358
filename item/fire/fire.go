package fire

import (
	"github.com/inkwick/inkwick/internal/engine/blaze"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
)

// MaxStrength is the most damage that an explosion may do, and the greatest strength of an element in a pack.
const MaxStrength = blaze.MaxStrength

// Explode sets off an explosion of fire or cold on a square and the eight around it. If the scene has a
// map, it leaves out those of the eight that are wall, rock or off the map. It returns [item.ErrUnsupported] for any other type of explosion, which is the game's to carry out.
//
// On each square, column by column, it scorches or freezes the terrain and hits the monster. Fire also burns the
// pile, as [BurnFloor] does. The hero comes last, and then the noise.
//
// A creature takes the damage unless it resists the element, and its pack suffers as in [HitPack]. Grappling the
// hero doubles a monster's damage. With the ruleset's [rules.Adjustments], so does resisting the opposite element, and a
// saving throw halves it. Fire burns away the hero's slime.
//
// If a spell has caused the explosion, the saving throw depends on the caster's level. Some roles suffer less from
// a fireball that they aim at themselves; see [rules.Caster.OwnBlast].
func Explode(s *item.Scene, e *event.Explode) error { return blaze.Explode(s, e) }

// HitPack lets fire, cold or lightning into the pack of the event's Who. It does nothing for any other strike,
// or on the floor. A monster must be among [item.Scene.Monsters].
//
// In NetHack 5.0.0 one stack is exposed for every 5 points of strength, up to 20. In older versions all are. One
// in three of each exposed stack is destroyed, and a stack that loses any may hurt the creature that carries it.
// Artifacts are immune.
//
//   - Fire burns scrolls and books for 1 damage, and boils potions for d6, and green slime. It spares what is
//     [rules.Fireproof]. It may dry a towel and scorch a piece of worn armor, and it lights lamps, oil and candles.
//   - Cold shatters potions other than oil, for d4.
//   - Lightning bursts wands for d10, and crumbles rings. It spares what is [item.Shockproof], and two in three
//     of the rings that are [item.Enchantable].
//
// With [rules.Fire.GearWard], [item.Hero.FireWard] and [item.Hero.ColdWard] are each stack's chance of being spared.
func HitPack(s *item.Scene, e *event.Belongings) error { return blaze.HitPack(s, e) }

// BurnFloor lets fire reach the pile on a square. Only scrolls, books and green slime burn there: a
// stack escapes one time in 50, and otherwise one in three of it is destroyed. Lamps, oil and
// candles catch light. Nobody is hurt.
//
// If there is a pile, the game is asked [notice.QuerySight], so that its events say whether the
// hero notices them.
func BurnFloor(s *item.Scene, at item.Point) error { return blaze.BurnFloor(s, at) }
