package fire

import (
	"github.com/inkwick/inkwick/internal/engine/blaze"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
)

// MaxStrength is the most damage that an explosion may do, and the greatest strength of an element in a pack.
const MaxStrength = blaze.MaxStrength

// Explode sets off an explosion on a square and the eight around it, sparing the walls and rock among those if the
// scene has a map. Its Type is required. It may be any word, but only fire and cold are announced and change the terrain.
//
// Column by column, it scorches or freezes the terrain and hits the monsters. Fire also burns piles, as [BurnFloor]
// does. The hero comes last, and then the noise.
//
// A creature takes the damage unless it resists the element, and its pack suffers as in [HitPack]. A monster that
// holds the hero takes double. So may one that resists the opposite element, and magic resistance may halve it; see
// rules.Adjustments. The ruleset's Resistances scale the result. Fire cures a hero who is turning into slime.
func Explode(s *item.Scene, e *event.Explode) error { return blaze.Explode(s, e) }

// HitPack lets fire, cold or lightning into the pack of the event's Who, which is the hero or one of
// [item.Scene.Monsters]. It ignores any other strike, and an event about the floor.
//
// By default one stack is exposed for every 5 points of strength, up to 20. Each item in it has a one in three
// chance of being destroyed, which may hurt its carrier. Artifacts are immune, and [item.Hero.FireWard] and
// ColdWard may protect the rest.
//
//   - Fire burns scrolls and books for 1 damage, and boils potions for d6, and green slime. It spares what is
//     rules.Fireproof. It may dry a towel and scorch worn armor, and it lights lamps, oil and candles.
//   - Cold shatters potions other than oil, for d4.
//   - Lightning bursts wands for d10, and crumbles rings. It spares what is [item.Shockproof], and two in three of
//     the rings that are [item.Enchantable].
func HitPack(s *item.Scene, e *event.Belongings) error { return blaze.HitPack(s, e) }

// BurnFloor lets fire reach the pile on a square. Scrolls, books and green slime burn: a stack escapes one time in
// 50, and otherwise each of its items has a one in three chance of being destroyed. Lamps, oil and candles catch
// light. The game is asked notice.QuerySight, to learn whether the hero notices.
func BurnFloor(s *item.Scene, at item.Point) error { return blaze.BurnFloor(s, at) }
