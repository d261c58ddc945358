package loot

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// usageOf returns what using a kind of the game's own spends. For any other type it returns "".
func usageOf(r *rules.Ruleset, t item.Type) rules.Usage {
	if class := r.Class(t.Class); class.Find(t.Kind) != nil {
		return class.Use
	}
	return ""
}

// useGear uses an item of a consumed or a charged class. It is identified and spent before the effect,
// which then cannot destroy it.
func useGear(a act.Act) item.Result {
	gear := item.GearOf(a.Item)
	usage := usageOf(a.Rules, gear.Type())
	charged := usage == rules.Charged
	if !charged && usage != rules.Consumed {
		a.Report(fmt.Errorf("%w: the class %s has the unknown use %q", item.ErrInvalid, gear.Class, usage))
		return item.Result{}
	}
	if charged && gear.Charges <= 0 {
		return act.Free(a.Tell(notice.GearNoCharges))
	}
	return effect.Use(a, func() notice.ID {
		if !a.Is(item.Blind) {
			shared.See(a)
		}
		a.Tell(notice.GearUsed)
		shared.Discover(a, gear.Type())
		if charged {
			shared.Fee(a, event.UseOrdinary)
			act.Set(a, &gear.Charges, max(gear.Charges-1, 0), event.AspectCharges)
		} else {
			a.UseUp()
		}
		return notice.GearUsed
	})
}

// gearSends returns the events of using a kind of the game's own.
func gearSends(r *rules.Ruleset, t item.Type) []table.Send {
	usage := usageOf(r, t)
	if usage == "" {
		return nil
	}
	return slices.Concat(
		effect.Sends(r, t, table.FormsOf(r.Class(t.Class).Beatitudes)),
		table.Only(usage == rules.Consumed, table.Needs(ids.ItemUsedUp)),
		table.AnyUse(r),
	)
}
