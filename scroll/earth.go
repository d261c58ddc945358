package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

func (r reading) earth() ending {
	if r.Place.Is.Has(item.NoRockfall) {
		return unclear
	}
	sheltered := r.Is(item.Swallowed) && !r.Quirk(quirk.EngulferNoShield)
	switch {
	case !sheltered:
		r.Tell(rumble(r.power))
	case !r.Is(item.Deaf):
		r.Tell(ids.ScrollRumbleHeard)
	}
	if r.Place.Is.Has(item.Sokoban) {
		r.Adjust(ids.ScrollCheat, -1)
	}
	f := rockfall{Act: r.Act, monsters: r.Monsters(), rocks: r.confused}
	fell := f.around(r.Hero.At, r.power)
	switch engulfer := act.MonsterAt(f.monsters, r.Hero.At); {
	case r.blessed():
		if !fell && !r.Quirk(quirk.EmptyFallSilent) {
			r.Tell(ids.ScrollNothing)
		}
	case !sheltered || engulfer == nil:
		f.onHero(!r.cursed())
	case engulfer.Is.Has(item.Intangible):
		f.load()
		f.onHero(true)
	default:
		f.onSquare(r.Hero.At)
	}
	return obvious
}

func (l listing) earth() []table.Send {
	return slices.Concat(
		table.Needs(ids.ScrollDrop, notice.Damage), table.NeedsIf(l.Confused, ids.ScrollDropRocks),
		table.May(notice.QueryRockfall, ids.ScrollCheat),
	)
}

func rumble(power item.Beatitude) notice.ID {
	return act.If(power == item.Blessed, ids.ScrollRumbleAround, ids.ScrollRumbleAbove)
}

// rockfall is the ceiling coming down.
type rockfall struct {
	act.Act
	monsters []item.Monster
	reader   *item.Monster // nil for the hero
	rocks    bool          // a few on each square, in place of a boulder
}

// around lets the ceiling fall, column by column, on the reader's square unless the scroll is
// blessed and on the eight around it unless it is cursed, but never on the hero's. It reports
// whether anything fell.
func (f rockfall) around(center item.Point, power item.Beatitude) (fell bool) {
	for i := range 9 {
		at := center.Add(item.Point{X: i/3 - 1, Y: i%3 - 1})
		if at != f.Hero.At && power != act.If(at == center, item.Blessed, item.Cursed) && f.Fits(notice.QueryRockfall, at) {
			f.onSquare(at)
			fell = true
		}
	}
	return fell
}

// load returns the number of rocks in one fall, or 0 for a boulder.
func (f rockfall) load() int {
	if f.rocks {
		return 2 + rng.Draw(f.Dice, 5)
	}
	return 0
}

func (f rockfall) onSquare(at item.Point) {
	rocks, m := f.load(), act.MonsterAt(f.monsters, at)
	if f.reader != nil && f.reader.At == at {
		m = f.reader
	}
	if m != nil && !m.Is.Has(item.Intangible) {
		f.To(m).HurtBy(f.reader == nil, m.Is, f.strike(f.To(m), rocks, m.Is), event.RockDamage)
	}
	f.drop(at, rocks)
}

func (f rockfall) onHero(helmetCounts bool) {
	rocks, hp, hero := f.load(), 0, f.To(nil)
	if !f.Is(item.Intangible) {
		var wears item.Conditions
		if helmetCounts {
			wears = f.Hero.Is
		}
		hp = shared.Soften(f.Act, f.strike(hero, rocks, wears))
	}
	f.drop(f.Hero.At, rocks)
	if hp > 0 {
		hero.Hurt(hp, event.RockDamage)
	}
}

// strike tells of a hit on a victim with those conditions, and returns the damage. It tells before it rolls,
// so that a host that shares NetHack's dice can roll for the new boulder in between.
func (f rockfall) strike(victim act.Act, rocks int, is item.Conditions) int {
	hard, id := is.Has(item.WearsHardHelmet), ids.ScrollStruck
	switch {
	case hard:
		id = ids.ScrollStruckHard
	case is.Has(item.WearsSoftHelmet):
		id = ids.ScrollStruckSoft
	}
	victim.TellCount(id, rocks)
	hp := rng.Die(f.Dice, act.If(rocks > 0, 3, 20)) * max(rocks, 1)
	return act.If(hard, min(hp, 2), hp)
}

func (f rockfall) drop(at item.Point, rocks int) {
	fall := act.New[event.Terrain](act.If(rocks > 0, ids.ScrollDropRocks, ids.ScrollDrop))
	fall.N = rocks
	act.Send(f.To(nil).At(at), fall)
}
