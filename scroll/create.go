package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

func (r *reading) createMonster() ending {
	crowd := newCrowd(r.power, r.confused)
	if !r.blessed() {
		crowd.Count += stragglers(r.Dice)
	}
	return obviousIf(create(r.Act, crowd))
}

// newCrowd returns the monsters that a scroll of create monster makes for any reader.
func newCrowd(power item.Beatitude, confused bool) event.Summon {
	return event.Summon{Count: act.If(power == item.Cursed || confused, 13, 1), Species: act.If(confused, event.AcidBlob, "")}
}

// stragglers returns the few more that sometimes come too.
func stragglers(dice rng.Source) int {
	if rng.OneIn(dice, 73) {
		return rng.Die(dice, 4)
	}
	return 0
}

// create makes monsters beside the reader, and reports whether the hero notices them.
func create(reader act.Act, crowd event.Summon) bool {
	crowd.Notice = reader.Worded(notice.ScrollCreate, crowd.Species)
	crowd.N = crowd.Count
	return act.Send(reader, crowd).Noticed
}
