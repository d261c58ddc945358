package play

import (
	"sync"

	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// An Action is a function or method of the library that takes a scene.
type Action struct {
	// Name is as godoc has it, such as "scroll.Scroll.Read".
	Name string

	// Weight is its share of a game, which is greater the more rules lie behind it.
	Weight int

	// Prepare chooses the arguments, and adds to the world any that it lacks.
	Prepare func(w *World) Move
}

// A Move is an action with its arguments.
type Move struct {
	// Item is the one in use, if any.
	Item item.Item

	Run func(s *item.Scene) (item.Result, error)
}

// Pick returns an action by its weight.
func Pick(dice rng.Source) Action { return Actions[rng.Pick(dice, weights())] }

var weights = sync.OnceValue(func() (all []int) {
	for _, action := range Actions {
		all = append(all, action.Weight)
	}
	return all
})

// Actions has every one that can roll a die, send an event or change something. Reading a scroll is first.
var Actions = guarded([]Action{
	{"scroll.Scroll.Read", 60, read},
	{"scroll.Scroll.Write", 5, func(w *World) Move { return moveWith(w.blankScroll(), (*scroll.Scroll).Write, w.marker()) }},
	{"scroll.Scroll.Wet", 1, func(w *World) Move { return stepWith(w.scroll(), (*scroll.Scroll).Wet, w.wetting()) }},
	{"scroll.Scroll.Cancel", 1, func(w *World) Move { c := w.scroll(); return step(c, c.Cancel) }},
	{"scroll.Scroll.PickUp", 1, func(w *World) Move { c := w.scareScroll(); return step(c, c.PickUp) }},
	{"scroll.Scroll.Scare", 1, func(w *World) Move { return askWith(w.scareScroll(), (*scroll.Scroll).Scare, w.monster()) }},
	{"scroll.Scroll.MonsterRead", 5, monsterReads},
	{"scroll.Scroll.MonsterUnslime", 2, monsterUnslimes},
	{"scroll.Charge", 5, charge},
	{"scroll.New", 1, func(w *World) Move { return callWith(scroll.New, w.scroll().Kind) }},
	{"scroll.Random", 1, func(*World) Move { return ask(nil, scroll.Random) }},

	{"spellbook.Book.Read", 20, func(w *World) Move { b := w.book(); return Move{b, b.Read} }},
	{"nethack.ReadFor", 2, readFor},
	{"spellbook.Book.Study", 12, func(w *World) Move { b := w.studiedBook(); return Move{b, b.Study} }},
	{"spellbook.Book.Write", 4, func(w *World) Move { return moveWith(w.blankBook(), (*spellbook.Book).Write, w.marker()) }},
	{"spellbook.Book.Flip", 1, func(w *World) Move { b := w.book(); return Move{b, b.Flip} }},
	{"spellbook.Book.Wet", 1, func(w *World) Move { return stepWith(w.book(), (*spellbook.Book).Wet, w.wetting()) }},
	{"spellbook.Book.Cancel", 1, func(w *World) Move { b := w.book(); return step(b, b.Cancel) }},
	{"spellbook.Book.Curse", 1, func(w *World) Move { b := w.studiedBook(); return step(b, b.Curse) }},
	{"spellbook.Book.Charge", 1, func(w *World) Move { return stepWith(w.book(), (*spellbook.Book).Charge, w.power()) }},
	{"spellbook.Book.Memorize", 1, func(w *World) Move { b := w.book(); return step(b, b.Memorize) }},
	{"nethack.Seal", 1, seal},
	{"spellbook.Book.Polymorph", 2, polymorph},
	{"nethack.Teach", 4, teach},
	{"spellbook.Age", 1, func(w *World) Move { return doWith(spellbook.Age, w.turns()) }},
	{"spellbook.Interrupt", 1, func(w *World) Move { return step(w.studiedBook(), spellbook.Interrupt) }},
	{"spellbook.Recognize", 1, func(*World) Move { return step(nil, spellbook.Recognize) }},
	{"spellbook.New", 1, func(w *World) Move { return callWith(spellbook.New, w.book().Kind) }},
	{"spellbook.Random", 1, func(*World) Move { return ask(nil, spellbook.Random) }},
	{"nethack.RandomNoNovel", 1, func(*World) Move { return ask(nil, nethack.RandomNoNovel) }},

	{"lamp.Lamp.Apply", 4, func(w *World) Move { l := w.lamp(); return Move{l, l.Apply} }},
	{"lamp.Lamp.Rub", 5, func(w *World) Move { l := w.lamp(); return Move{l, l.Rub} }},
	{"lamp.Lamp.Tip", 1, func(w *World) Move { l := w.lamp(); return Move{l, l.Tip} }},
	{"lamp.Lamp.Refill", 4, func(w *World) Move {
		return moveWith(w.lamp(), (*lamp.Lamp).Refill, w.potion(w.Scene.Rules.Lamps.Oil.Kind))
	}},
	{"nethack.Upgrade", 1, func(w *World) Move {
		return moveWith(w.lamp(), upgrade, w.potion(item.PotionOfGainLevel))
	}},
	{"nethack.DipInAmnesia", 1, func(w *World) Move {
		return moveWith(w.lamp(), dipInAmnesia, sample.One(w.Dice, w.potion(item.PotionOfAmnesia), nil))
	}},
	{"nethack.Hellfire", 1, func(w *World) Move { return lampMove(w.wieldedLamp(), nethack.Hellfire) }},
	{"nethack.TopUp", 1, func(w *World) Move { return lampMove(w.wieldedLamp(), nethack.TopUp) }},
	{"nethack.Soak", 1, func(w *World) Move { return soak(w.lamp()) }},
	{"lamp.Lamp.Polymorphed", 1, func(w *World) Move { l := w.lamp(); return step(l, l.Polymorphed) }},
	{"lamp.Lamp.Charge", 1, func(w *World) Move { return stepWith(w.lamp(), (*lamp.Lamp).Charge, w.power()) }},
	{"lamp.Lamp.Ignite", 1, atAnySite((*lamp.Lamp).Ignite)},
	{"nethack.Tend", 1, atAnySite(tend)},
	{"lamp.Lamp.Burn", 2, burn},
	{"lamp.Lamp.Snuff", 2, snuff},
	{"lamp.New", 1, func(w *World) Move { return callWith(lamp.New, w.lamp().Kind) }},
	{"lamp.Random", 1, func(*World) Move { return ask(nil, lamp.Random) }},

	{"marker.Marker.Charge", 1, func(w *World) Move { return stepWith(w.marker(), (*marker.Marker).Charge, w.power()) }},
	{"marker.New", 1, func(*World) Move { return ask(nil, marker.New) }},

	{"fire.Explode, by a trap", 6, explode},
	{"fire.HitPack, by a trap", 3, burnPack},
	{"fire.BurnFloor", 1, burnFloor},

	{"shop.Keeper.Offer", 1, func(w *World) Move { return callWith(w.keeper().Offer, w.ware()) }},
	{"shop.Keeper.Price", 1, func(w *World) Move { return callWith(w.keeper().Price, w.ware()) }},
	{"shop.Keeper.Fee", 1, fee},
	{"name.Format", 1, func(w *World) Move { return callWith(name.Format, w.ware()) }},
	{"name.See", 1, func(w *World) Move { return doWith(name.See, w.ware()) }},

	{"loot.Tick", 3, func(w *World) Move { return doWith(loot.Tick, w.turns()) }},
	{"nethack.Gift", 1, func(*World) Move { return ask(nil, nethack.Gift) }},
	{"loot.Pack.Use", 8, use},
	{"loot.Kit", 1, func(*World) Move { return ask(nil, loot.Kit) }},
	{"loot.New", 1, func(w *World) Move { return callWith(loot.New, w.ware().Type()) }},
	{"loot.Random", 1, func(w *World) Move { return callWith(loot.Random, w.Scene.Place.Region) }},
	{"loot.Stock", 1, func(w *World) Move { return callWith(loot.Stock, w.shop()) }},
	{"nethack.Sacrifice", 1, sacrifice},
	{"loot.Grant", 1, grant},
	{"nethack.From", 1, plunder},
	{"item.Scene.Deal", 1, func(*World) Move { return step(nil, (*item.Scene).Deal) }},

	{"spell.Cast", 15, cast},
	{"spell.Invoke", 10, func(w *World) Move { return doWith(spell.Invoke, w.castable()) }},
	{"spell.InvokeBy", 8, invokeBy},
	{"spell.Walk", 5, walk},
	{"spell.Hit", 4, hit},
	{"spell.Rise", 1, rise},
	{"spell.Chance", 1, func(w *World) Move { return callWith(spell.Chance, w.castable()) }},
	{"spell.Cost", 1, func(w *World) Move { return callWith(spell.Cost, w.castable()) }},
	{"spell.Menu", 1, func(*World) Move { return ask(nil, spell.Menu) }},
	{"scroll.Invocation.Invoke", 4, invoke},
	{"fire.HitPack", 2, hitPack},
	{"fire.Explode", 2, explodeByEvent},
})

// read now and then equips the hero first, since so many scrolls work on gear.
func read(w *World) Move {
	if sample.Rarely(w.Dice, 3) {
		w.wield(sample.One(w.Dice, item.Weapon, item.Weapon, item.Tool))
		w.carried(item.Armor.Of(""))
	}
	c := w.scroll()
	return Move{c, c.Read}
}

// use favors the game's own classes, since the other actions use the library's.
func use(w *World) Move {
	it := w.ware()
	if own := sample.OwnClasses(w.Scene.Rules); len(own) > 0 {
		it = w.withRow(sample.One(w.Dice, own...))
	}
	held, pack := loot.Pack{it}, new(loot.Pack)
	return Move{it, func(s *item.Scene) (item.Result, error) {
		*pack = held
		return pack.Use(s, it)
	}}
}

func monsterReads(w *World) Move {
	it, m := w.held(w.kindWith(rules.EffectTeleportation, rules.EffectCreateMonster, rules.EffectEarth))
	return askWith(it.(*scroll.Scroll), (*scroll.Scroll).MonsterRead, m)
}

func monsterUnslimes(w *World) Move {
	it, m := w.held(w.kindWith(rules.EffectFire))
	byHero := sample.Rarely(w.Dice, 2)
	return step(it, func(s *item.Scene) error { return it.(*scroll.Scroll).MonsterUnslime(s, m, byHero) })
}

func charge(w *World) Move {
	it, power := w.carried(sample.One(w.Dice, item.Wand, item.Ring, item.Tool, item.Lamp, item.Armor).Of("")), w.power()
	return step(it, func(s *item.Scene) error { return scroll.Charge(s, it, power) })
}

func polymorph(w *World) Move {
	return stepWith(w.book(), (*spellbook.Book).Polymorph, sample.One(w.Dice, spellbook.Beam, spellbook.Potion))
}

func teach(w *World) Move {
	it, m := w.held(item.Book.Of(""))
	b, pupil := it.(*spellbook.Book), nethack.Pupil{Monster: m, Turns: w.turns()}
	return ask(it, func(s *item.Scene) (nethack.Lesson, error) { return nethack.Teach(s, b, pupil) })
}

func readFor(w *World) Move {
	b, turns := w.book(), 2+w.turns()
	return Move{b, func(s *item.Scene) (item.Result, error) { return nethack.ReadFor(s, b, turns) }}
}

func seal(w *World) Move {
	b := w.book()
	return step(b, func(s *item.Scene) error { return nethack.Seal(s, b) })
}

func atAnySite(method func(*lamp.Lamp, *item.Scene, item.Site) error) func(*World) Move {
	return func(w *World) Move {
		l, site := w.lampAnywhere()
		return step(l, func(s *item.Scene) error { return method(l, s, *site) })
	}
}

func burn(w *World) Move {
	l, site := w.lampAnywhere()
	turns := w.turns()
	return step(l, func(s *item.Scene) error { return l.Burn(s, *site, turns) })
}

func snuff(w *World) Move {
	l, site := w.lampAnywhere()
	cause := sample.One(w.Dice, item.Smother, item.Engulf, item.EngulfInFire, item.Quiet, item.Splash, item.Dunk)
	return step(l, func(s *item.Scene) error { return l.Snuff(s, *site, cause) })
}

func explode(w *World) Move {
	blast := &event.Explode{Notice: item.Notice{At: sample.Square(w.Dice)}, Type: event.FireDamage, Damage: w.strength()}
	blast.Blameless = !sample.Rarely(w.Dice, 2)
	w.anchor(&blast.At)
	return doWith(fire.Explode, blast)
}

func burnFloor(w *World) Move {
	at := w.Scene.Hero.At
	w.anchor(&at)
	return step(nil, func(s *item.Scene) error { return fire.BurnFloor(s, at) })
}

func burnPack(w *World) Move {
	return doWith(fire.HitPack, &event.Belongings{Strike: rules.StrikeFire, Strength: w.strength()})
}

func fee(w *World) Move {
	it, keeper := w.ware(), w.keeper()
	use := sample.One(w.Dice, event.UseOrdinary, event.UsedUp, event.UseDjinni, event.UseCharge)
	return ask(it, func(s *item.Scene) (int, error) { return keeper.Fee(s, it, use) })
}

func grant(w *World) Move {
	t := w.ware().Type()
	return callWith(loot.Grant, name.Wish{
		Class: t.Class, Kind: t.Kind, Count: 1, Beatitude: w.power(), HasBeatitude: true, Lit: t.Class == item.Lamp,
	})
}

func sacrifice(w *World) Move {
	streak := nethack.Streak(sample.Around(w.Dice, 2))
	return callWith(nethack.Sacrifice, &streak)
}

func plunder(w *World) Move {
	source := sample.One(w.Dice, nethack.Statue, nethack.TemplePriest, nethack.PaperGolem, nethack.MonsterDefense, nethack.MonsterOffense,
		nethack.MoriaCaptain, nethack.FirstBookstore, nethack.SupplyChest, nethack.SupplyChestExtra, nethack.VladTower, nethack.LitRoom)
	at := nethack.Setting{Difficulty: rng.Draw(w.Dice, 30), Depth: rng.Die(w.Dice, 10), Monster: w.monster()}
	return ask(nil, func(s *item.Scene) ([]item.Item, error) { return nethack.From(s, source, at) })
}
