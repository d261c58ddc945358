package spell

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// Walk follows a beam, a ray or a chain over a map, and strikes each creature as [Hit] does. It sends an
// [event.Trail] for each square. Call it for an [event.Zap], which a game that sets [item.Scene.Square] never gets.
//
//   - A beam goes straight until a wall or a shut door stops it. Force breaks doors, knock unlocks them and lock
//     locks them. Dig tunnels through rock.
//   - A ray bounces off walls, and may come back at its caster. A shut door stops it, and cold shatters that door.
//     A fireball explodes at the first obstacle.
//   - A chain spreads two squares in every direction, and further from each creature that it strikes. The hero's
//     chain avoids peaceful monsters.
//
// Walk returns [item.ErrInvalid] if no spell could have sent the event, and [item.ErrAnswer] if square returns an
// unknown kind.
func Walk(s *item.Scene, zap *event.Zap, square func(item.Point) Square) error {
	return act.Alone(s, func(a act.Act) { effect.Walk(a, zap, square) })
}

// Hit lets a book's beam, ray or chain strike the monster, or the hero if m is nil. It is for a game that moves
// spells over the map itself. [rules.Adjustments] say whether the spell can miss or be resisted. Most of NetHack's
// strikes anger a monster.
//
// The outcome is [notice.SpellHits], [notice.SpellMisses], [notice.SpellShielded] if the monster is immune, or
// "spell.reflect" if an [item.Reflecting] creature turns a ray back. A spell that strikes no single creature, such
// as dig or a fireball, is an [item.ErrInvalid].
func Hit(s *item.Scene, kind item.Kind, m *item.Monster) (outcome notice.ID, err error) {
	err = act.Alone(s, func(a act.Act) { outcome = effect.Hit(a, kind, m) })
	return outcome, err
}
