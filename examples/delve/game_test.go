package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func paper(kind item.Kind, beatitude item.Beatitude) *scroll.Scroll {
	return &scroll.Scroll{Kind: kind, State: item.State{Beatitude: beatitude, Known: item.Knowledge{Look: true}}}
}

func blessedBook(kind item.Kind) *spellbook.Book {
	return &spellbook.Book{Kind: kind, State: item.State{Beatitude: item.Blessed}}
}

func (p player) lamp() *lamp.Lamp { return p.holding(ofClass(item.Lamp)).(*lamp.Lamp) }

func TestTheLampLightsADarkRoomUntilItBurnsOut(t *testing.T) {
	p := hall(t)
	for _, sq := range p.Level.all {
		sq.Lit = false
	}
	p.meet("newt", 3).Status.Add(item.Paralyzed, item.Forever)
	p.expect(len(p.foes()) == 0, "the dark hides the newt")
	p.lamp().Fuel = 3
	p.keys("a" + p.key(p.lamp()))
	p.shows("@..:")
	p.keys("..")
	p.shows("gone out")
	p.expect(len(p.foes()) == 0, "the dark hides it again")

	p.keys("f" + p.key(p.holding(ofClass(item.Potion))) + p.key(p.lamp()))
	p.expect(p.lamp().Fuel > 0 && p.holding(ofClass(item.Potion)) == nil, "the oil has gone into the lamp")
}

func TestAWallStopsTheLightOfALampOnTheFloor(t *testing.T) {
	p := hall(t)
	for _, sq := range p.Level.all {
		sq.Lit = false
	}
	p.Floor.Put(item.Point(p.Hero.At.Shift(6, -1)), &lamp.Lamp{Kind: lamp.Oil, Fuel: 100, Lit: true})
	p.meet("newt", 6).At.Y++
	p.look()
	p.expect(len(p.foes()) == 1, "the lamp shows the newt")
	p.Level.at(p.Hero.At.Shift(6, 0)).Tile = wall
	p.look()
	p.expect(len(p.foes()) == 0 && p.sees(p.Hero.At.Shift(6, -1)), "the newt is in the wall's shadow")
}

func TestFireCannotBeAimedIntoTheDark(t *testing.T) {
	p := hall(t)
	jackal := p.meet("jackal", 4)
	p.Level.at(jackal.At).Lit = false
	p.keys("r" + p.key(p.holding(isFire)) + "llll\ny")
	p.expect(jackal.HP == jackal.MaxHP && p.Hero.HP < p.Hero.MaxHP, "the blast falls on the hero")
}

func TestWhatIsDestroyedLeavesEveryList(t *testing.T) {
	p := hall(t)
	wolf := p.meet("wolf", 4)
	wolf.HP, wolf.Pack = 500, nil
	wolf.Status.Add(item.Paralyzed, item.Forever)
	for range 40 {
		wolf.Pack = append(wolf.Pack, paper(scroll.Light, item.Uncursed))
		p.Floor.Put(item.Point(wolf.At), paper(scroll.Light, item.Uncursed))
	}
	for range 3 {
		p.keys("r" + p.give(paper(scroll.Fire, item.Blessed)) + "y\n")
	}
	p.expect(len(wolf.Pack) < 40 && len(p.pile(wolf.At)) < 40, "scrolls have burnt")
	p.expect(!slices.ContainsFunc(p.items(), func(it item.Item) bool { return it.Common().Gone }), "none of them is listed")
}

func TestLitOilBurnsAway(t *testing.T) {
	p := hall(t)
	flask := item.GearOf(p.holding(ofClass(item.Potion)))
	flask.Lit, flask.Fuel = true, 2
	p.keys(".")
	p.expect(p.holding(ofClass(item.Potion)) != nil, "the oil lasts a turn")
	p.keys(".")
	p.expect(p.holding(ofClass(item.Potion)) == nil, "the oil is gone")
}

func TestAStudyIsInterruptedAndResumed(t *testing.T) {
	p := hall(t)
	key, jackal := p.give(blessedBook(spellbook.Fireball)), p.meet("jackal", 40)
	p.keys("r" + key)
	p.shows("Studying ░░░░")
	for range 6 {
		p.Update(msgTick{})
	}
	p.shows("Studying ████")

	jackal.At = p.Hero.At.Shift(1, 0)
	p.wait()
	p.shows("You stop studying.")
	p.expect(p.scene.Memory.Spell(spellbook.Fireball) == nil, "the spell is not learned yet")

	p.remove(jackal)
	p.keys("r" + key)
	p.shows("Studying ████")
	p.wait()
	p.expect(p.scene.Memory.Spell(spellbook.Fireball) != nil, "the spell is learned")
}

func TestAKeyEndsALongTask(t *testing.T) {
	for _, task := range []string{"study", "rest", "explore"} {
		p := hall(t)
		p.Hero.HP = 1
		p.keys(map[string]string{"study": "r" + p.give(blessedBook(spellbook.Fireball)), "rest": "z", "explore": "x"}[task])
		p.Update(msgTick{})
		p.expect(p.busy() && p.Turn == 2, task+" goes on by the clock")
		p.keys("l")
		p.Update(msgTick{})
		p.expect(!p.busy() && !p.studying && p.Turn == 2, "the key ends "+task+", and does nothing else")
	}
}

func TestAScrollOfFireIsAimed(t *testing.T) {
	p := hall(t)
	jackal := p.meet("jackal", 4)
	p.keys("r" + p.key(p.holding(ofType(item.Scroll.Of(scroll.Fire)))))
	p.shows("Where do you want to center the explosion?")
	p.expect(p.Turn == 0 && p.dialog.cursor == jackal.At, "the world waits, with the cursor on the foe")
	p.keys("h\n")
	p.shows("@.***")
	p.expect(jackal.HP == 0 && p.Hero.HP == p.Hero.MaxHP, "only the jackal burns")
}

func TestWritingTakesAKindInEitherLanguage(t *testing.T) {
	for _, tag := range []string{"en", "zh-CN"} {
		p := inHall(t, tag, "nethack-5.0.0")
		p.scene.Memory.Discover(item.Scroll.Of(scroll.Genocide))
		name := p.words.Kind(item.Scroll.Of(scroll.Genocide))
		p.keys("w" + p.give(&marker.Marker{Charges: 50}) + p.key(p.holding(ofType(item.Scroll.Of(scroll.BlankPaper)))))
		p.shows(name)
		p.keys(name + "\n")
		p.expect(p.holding(ofType(item.Scroll.Of(scroll.Genocide))) != nil, "the scroll is written")
	}
}

func TestIdentifyAsksAgainForEachFurtherItem(t *testing.T) {
	p, most := hall(t), 0
	for range 10 {
		p.Hero.Pack = nil
		for range 6 {
			p.give(&marker.Marker{})
		}
		p.keys("r" + p.give(paper(scroll.Identify, item.Blessed)))
		asked := 0
		for ; p.dialog != nil; asked++ {
			p.agree()
		}
		p.expect(p.Hero.Pack[max(asked-1, 0)].Common().Known.Details, "the last pick is identified")
		most = max(most, asked)
	}
	p.expect(most > 1, "some reading asks more than once")
}

func TestADjinniGrantsAWish(t *testing.T) {
	p := hall(t)
	magic := &lamp.Lamp{Kind: lamp.Magic, State: item.State{Beatitude: item.Blessed}}
	key := p.give(magic)
	for range 100 {
		if p.dialog == nil {
			magic.Kind, magic.Spent = lamp.Magic, false
			p.keys("R" + key)
		}
	}
	p.keys("scroll of genocid\n")
	p.shows(`Did you mean "scroll of genocide"?`)
	p.keys("scroll of genocide\n")
	p.expect(p.holding(ofType(item.Scroll.Of(scroll.Genocide))) != nil, "the wish is granted")
}

// inShop returns a player who stands on a ware, beside the east wall of a shop.
func inShop(t *testing.T, ware item.Item) player {
	p := hall(t)
	p.openShop(around(p.Hero.At).Shift(-7, -1, 0, 1))
	ware.Common().Unpaid = true
	p.Floor.Put(item.Point(p.Hero.At), ware)
	p.look()
	return p
}

func TestBuyingAndSelling(t *testing.T) {
	ware := paper(scroll.Genocide, item.Uncursed)
	p := inShop(t, ware)
	p.keys("g")
	p.shows("(unpaid, 300 zorkmids)")
	p.keys("p")
	p.expect(p.Hero.Stats[event.Gold] == 0 && !ware.Unpaid, "the scroll is bought")

	p.Level.Keeper.LowOffers = false
	p.keys("d" + p.key(ware))
	p.shows("Sell for 150 zorkmids?")
	p.keys("y")
	p.expect(p.Hero.Stats[event.Gold] == 150 && ware.Unpaid, "the scroll is sold")
}

func TestAPriceNarrowsTheOdds(t *testing.T) {
	ware := paper(scroll.Identify, item.Uncursed)
	p := inShop(t, ware)
	p.scene.Memory.Forget(ware.Type())
	p.keys(`hl\`)
	p.shows(pad(string(p.scene.Look(ware.Type())), lookWidth) + "identify 100%")
	p.shows("oil lamp 75%  magic lamp 25%")
}

func TestUsingAWareCostsAFeeAndLeavingIsTheft(t *testing.T) {
	ware := &lamp.Lamp{Kind: lamp.Oil, Fuel: 500}
	p := inShop(t, ware)
	p.keys("g")
	p.keys("a" + p.key(ware) + "ll")
	p.shows("You owe 20 zorkmids. Leave without paying?")
	p.keys("n")
	p.expect(p.inShop() && !p.keeper().hostile(), "the hero stays")
	p.keys("ly")
	p.expect(p.keeper().hostile() && !ware.Unpaid, "the lamp is stolen")
	p.keys("p")
	p.expect(!p.keeper().hostile() && p.Hero.Stats[event.Gold] == 280, "paying makes up for it")
}

func TestTheBookOfTheDeadWinsUnderEveryRuleset(t *testing.T) {
	for _, ruleset := range rules.Names() {
		p := newPlayer(t, "en", ruleset, 1)
		p.enter(bottom)
		p.Level.Monsters = nil
		p.Floor.Put(item.Point(p.Hero.At), first(p.Floor.Items(), isPrize))
		p.keys("g")
		p.keys("r" + p.key(p.holding(isPrize)))
		for p.dialog != nil {
			p.agree()
		}
		p.wait()
		p.shows("You have won!")
	}
}

func TestEveryRoomCanBeReachedWithoutSecretDoors(t *testing.T) {
	p := hall(t)
	for range 200 {
		p.enter(1)
		p.flood((*square).clear, mapWidth*mapHeight, p.Hero.At)
		for at, sq := range p.Level.all {
			reached := p.ranger.BreadthFirstMapAt(at) <= mapWidth*mapHeight
			p.expect(reached || !sq.open() || sq.Tile == corridor, "the floor is all of a piece")
		}
		p.expect(p.keeper() != nil, "the shop has its keeper")
	}
}

// A trial is a hall with something for every scroll to work on.
type trial struct {
	player
	jackal        *creature
	weapon, cloak *item.Gear
	pen           *marker.Marker
}

func newTrial(t *testing.T, ruleset string) trial {
	p := inHall(t, "en", ruleset)
	s := trial{p, p.meet("jackal", 1), item.GearOf(p.Hero.Pack[0]), item.GearOf(p.Hero.Pack[1]), &marker.Marker{}}
	s.jackal.HP, s.jackal.MaxHP = 500, 500
	s.weapon.Beatitude = item.Cursed
	p.Hero.Pack = append(p.Hero.Pack[:2], s.pen)
	p.Floor.Put(item.Point{X: mapWidth - 2, Y: 1}, p.newGear(coins))
	p.Floor.Put(item.Point{X: mapWidth - 2, Y: 2}, p.newItem(item.Food))
	s.far(2).Tile = fireTrap
	p.Level.at(p.Hero.At).Lit = false
	p.scene.Memory.Forget(item.Scroll.Of(scroll.BlankPaper))
	return s
}

func (s trial) far(y int) *square { return &s.Level.Squares[1+y][mapWidth-2] }

func TestEveryScrollDoesItsWork(t *testing.T) {
	start := hall(t).Hero.At
	tests := map[item.Kind]struct {
		beatitude item.Beatitude
		answer    string
		worked    func(s trial) bool
	}{
		scroll.EnchantArmor:   {item.Blessed, "", func(s trial) bool { return s.Hero.armor() > robe.power }},
		scroll.DestroyArmor:   {item.Uncursed, "", func(s trial) bool { return s.Hero.armor() < robe.power }},
		scroll.EnchantWeapon:  {item.Uncursed, "", func(s trial) bool { return bonus(s.weapon) == 1 }},
		scroll.RemoveCurse:    {item.Uncursed, "", func(s trial) bool { return s.weapon.Beatitude == item.Uncursed }},
		scroll.Identify:       {item.Uncursed, "c", func(s trial) bool { return s.pen.Known.Details }},
		scroll.Charging:       {item.Uncursed, "c", func(s trial) bool { return s.pen.Charges == 50 }},
		scroll.Amnesia:        {item.Cursed, "", func(s trial) bool { return s.scene.Memory.Spells[0].Turns == 0 || s.scene.Memory.Spells[1].Turns == 0 }},
		scroll.Punishment:     {item.Uncursed, "", func(s trial) bool { return s.Hero.is(item.Punished) }},
		scroll.ConfuseMonster: {item.Uncursed, "", func(s trial) bool { return s.Hero.Stats[event.Touch] > 0 }},
		scroll.Mail:           {item.Uncursed, "y", func(s trial) bool { return strings.Contains(s.screen(), "It reads") }},
		scroll.BlankPaper:     {item.Uncursed, "", func(s trial) bool { return s.scene.Identified(item.Scroll.Of(scroll.BlankPaper)) }},
		scroll.Fire:           {item.Uncursed, "y", func(s trial) bool { return s.jackal.HP < 500 }},
		scroll.Light:          {item.Uncursed, "", func(s trial) bool { return s.Level.at(start).Lit }},
		scroll.Teleportation:  {item.Uncursed, "", func(s trial) bool { return s.Hero.At != start }},
		scroll.CreateMonster:  {item.Cursed, "", func(s trial) bool { return len(s.Level.Monsters) > 13 }},
		scroll.Taming:         {item.Uncursed, "", func(s trial) bool { return s.jackal.tame() }},
		scroll.ScareMonster:   {item.Uncursed, "", func(s trial) bool { return s.distance(s.jackal.At) > 1 }},
		scroll.Earth:          {item.Blessed, "", func(s trial) bool { return s.Level.at(start.Shift(-1, 0)).Boulder }},
		scroll.Genocide:       {item.Blessed, "d\n", func(s trial) bool { return len(s.foes()) == 0 && slices.Contains(s.Wiped, "wolf") }},
		scroll.StinkingCloud:  {item.Uncursed, "\n", func(s trial) bool { return s.jackal.HP < 500 }},
		scroll.GoldDetection:  {item.Uncursed, "", func(s trial) bool { return s.far(0).Known && !s.far(1).Known }},
		scroll.FoodDetection:  {item.Uncursed, "", func(s trial) bool { return s.far(1).Known && !s.far(0).Known }},
		scroll.MagicMapping:   {item.Uncursed, "", func(s trial) bool { return s.far(2).Known }},
	}
	for _, row := range rules.NetHack500().Rows(item.Scroll) {
		t.Run(string(row.Kind), func(t *testing.T) {
			s, test := newTrial(t, "nethack-5.0.0"), tests[row.Kind]
			key := s.give(paper(row.Kind, test.beatitude))
			s.expect(!test.worked(s), "nothing has happened yet")
			s.keys("r" + key + test.answer)
			for s.dialog != nil {
				s.keys("\x1b")
			}
			s.expect(test.worked(s), "the scroll has worked")
		})
	}
}

func TestNoScrollOfAnyRulesetHasAnUnhandledEffect(t *testing.T) {
	for _, ruleset := range rules.Names() {
		t.Run(ruleset, func(t *testing.T) {
			s := newTrial(t, ruleset)
			for _, row := range s.scene.Rules.Rows(item.Scroll) {
				for i := range 6 {
					s.Fate, s.Hero.HP, s.Hero.Status, s.Level.Monsters = playing, 200, nil, nil
					s.meet("wolf", 1)
					if i >= 3 {
						s.Hero.Status.Add(item.Confused, item.Forever)
					}
					it, err := scroll.New(s.scene, row.Kind)
					it.Beatitude = []item.Beatitude{item.Cursed, item.Uncursed, item.Blessed}[i%3]
					s.check(err)
					s.Hero.Pack = append(s.Hero.Pack[:0], s.newGear(robe), s.newGear(staff), s.newGear(oil))
					s.Hero.equip(s.Hero.Pack[0], robe.slot)
					s.Hero.equip(s.Hero.Pack[1], staff.slot)
					s.keys("r" + s.give(&it))
					for s.dialog != nil {
						s.agree()
					}
					s.expect(len(s.faults) == 0, fmt.Sprint("no fault from ", it.Beatitude, " ", row.Kind))
				}
			}
		})
	}
}
