package identify

import (
	"cmp"
	"context"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/identify/internal/simulate"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/scroll"
)

// A simulation is one trial reading by a hero who has everything to lose and to gain.
type simulation struct {
	harms harms

	// gains has a bit for each of allGains.
	gains uint32

	struck bool // by falling rock, without a hard helmet

	// peril measures how bad the harms are: the hero's wounds, and any monsters of unknown sorts.
	peril int
}

// simulateReading returns all that can come of reading a scroll.
func simulateReading(r *rules.Ruleset, thing Thing, kind item.Kind, hero item.Hero) (forecast, error) {
	paths, err := trials(r, hero, kind, func(s *item.Scene) (simulation, error) {
		c := &scroll.Scroll{Kind: kind}
		thing.reveal(&c.State)
		return readAmongOthers(s, c)
	})
	p := forecast{kind: kind}
	for _, one := range paths {
		p.harms, p.peril = p.harms|one.Outcome.harms, max(p.peril, one.Outcome.peril)
		if one.Outcome.struck {
			p.steps.Add(wearHardHelmet)
		}
		for i, gain := range allGains {
			if one.Outcome.gains&(1<<i) != 0 {
				p.steps.Add(gain)
			}
		}
	}
	return p, err
}

// trials plays a reading often enough to see all that can come of it.
func trials(r *rules.Ruleset, hero item.Hero, kind item.Kind, read func(*item.Scene) (simulation, error)) ([]simulate.Path[simulation], error) {
	const runs = 48
	if simulate.HasSpell(r, kind) {
		return simulate.InRoom(r, hero, kind, read)
	}
	paths, complete, err := simulate.Walk(r, hero, runs, read)
	if err != nil || complete {
		return paths, err
	}
	// The likeliest paths of a blast or a rockfall are much alike, so samples see more.
	var refusal error
	samples, failure := odds.Sample(context.Background(), 1, runs, simulate.Staged(r, hero, read, &refusal))
	for outcome := range samples.Observed().All() {
		paths = append(paths, simulate.Path[simulation]{Outcome: outcome})
	}
	return paths, cmp.Or(refusal, failure)
}

// peacefulRef is the handle of the peaceful monster.
const peacefulRef item.Ref = 1

func readAmongOthers(s *item.Scene, c *scroll.Scroll) (simulation, error) {
	var (
		r      simulation
		pack   []item.Item
		before []item.Gear
	)
	s.Pack = func([]item.Item) []item.Item {
		if pack == nil {
			pack = outfit(s)
			for _, it := range pack {
				before = append(before, *item.GearOf(it))
			}
		}
		return pack
	}
	s.Monsters = func([]item.Monster) []item.Monster {
		friend, foe := simulate.Neighbor(item.Peaceful), simulate.Neighbor()
		friend.Ref, friend.At = peacefulRef, item.Point{X: -1}
		return []item.Monster{friend, foe}
	}
	s.Hero.Energy, s.Hero.MaxEnergy, s.Host = 10, 20, item.HostFunc(func(e item.Event) {
		aim(s, e)
		r.watch(e)
	})
	_, err := c.Read(s)
	for i, it := range pack {
		r.compare(before[i], *item.GearOf(it))
	}
	return r, err
}

// aim points a scroll's spell at the hostile monster, or at the free square behind it.
func aim(s *item.Scene, e item.Event) {
	foe := simulate.Neighbor().At
	switch e := e.(type) {
	case *event.PickDirection:
		e.Direction = &foe
	case *event.PickPoint:
		if e.ID == notice.AskTarget {
			e.Point = &item.Point{X: foe.X + rng.Draw(s.Dice, 2)}
		}
	}
}

// outfit returns armor and a weapon, plain or enchanted too far, with something to charge, to uncurse and to burn.
func outfit(s *item.Scene) []item.Item {
	pack := simulate.Wear(item.Gear{Plus: act.If(rng.OneIn(s.Dice, 2), 0, 7), Traits: item.Traits{item.Flammable}})
	return append(pack,
		&item.Gear{Class: item.Wand, Charges: 1},
		&item.Gear{Class: item.Amulet, State: item.State{Slot: item.Accessory, Beatitude: item.Cursed}},
		&item.Gear{Class: item.Potion, State: item.State{Count: 2}},
	)
}

func (r *simulation) gain(step Step) { r.gains |= 1 << slices.Index(allGains, step) }

func (r *simulation) watch(e item.Event) {
	r.harms |= bit(harmOf(e))
	switch e := e.(type) {
	case *event.Damage:
		if e.Who.Ref == peacefulRef {
			r.harms |= bit(Offense)
		} else if !e.Who.Monster {
			r.peril += e.HP
		}
	case *event.Summon:
		r.peril += act.If(e.Species == "" && harmOf(e) == Enemies, e.Count, 0)
	case *event.Species:
		e.Matches = []event.Breed{{Name: "monster"}}
	case *event.Find:
		e.Found = event.Elsewhere
	case *event.Reveal:
		if e.What != event.Attributes {
			r.gain(goSomewhereNew)
		}
	}
	switch n := e.Note(); n.ID {
	case ids.ScrollStruck, ids.ScrollStruckSoft:
		r.struck = r.struck || !n.Who.Monster
	case ids.GearIdentified:
		r.gain(carryUnidentified)
	case ids.ScrollTame:
		r.gain(standByMonsters)
	}
}

// compare notes what the reading has done to an item.
func (r *simulation) compare(was, is item.Gear) {
	harm, improve := PackHarmed, carryChargeable
	switch is.Class {
	case item.Armor:
		harm, improve = ArmorHarmed, wearArmorToImprove
	case item.Weapon:
		harm, improve = WeaponHarmed, wieldWeaponToImprove
	}
	cursed, wasCursed := is.Beatitude == item.Cursed, was.Beatitude == item.Cursed
	switch {
	case is.Quantity() < was.Quantity(), is.Plus < was.Plus, is.Charges < was.Charges, is.Erosion.Burnt > 0, cursed && !wasCursed:
		r.harms |= bit(harm)
	case is.Plus > was.Plus, is.Charges > was.Charges, is.Erosion.Proof:
		r.gain(improve)
	case wasCursed && !cursed:
		r.gain(carryCursed)
	}
}
