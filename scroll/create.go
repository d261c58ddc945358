package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/rng"
)

func (r reading) createMonster() ending {
	crowd := newCrowd(r.power, r.confused)
	if !r.blessed() {
		crowd.Count += stragglers(r.Dice)
	}
	return obviousIf(create(r.Act, crowd))
}

func (listing) createMonster() []table.Send {
	return table.Needs(ids.ScrollCreate)
}

// newCrowd returns the monsters that a scroll of create monster makes for any reader.
func newCrowd(power item.Beatitude, confused bool) event.Summon {
	return crowdOf(act.If(power == item.Cursed || confused, 13, 1), act.If(confused, event.AcidBlob, ""))
}

// crowdOf returns n monsters of a species, or random ones if that is empty.
func crowdOf(n int, species string) event.Summon {
	crowd := act.New[event.Summon](ids.ScrollCreate)
	crowd.Count, crowd.Species = n, species
	return crowd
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
	crowd.N, crowd.Word = crowd.Count, crowd.Species
	return act.Send(reader, crowd).Noticed
}
