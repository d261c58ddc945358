package blaze

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// BurnFloor lets fire reach the pile on a square.
func BurnFloor(s *item.Scene, at item.Point) error {
	return act.Alone(s, func(a act.Act) {
		if !a.Refuse(act.CheckAll(s.Rules, a.Pile(at))) {
			burnFloor(a, at)
		}
	})
}

func burnFloor(a act.Act, at item.Point) {
	pile := a.Pile(at)
	if len(pile) == 0 {
		return
	}
	site := item.OnFloor(at, !a.Is(item.Blind) && a.Fits(notice.QuerySight, at))
	b, smokes := burning{Act: a.On(nil, site), element: flame, site: site, items: pile}, false
	for _, stack := range pile {
		if b.burnsOnFloor(stack) && !rng.Below(a.Dice, 2, 100) && !stack.Common().Artifact && b.consume(stack, ids.FireBurns) {
			smokes = true
		}
	}
	b.light()
	if smokes {
		b.Noticed(site.Visible(&a.Hero) || a.Is(item.Blind)).Tell(ids.FireSmoke)
	}
}

func (b *burning) burnsOnFloor(it item.Item) bool {
	burns := isPaper(it) || isSlime(it) && !b.Quirk(quirk.SlimeSafeOnFloor)
	return burns && !it.Common().Gone && !b.fireproof(it) && !shared.IsRitual(b.Act, it.Type())
}
