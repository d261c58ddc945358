package spell

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// Walk follows a beam, a ray or a chain over a map, from the zap's square. A game that sets
// [item.Scene.Square] never needs it. Any other game calls it when it gets an [event.Zap], with a function
// that returns the kind of any square.
//
// Walk sends an [event.Trail] for each square of the map that the spell enters, and strikes each creature
// on the way as [Hit] does.
//
//   - A beam goes straight until a wall or a shut door stops it. Force breaks doors, knock unlocks them and
//     lock locks them. Dig tunnels through rock.
//   - A ray bounces off walls, and may come back at its caster. A shut door stops it, and cold shatters
//     that door. A fireball explodes at the first obstacle.
//   - A chain spreads two squares in every direction, and further from each creature that it strikes. The
//     hero's chain avoids peaceful monsters.
//
// Walk returns [item.ErrInvalid] if no spell could have sent the event, and [item.ErrAnswer] if square
// returns an unknown kind.
func Walk(s *item.Scene, zap *event.Zap, square func(item.Point) Square) error {
	return act.Alone(s, func(a act.Act) { effect.Walk(a, zap, square) })
}

// Hit lets a book's beam, ray or chain reach one creature. That is the monster, or the hero if the monster
// is nil. It is for a game that follows spells over the map in its own way.
//
// A creature that is [item.Reflecting] turns a ray back. The ruleset's [rules.Adjustments] say whether the
// spell can miss, and whether a monster can resist it. Most of NetHack's strikes anger a monster.
//
// The outcome is [notice.SpellHits], [notice.SpellMisses], [notice.SpellShielded] for a monster that is
// immune, or [ids.SpellReflect]. Hit returns [item.ErrInvalid] for a spell that strikes no single
// creature, such as dig or a fireball.
func Hit(s *item.Scene, kind item.Kind, m *item.Monster) (outcome notice.ID, err error) {
	err = act.Alone(s, func(a act.Act) { outcome = effect.Hit(a, kind, m) })
	return outcome, err
}
