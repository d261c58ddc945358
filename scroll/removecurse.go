package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

func (r reading) removeCurse() ending {
	r.Tell(act.If(r.confused, ids.ScrollAidNeedHelp, ids.ScrollAidHelped))
	told := false
	if !r.cursed() {
		told = r.uncursePack()
	} else if r.onPaper() {
		r.Tell(ids.ScrollDisintegrates)
	}
	if r.Is(item.Punished) && !r.confused {
		r.Cure(ids.ScrollUnchain)
	}
	return obviousIf(told)
}

func (listing) removeCurse() []table.Send {
	return table.May(ids.ScrollUnchain)
}

// uncursePack reports whether the hero has seen a known curse go.
func (r reading) uncursePack() (told bool) {
	for _, it := range r.pack() {
		switch state := it.Common(); {
		case state.Gone, it.Type().Class == item.Gold, !r.blessed() && !inUse(it):
		case r.confused:
			if state.Beatitude == item.Uncursed && r.Rules.HasBeatitudes(it.Type().Class) {
				act.Set(r.With(it), &state.Beatitude, shared.NewBeatitude(r.Dice, rules.Beatitudes{OneIn: 2}), event.AspectBeatitude)
			}
			r.doubt(it)
		case shared.Uncurse(r.With(it)) && state.Known.Beatitude && !r.Quirk(quirk.UncurseSilent):
			told = true
			r.discover()
		}
	}
	if r.confused && r.blessed() && r.onPaper() && !r.Gone() {
		r.doubt(r.scroll)
	}
	return told
}

func (r reading) doubt(it item.Item) {
	if !r.Quirk(quirk.ConfusedKeepsBeatitudeKnown) {
		act.Set(r.With(it), &it.Common().Known.Beatitude, false, event.AspectKnowledge)
	}
}

func inUse(it item.Item) bool {
	slot := it.Common().Slot
	return slot != "" && slot != item.Alternate && slot != item.Quiver || item.GearOf(it).Is(item.Active)
}
