package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// castAs has a master who knows only one spell choose it from the menu. The spell does not fail.
func (p player) castAs(skill item.Skill, kind item.Kind) {
	if !p.scene.Rules.Casting.NeverFails {
		p.scene.Rules = p.scene.Rules.Clone()
		p.scene.Rules.Casting.NeverFails = true
	}
	p.Hero.Level, p.Hero.Energy, p.Hero.MaxEnergy = 30, 500, 500
	p.Hero.Skills[p.scene.Rules.Books.Find(kind).School] = skill
	p.scene.Memory.Spells = []item.Spell{{Kind: kind, Turns: 20000}}
	p.keys("c")
	p.agree()
}

func TestTheMenuShowsCostAndChanceInEitherLanguage(t *testing.T) {
	for tag, want := range map[string][]string{
		"en":    {" 5 energy  100% to work", "forgotten", "Which way will you aim?"},
		"zh-CN": {" 5 能量  成功率 100%", "已遗忘", "对准自己"},
	} {
		p := inHall(t, tag, "nethack-5.0.0")
		p.scene.Memory.Spells[1].Turns = 0
		p.keys("c")
		p.shows("a " + pad(p.words.Kind(item.Book.Of(spellbook.ForceBolt)), 20) + pad(p.words.School(item.Attack), 14) + want[0])
		p.shows(want[1])
		p.keys("a")
		p.shows(want[2])
		p.keys("l")
		p.expect(p.Hero.Energy == 7 && p.Turn == 1, "the spell takes energy and a turn")
	}
}

func TestARayShowsUntilTheNextKeyAndBounces(t *testing.T) {
	p := hall(t)
	p.castAs(item.Basic, spellbook.MagicMissile)
	p.keys("l")
	p.shows("@-------")
	p.keys(".")
	p.shows("@.......")

	glanced := 0
	for range 20 { // One ray in ten comes straight back.
		p.Hero.At.Y, p.Hero.HP, p.Level.Monsters = 2, p.Hero.MaxHP, nil
		p.castAs(item.Basic, spellbook.MagicMissile)
		if p.keys("u"); strings.Contains(p.screen(), `/.\`) {
			glanced++
		}
	}
	p.expect(glanced > 10, "most rays glance off the edge")
}

func TestPracticeAndALevelRaiseTheSkill(t *testing.T) {
	p := hall(t)
	p.Hero.Practice[item.Attack] = 78
	p.gainExperience(3)
	p.keys("cal")
	p.expect(p.Hero.Skills[item.Attack] == item.Basic, "79 points are too few")
	p.keys("cal")
	p.expect(p.Hero.Skills[item.Attack] == item.Skilled && p.Hero.Slots == 0, "the hero has risen, for a slot")
}

func TestProtectionWearsOff(t *testing.T) {
	p := hall(t)
	p.castAs(item.Basic, spellbook.Protection)
	p.shows("Armor 7")
	for range 50 {
		p.Hero.recover(p.Turn)
		p.Turn++
	}
	p.shows("Armor 2")
}

func TestTheWandIsAForceBolt(t *testing.T) {
	p := hall(t)
	newt, wand := p.meet("newt", 3), item.GearOf(p.newItem(item.Wand))
	charges, energy := wand.Charges, p.Hero.Energy
	p.keys("i" + p.give(wand) + "l")
	p.expect(newt.HP == 0 && wand.Charges == charges-1 && p.Hero.Energy == energy, "the wand pays for the kill")
}

func TestSlowingOneselfEndsHaste(t *testing.T) {
	p := hall(t)
	p.Hero.Status.Add(item.Hasted, 100)
	p.castAs(item.Basic, spellbook.SlowMonster)
	p.keys(".")
	p.expect(!p.Hero.is(item.Hasted), "the haste is over")
}

func TestBeamsWorkOnWhatLiesInTheirWay(t *testing.T) {
	for kind, worked := range map[item.Kind]func(pile []item.Item, was *scroll.Scroll) bool{
		spellbook.Cancellation: func(_ []item.Item, was *scroll.Scroll) bool { return was.Kind == scroll.BlankPaper },
		spellbook.Polymorph:    func(pile []item.Item, was *scroll.Scroll) bool { return len(pile) == 2 && pile[0] != item.Item(was) },
		spellbook.TeleportAway: func(pile []item.Item, _ *scroll.Scroll) bool { return len(pile) == 1 },
	} {
		p, was := hall(t), paper(scroll.Identify, item.Uncursed)
		at := p.Hero.At.Shift(2, 0)
		p.Floor.Put(item.Point(at), blessedBook(spellbook.BookOfTheDead), was)
		p.castAs(item.Basic, kind)
		p.keys("l")
		p.expect(worked(p.pile(at), was) && slices.ContainsFunc(p.pile(at), isPrize), string(kind)+" works on the scroll, and spares the Book")
	}
}

func TestTheShamanCastsTheHerosSpellsUnderEveryRuleset(t *testing.T) {
	for _, ruleset := range rules.Names() {
		p := inHall(t, "en", ruleset)
		shaman, energy := p.meet("orc shaman", 4), p.Hero.Energy
		shaman.Pack, shaman.HP = nil, 500
		post := shaman.At
		for range 10 {
			shaman.Status = nil
			p.Hero.HP = max(p.Hero.HP, 100)
			p.keys(".")
			p.shows("@---o")
		}
		p.expect(shaman.At == post && p.Hero.HP < p.Hero.MaxHP && p.Hero.Energy == energy, "its spells hurt from afar")
		p.keys(".")
		p.expect(shaman.At != post, "it must pause between two spells")
	}
}

func TestTheShamanCastsOnlyWhenItCan(t *testing.T) {
	for name, hinder := range map[string]func(player, *creature){
		"out of line":   func(_ player, m *creature) { m.At.Y++ },
		"too far":       func(_ player, m *creature) { m.At.X += spellRange },
		"behind a wall": func(p player, m *creature) { p.Level.at(m.At.Shift(-1, 0)).Tile = wall },
		"cancelled":     func(_ player, m *creature) { m.Status.Add(item.Cancelled, item.Forever) },
	} {
		p := hall(t)
		shaman := p.meet("orc shaman", 4)
		shaman.Pack = nil
		hinder(p, shaman)
		p.look()
		p.keys(".")
		p.expect(!shaman.is(winded) && len(p.flashes) == 0, "no spell when "+name)
	}
}

func TestEverySpellDoesItsWork(t *testing.T) {
	start := hall(t).Hero.At
	hurts := func(s trial) bool { return s.jackal.HP < 400 }
	hero := func(c item.Condition) func(trial) bool { return func(s trial) bool { return s.Hero.is(c) } }
	jackal := func(c item.Condition) func(trial) bool { return func(s trial) bool { return s.jackal.is(c) } }
	// The level has no doors or stones, and nothing in it makes the hero sick.
	idle := []item.Kind{spellbook.WizardLock, spellbook.StoneToFlesh, spellbook.CureSickness}
	tests := map[item.Kind]struct {
		answer string
		worked func(s trial) bool
	}{
		spellbook.ForceBolt:      {"l", hurts},
		spellbook.MagicMissile:   {"l", hurts},
		spellbook.ConeOfCold:     {"l", hurts},
		spellbook.Fireball:       {"ly", hurts},
		spellbook.ChainLightning: {"", hurts},
		spellbook.DrainLife:      {"l", func(s trial) bool { return s.jackal.MaxHP < 500 }},
		spellbook.FingerOfDeath:  {"l", func(s trial) bool { return s.jackal.HP == 0 }},
		spellbook.Sleep:          {"l", jackal(item.Asleep)},
		spellbook.SlowMonster:    {"l", jackal(item.Slowed)},
		spellbook.Cancellation:   {"l", jackal(item.Cancelled)},
		spellbook.CauseFear:      {"", jackal(item.Fleeing)},
		spellbook.CharmMonster:   {"", jackal(item.Peaceful)},
		spellbook.Healing:        {"l", func(s trial) bool { return s.jackal.HP > 400 }},
		spellbook.ExtraHealing:   {"l", func(s trial) bool { return s.jackal.HP > 400 }},
		spellbook.Knock:          {"l", func(s trial) bool { return strings.Contains(s.screen(), "throws the jackal back") }},
		spellbook.Polymorph:      {"l", func(s trial) bool { return s.jackal.Species != "jackal" }},
		spellbook.TeleportAway:   {"l", func(s trial) bool { return s.distance(s.jackal.At) > 2 }},
		spellbook.TurnUndead:     {"j", func(s trial) bool { return s.Level.Monsters[1].HP < s.Level.Monsters[1].MaxHP }},
		spellbook.Dig:            {"h", func(s trial) bool { return s.Level.at(start.Shift(-2, 0)).open() }},
		spellbook.DetectUnseen:   {"", func(s trial) bool { return s.Level.at(start.Shift(-2, 0)).open() }},
		spellbook.Jumping:        {"kk\n", func(s trial) bool { return s.Hero.At == start.Shift(1, -2) }},
		spellbook.HasteSelf:      {"", hero(item.Hasted)},
		spellbook.Levitation:     {"", hero(item.Levitating)},
		spellbook.Invisibility:   {"", hero(item.Invisible)},
		spellbook.CureBlindness:  {"", func(s trial) bool { return !s.Hero.is(item.Deaf) }},
		spellbook.Protection:     {"", func(s trial) bool { return s.Hero.armor() > robe.power }},
		spellbook.RestoreAbility: {"", func(s trial) bool { return s.Hero.Stats[event.Str] == 12 }},
		spellbook.ConfuseMonster: {"", func(s trial) bool { return s.Hero.Stats[event.Touch] > 0 }},
		spellbook.RemoveCurse:    {"", func(s trial) bool { return s.weapon.Beatitude == item.Uncursed }},
		spellbook.Identify:       {"c", func(s trial) bool { return s.pen.Known.Details }},
		spellbook.Light:          {"", func(s trial) bool { return s.Level.at(start).Lit }},
		spellbook.CreateMonster:  {"", func(s trial) bool { return len(s.Level.Monsters) > 2 }},
		spellbook.CreateFamiliar: {"", func(s trial) bool { return slices.ContainsFunc(s.Level.Monsters, (*creature).tame) }},
		spellbook.DetectMonsters: {"", jackal(item.Sensed)},
		spellbook.DetectFood:     {"", func(s trial) bool { return s.far(1).Known && !s.far(0).Known }},
		spellbook.DetectTreasure: {"", func(s trial) bool { return s.far(0).Known && !s.far(2).Known }},
		spellbook.MagicMapping:   {"", func(s trial) bool { return s.far(2).Known }},
		spellbook.Clairvoyance:   {"", func(s trial) bool { return s.Level.at(start.Shift(-9, 0)).Known && !s.far(2).Known }},
	}
	for _, row := range rules.NetHack500().Books.Rows {
		if row.Use != rules.SpellBook || slices.Contains(idle, row.Kind) {
			continue
		}
		t.Run(string(row.Kind), func(t *testing.T) {
			s, test := newTrial(t, "nethack-5.0.0"), tests[row.Kind]
			s.jackal.HP, s.Hero.Stats[event.Str] = 400, 8
			s.Hero.Status.Add(item.Deaf, 100)
			s.spawn(lich, start.Shift(0, 5)).Status.Add(item.Paralyzed, item.Forever)
			*s.Level.at(start.Shift(-2, 0)), s.Level.at(start.Shift(-9, 0)).Known = square{Tile: secretDoor}, false
			s.expect(!test.worked(s), "nothing has happened yet")
			for try := 0; try < 4 && !test.worked(s); try++ { // A spell can miss.
				s.castAs(item.Basic, row.Kind)
				s.keys(test.answer)
				for s.dialog != nil {
					s.agree()
				}
			}
			s.expect(test.worked(s), "the spell has worked")
		})
	}
}

func TestNoSpellOfAnyRulesetHasAnUnhandledEffect(t *testing.T) {
	for n, ruleset := range rules.Names() {
		t.Run(ruleset, func(t *testing.T) {
			p := inHall(t, []string{"en", "zh-CN"}[n%2], ruleset)
			start := p.Hero.At
			for _, row := range p.scene.Rules.Books.Rows {
				for i := 0; i < 4 && row.Use == rules.SpellBook; i++ {
					p.Fate, p.Hero.HP, p.Hero.At, p.Hero.Status, p.Level.Monsters = playing, 200, start, nil, nil
					p.meet("wolf", 1)
					p.castAs([]item.Skill{item.Basic, item.Expert}[i%2], row.Kind)
					if p.dialog != nil && p.dialog.point != nil {
						p.keys([]string{"l", "."}[i/2])
					}
					for p.dialog != nil {
						p.agree()
					}
					p.expect(len(p.faults) == 0 && p.Hero.Energy < 500, fmt.Sprint("no fault from ", row.Kind))
				}
			}
		})
	}
}
