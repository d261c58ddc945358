package apitest_test

import (
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/dump"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/rngtest"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// functions has each one that takes a scene, dice, an item, an event or a ruleset.
var functions = []any{
	item.GearOf, item.HeldBy, item.NewScene, item.Start, item.Weight,
	fire.BurnFloor,
	identify.KindsAsked, identify.KindsOffered, identify.New, identify.OriginOf, identify.Protections, identify.ThingOf, identify.Writing,
	loot.Events, loot.Playable,
	nethack.From, nethack.Gift, loot.Grant, loot.Kit, loot.New, loot.NewSave, loot.Random, nethack.Sacrifice, loot.Stock, loot.Tick, loot.TickLevel,
	dump.Read, fire.Explode, fire.HitPack,
	spell.Cast, spell.Chance, spell.Cost, spell.Hit, spell.Invoke, spell.Menu, spell.Rise, spell.StandingIn, spell.Training, spell.Walk,
	marker.Cost, marker.New,
	name.Append, name.Describe, name.Format, name.Noun, name.Parse, name.ParseWish, name.See,
	lamp.New, lamp.Random, lamp.Wished,
	nethack.DipInAmnesia, nethack.Hellfire, nethack.Soak, nethack.Tend, nethack.TopUp, nethack.Upgrade,
	rng.Below, rng.Die[int], rng.Discard, rng.Draw[int], rng.Luck, rng.OldLuck, rng.OneIn, rng.Pick[int], rng.Roll[int],
	func(dice rng.Source) int { return rngtest.Record(dice).IntN(6) },
	scroll.Charge, scroll.New, scroll.Random,
	spellbook.Age, spellbook.Interrupt, spellbook.New, spellbook.Random,
	nethack.Lends, nethack.ReadFor, nethack.Seal, nethack.Teach, nethack.RandomNoNovel, spellbook.Recognize,
}

var (
	defaultRules = rules.NetHack500()
	emptySave, _ = loot.NewSave(hosted(), nil)
)

// receivers returns a sound value of each type whose methods are tried too.
func receivers() []any {
	s := hosted()
	tracker, _ := identify.New(s.Rules)
	return []any{
		s, s.Rules, s.Memory, s.Looks, s.Dice, item.HostFunc(func(item.Event) {}), &item.Timers{}, &item.Monster{},
		item.Start(s, func(*item.Scene) (item.Result, error) { return item.Result{}, nil }),
		&spellbook.Book{Kind: spellbook.Dig, Ticket: 1}, &scroll.Scroll{Kind: scroll.Fire}, &lamp.Lamp{Kind: lamp.Oil, Fuel: 9},
		&marker.Marker{Charges: 50}, item.FreshOil(), &loot.Pack{item.FreshOil()}, &loot.Floor{}, loot.Lighting{}, emptySave, shop.Keeper{},
		shop.Tariff{}, name.Line{}, message.English, tracker, identify.Save{Format: 1}, identify.Told{},
	}
}

func hosted() *item.Scene {
	s := &item.Scene{Rules: defaultRules, Dice: rng.New(1), Memory: &item.Memory{}, Hero: item.Hero{Role: item.Wizard, Level: 1, Int: 10}}
	s.Host = item.HostFunc(func(e item.Event) { message.English.Text(s, e) })
	return s
}

type ownItem struct {
	Edge int
	item.Gear
}

func holes() []item.Item {
	return []item.Item{nil, (*scroll.Scroll)(nil), (*item.Gear)(nil), (*lamp.Lamp)(nil)}
}

// nilsFor returns each way in which an argument of a type can be nil, or hold a nil.
func nilsFor(of reflect.Type) (values []reflect.Value) {
	candidates := []any{
		(*rng.Seeded)(nil), (*rand.Rand)(nil), (*scroll.Scroll)(nil), (*spellbook.Book)(nil), (*lamp.Lamp)(nil), (*marker.Marker)(nil),
		(*item.Gear)(nil), (*ownItem)(nil), holes(), &item.Monster{Pack: holes()}, &item.Scene{}, (*event.Confirm)(nil), (*event.Afflict)(nil),
		&event.Lose{Notice: item.Notice{ID: notice.BookBegin, Item: (*spellbook.Book)(nil)}}, (*identify.Found)(nil),
	}
	pack := loot.Pack(holes())
	candidates = append(candidates, &pack)
	for _, spoil := range []func(*item.Scene){
		func(s *item.Scene) { s.Dice = (*rng.Seeded)(nil) },
		func(s *item.Scene) { s.Dice = (*rand.Rand)(nil) },
		func(s *item.Scene) { s.Rules = nil },
		func(s *item.Scene) { s.Memory = nil },
		func(s *item.Scene) { s.Host = item.HostFunc(nil) },
		func(s *item.Scene) {
			s.Pack, s.Floor = func([]item.Item) []item.Item { return holes() }, func([]item.Item, item.Point) []item.Item { return holes() }
			s.Monsters = func([]item.Monster) []item.Monster { return []item.Monster{{At: item.Point{X: 1}, Pack: holes()}} }
		},
	} {
		s := hosted()
		spoil(s)
		candidates = append(candidates, s)
	}
	for _, candidate := range candidates {
		if v := reflect.ValueOf(candidate); v.Type().AssignableTo(of) {
			values = append(values, v)
		}
	}
	if k := of.Kind(); k == reflect.Pointer || k == reflect.Interface || k == reflect.Func {
		values = append(values, reflect.Zero(of))
	}
	return values
}

// soundArguments returns arguments with which a call is likely to get past its checks.
func soundArguments(f reflect.Type) (args []reflect.Value) {
	sound := append(receivers(),
		3, "scroll of fire", item.Kind("light"), item.Scroll, item.Wizard, item.Scroll.Of(scroll.Fire), []int{1, 2}, item.Dipped, event.UseOrdinary,
		&event.Confirm{Notice: item.Notice{ID: notice.BookBegin}}, new(nethack.Streak), &item.Hero{}, (&scroll.Scroll{Kind: scroll.Light}).Read)
	for of := range f.NumIn() {
		arg := reflect.Zero(f.In(of))
		if i := slices.IndexFunc(sound, func(v any) bool { return reflect.TypeOf(v).AssignableTo(f.In(of)) }); i >= 0 {
			arg = reflect.ValueOf(sound[i])
		}
		args = append(args, arg)
	}
	return args
}

// callWithNils calls f once for each nil of each parameter from the first on.
func callWithNils(t *testing.T, title string, f reflect.Value, first int) {
	for i := first; i < f.Type().NumIn(); i++ {
		for j, missing := range nilsFor(f.Type().In(i)) {
			args := soundArguments(f.Type())
			args[i] = missing
			if cause := call(f, args); cause != nil {
				t.Errorf("%s panics on nil number %d of argument %d, a %v: %v", title, j, i, missing.Type(), cause)
			}
		}
	}
}

func call(f reflect.Value, args []reflect.Value) (cause any) {
	defer func() { cause = recover() }()
	if f.Type().IsVariadic() {
		f.CallSlice(args)
	} else {
		f.Call(args)
	}
	return nil
}

func TestNoNilMakesTheLibraryPanic(t *testing.T) {
	trial.Slow(t)
	for _, f := range functions {
		v := reflect.ValueOf(f)
		callWithNils(t, runtime.FuncForPC(v.Pointer()).Name(), v, 0)
	}
	for _, receiver := range receivers() {
		of := reflect.TypeOf(receiver)
		for i := range of.NumMethod() {
			method, first := of.Method(i), 0
			if needsReceiver(of, method.Name) {
				first = 1
			}
			callWithNils(t, of.String()+"."+method.Name, method.Func, first)
		}
	}
}

// needsReceiver reports whether a method makes no promise about a nil receiver. Go itself panics on one if
// the method belongs to an embedded field, or to the value that the pointer points to.
func needsReceiver(of reflect.Type, method string) bool {
	switch reflect.Zero(of).Interface().(type) {
	case *item.Memory, *item.Timers, *item.Monster, *message.Catalogue:
		return true
	}
	if of.Kind() != reflect.Pointer {
		return false
	}
	_, ofValue := of.Elem().MethodByName(method)
	_, ofState := reflect.TypeFor[*item.State]().MethodByName(method)
	return ofValue || ofState
}
