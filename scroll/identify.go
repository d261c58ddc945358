package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// everything is the number of items that stands for the whole pack.
const everything = 0

func (r reading) identify() ending {
	r.useUp()
	fixed := r.opts.Identify == rules.IdentifyFixed
	if fixed && r.confused {
		r.Reveal(ids.ScrollEnlighten)
		return usedUp
	}
	if !r.onPaper() {
		r.identifyWithoutPaper()
		return usedUp
	}
	pack := r.packAfterStack()
	empty, known := len(pack) == 0, r.known()
	short := r.confused || r.cursed() && !known && !fixed && !r.Quirk(quirk.CursedIdentifyWorks)
	if short || !known || r.Quirk(quirk.AlwaysAnnounce) || empty && (fixed || r.Quirk(quirk.EmptyPackAnnounces)) {
		r.Tell(ids.ScrollAnnounce)
	}
	r.discover()

	number := 1
	if !short && !empty || r.Quirk(quirk.IdentifyAlwaysRolls) {
		number = r.identifyNumber()
	}
	switch {
	case short, empty && r.Quirk(quirk.EmptyPackAnnounces):
	case empty:
		r.Tell(ids.ScrollAllKnownEmpty)
	default:
		r.identifySome(pack, number)
	}
	return usedUp
}

func (l listing) identify() []table.Send {
	return slices.Concat(
		table.Only(l.rules.Scrolls.Identify == rules.IdentifyFixed, table.NeedsIf(l.Confused, ids.ScrollEnlighten)),
		table.May(notice.AskIdentify, ids.GearIdentified),
	)
}

// identifyWithoutPaper has no scroll to identify first.
func (r reading) identifyWithoutPaper() {
	pack, number := r.Pack(), 1
	old := r.spell && r.Quirk(quirk.OldIdentifySpell)
	switch {
	case r.confused:
		return
	case old:
		number = rng.Draw(r.Dice, 5)
	case len(pack) > 0 || r.Quirk(quirk.IdentifyAlwaysRolls):
		number = r.identifyNumber()
	}
	if len(pack) > 0 {
		r.identifySome(pack, number)
	} else if !old {
		r.Tell(ids.ScrollAllKnownEmpty)
	}
}

// packAfterStack returns what is left of the scroll's own stack, and then the pack.
func (r reading) packAfterStack() []item.Item {
	pack := r.pack()
	return r.List(func(dst []item.Item) []item.Item { return append(append(dst, r.scroll), pack...) })
}

func (r reading) identifyNumber() int {
	switch {
	case r.opts.Identify == rules.IdentifyFixed:
		return shared.ByBeatitude(r.power, 1, 4, 7)
	case r.cursed(), !r.blessed() && !rng.OneIn(r.Dice, 5):
		return 1
	}
	number := rng.Draw(r.Dice, 5)
	return act.If(number == 1 && r.blessed() && r.Hero.Luck > 0, 2, number)
}

func (r reading) identifySome(pack []item.Item, number int) {
	unknown := r.Select(pack, r.unidentified)
	switch {
	case len(unknown) == 0:
		r.Tell(ids.ScrollAllKnown)
	case number == everything, number >= len(unknown) && !r.Quirk(quirk.IdentifyAlwaysAsks):
		for _, it := range unknown {
			if r.unidentified(it) {
				r.reveal(it)
			}
		}
	default:
		r.identifyByMenu(pack, number)
	}
}

func (r reading) identifyByMenu(pack []item.Item, number int) {
	for number > 0 {
		unknown := r.Select(pack, r.unidentified)
		if len(unknown) == 0 {
			r.Tell(ids.ScrollThatWasAll)
			return
		}
		picked := r.PickItems(notice.AskIdentify, unknown, number)
		if len(picked) == 0 {
			return
		}
		for _, it := range picked {
			r.reveal(it)
		}
		number -= len(picked)
	}
}

func (r reading) unidentified(it item.Item) bool {
	t, known, gear := it.Type(), it.Common().Known, item.GearOf(it)
	if t.Class == item.Gold {
		return false
	}
	if own := r.Rules.Class(t.Class); own.Find(t.Kind) != nil && gear != nil {
		return !known.Look || !r.Identified(t) || gear.Secret || !known.Beatitude && r.Rules.HasBeatitudes(t.Class) ||
			!known.Details && own.Use != rules.Consumed
	}
	return !known.Look || !r.Identified(t) ||
		!known.Beatitude && !r.isMail(t) ||
		!known.Details && (gear != nil || t.Class == item.Marker || shared.IsRitual(r.Act, t)) ||
		!known.Proof && wearTrack(gear) != nil ||
		gear != nil && gear.Secret
}

func (r reading) isMail(t item.Type) bool {
	row := r.opts.Find(t.Kind)
	return t.Class == item.Scroll && row != nil && row.Effect == rules.EffectMail
}

func (r reading) reveal(it item.Item) {
	state := it.Common()
	if state.Gone {
		return
	}
	shared.Discover(r.Act, it.Type())
	shared.See(r.With(it))
	state.Known.Beatitude, state.Known.Details, state.Known.Proof = true, true, true
	if gear := item.GearOf(it); gear != nil {
		gear.Secret = false
	}
	r.With(it).Change(ids.GearIdentified)
}
