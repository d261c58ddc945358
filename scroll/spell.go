package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// readSpell reads a scroll whose row has a spell. It is identified and used up before the effect, which
// then cannot burn it.
func (r reading) readSpell() item.Result {
	switch {
	case shared.TooDim(r.Act):
		return act.Free(ids.BookTooDim)
	case r.Is(item.Blind) && !r.scroll.Known.Look:
		return act.Free(r.Tell(notice.ScrollUnseen))
	}
	return effect.Use(r.Act, asSpell, func() notice.ID {
		shared.Confound(r.Act)
		if !r.Is(item.Blind) {
			shared.See(r.Act)
		}
		r.recite()
		return r.conclude(obvious)
	})
}

func asSpell(e rules.Effect, power item.Beatitude) effect.Invoker {
	return Invocation{Effect: e, Beatitude: power, Spell: true}
}
