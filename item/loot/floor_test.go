package loot_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func litTorch(fuel int) *lamp.Lamp { return &lamp.Lamp{Kind: "torch", Fuel: fuel, Lit: true} }

func TestEveryItemIsInOnePlaceUntilItIsGone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, floor, pack := torchScene(), new(loot.Floor), new(loot.Pack)
		s.Pack, s.Floor = pack.List, floor.List
		items := make([]item.Item, 6)
		for i := range items {
			items[i] = litTorch(rapid.IntRange(1, 9).Draw(t, "fuel"))
		}
		floor.Put(item.Point{}, items...)
		check := func() {
			listed := slices.Clone(*pack)
			for _, pile := range floor.All() {
				listed = append(listed, pile...)
			}
			left := slices.DeleteFunc(slices.Clone(items), func(it item.Item) bool { return it.Common().Gone })
			if len(listed) != len(left) || slices.ContainsFunc(left, func(it item.Item) bool { return !slices.Contains(listed, it) }) {
				t.Fatalf("the game lists %v, want %v", listed, left)
			}
		}
		s.Host = item.HostFunc(func(item.Event) { check() })
		anyItem := func(t *rapid.T) item.Item { return items[rapid.IntRange(0, len(items)-1).Draw(t, "item")] }
		expect := func(possible bool, err error) {
			if possible != (err == nil) {
				t.Fatalf("possible is %t, but the error is %v", possible, err)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"":     func(*rapid.T) { check() },
			"walk": func(t *rapid.T) { s.Hero.At.X = rapid.IntRange(0, 2).Draw(t, "x") },
			"tick": func(*rapid.T) { expect(true, floor.Tick(s, 1)) },
			"drop": func(t *rapid.T) {
				it := anyItem(t)
				held := slices.Contains(*pack, it)
				if expect(held, floor.Drop(s, pack, it)); held && floor.At(s.Hero.At)[0] != it {
					t.Fatal("it is not on top of the pile")
				}
			},
			"pick up": func(t *rapid.T) {
				it := anyItem(t)
				lying := !slices.Contains(*pack, it) && !it.Common().Gone
				expect(lying, failure(floor.PickUp(s, pack, it)))
			},
		})
	})
}

func TestPutMovesAnItemAndTakeRemovesIt(t *testing.T) {
	var floor loot.Floor
	a, b, there := litTorch(1), litTorch(2), item.Point{X: 1}
	floor.Put(item.Point{}, a, nil, b)
	floor.Put(there, a)
	if got := maps.Collect(floor.All()); !reflect.DeepEqual(got, map[item.Point]loot.Pack{{}: {b}, there: {a}}) {
		t.Errorf("the floor has %v", got)
	}
	if !floor.Take(a) || floor.Take(a) || len(floor.At(there)) > 0 {
		t.Error("want a to be taken once")
	}
}

func TestAFloorWithAGamesOwnTypesSurvivesJSONAndGob(t *testing.T) {
	type level struct{ Floor loot.Floor }
	var saved level
	gone := litTorch(5)
	saved.Floor.Put(item.Point{X: -1, Y: 2}, litTorch(9), gone, &inscribed{scroll.Scroll{Kind: scroll.Fire}, "run"}, item.FreshOil())
	saved.Floor.Put(item.Point{}, &spellbook.Book{Kind: spellbook.Dig})
	gone.Gone = true

	var fromJSON, fromGob level
	var file bytes.Buffer
	text := must(json.Marshal(saved))
	err := errors.Join(json.Unmarshal(text, &fromJSON), gob.NewEncoder(&file).Encode(saved), gob.NewDecoder(&file).Decode(&fromGob))
	if err != nil {
		t.Fatal(err)
	}
	for _, back := range []level{fromJSON, fromGob} {
		s := torchScene()
		wantError(t, back.Floor.Tick(s, 1), item.ErrUnknownKind, "inscribed")
		wantError(t, back.Floor.Validate(s.Rules), item.ErrUnknownKind, "Floor.Restore")
		if again := must(json.Marshal(back)); !bytes.Equal(again, text) {
			t.Errorf("before Restore, it is saved as %s", again)
		}
		err := errors.Join(back.Floor.Restore(&inscribed{}), back.Floor.Validate(s.Rules))
		if got := maps.Collect(back.Floor.All()); err != nil || !reflect.DeepEqual(got, maps.Collect(saved.Floor.All())) {
			t.Errorf("%v, %v", got, err)
		}
	}
}

func TestADamagedFloorIsRefusedAndChangesNothing(t *testing.T) {
	for text, want := range map[string]string{
		`[{"x": 1, "items": []}]`:                                    `lacks its "x" or "y"`,
		`[{"x": 1, "y": 1, "items": [], "items": []}]`:               "twice",
		`[{"x": 1, "y": 1, "items": [{"lamp": {"knid": "torch"}}]}]`: "knid",
	} {
		var floor loot.Floor
		floor.Put(item.Point{}, litTorch(1))
		if wantError(t, floor.UnmarshalJSON([]byte(text)), item.ErrInvalid, want); len(floor.At(item.Point{})) != 1 {
			t.Errorf("%s empties the floor", text)
		}
	}
}

func TestThePlayerIsToldOnlyOfLightsThatNoWallHides(t *testing.T) {
	s, floor := cave("..@#.")
	floor.Put(item.Point{}, litTorch(1))
	floor.Put(item.Point{X: 4}, litTorch(1))
	var told []int
	s.Host = item.HostFunc(func(e item.Event) {
		if e, ok := e.(*event.Change); ok && !e.Unnoticed {
			told = append(told, e.At.X)
		}
	})
	if err := floor.Tick(s, 1); err != nil || !slices.Equal(told, []int{0}) || len(maps.Collect(floor.All())) > 0 {
		t.Errorf("told of %v: %v", told, err)
	}
}

func TestThePlayerIsToldOnlyOfLightsInTheGamesOwnView(t *testing.T) {
	s, floor := cave("..@#.")
	s.Sees = func(at item.Point) bool { return at.X > 0 }
	floor.Put(item.Point{}, litTorch(1))
	floor.Put(item.Point{X: 4}, litTorch(1))
	var told []int
	s.Host = item.HostFunc(func(e item.Event) {
		if e, ok := e.(*event.Change); ok && !e.Unnoticed {
			told = append(told, e.At.X)
		}
	})
	if err := floor.Tick(s, 1); err != nil || !slices.Equal(told, []int{4}) {
		t.Errorf("told of %v: %v", told, err)
	}
}

func TestUseWhileStudiesToTheEndUnlessInterrupted(t *testing.T) {
	study := func(patience ...int) (turns int, result item.Result) {
		s, pack := sceneOf(rules.NetHack500(), item.Wizard), loot.Pack{blessedBook(spellbook.Dig)}
		for _, left := range patience {
			result = must(pack.UseWhile(s, pack[0], func() (bool, error) { turns++; left--; return left > 0, nil }))
		}
		if learnt := len(s.Memory.Spells) == 1; result.Busy || learnt != result.Time {
			t.Errorf("%+v with the spells %v", result, s.Memory.Spells)
		}
		return turns, result
	}
	if turns, result := study(3); turns != 3 || result.Outcome != notice.BookStop {
		t.Errorf("interrupted, it is %+v after %d turns", result, turns)
	}
	whole, want := study(1000)
	if turns, result := study(3, 1000); whole < 10 || turns > whole+1 || result != want {
		t.Errorf("resumed, it is %+v after %d turns, want %+v after %d", result, turns, want, whole)
	}
}

func TestAKitsTorchStacksWithAFoundOneWithoutBeatitudes(t *testing.T) {
	s := sceneFrom(t, `{"base": "none",
		"lamps": {"beatitudes": {"uncursed": 1}, "rows": [
			{"kind": "torch", "frequency": 1, "power": "oil", "traits": ["burns-away", "stacks"], "newFuel": {"base": 100}}]},
		"roles": [{"role": "delver", "kit": [{"items": [{"class": "lamp", "kind": "torch"}]}]}]}`)
	s.Hero.Role = "delver"
	pack := loot.Pack(must(loot.Kit(s)))
	found := must(lamp.New(s, "torch"))
	if held := must(pack.PickUp(s, &found)); len(pack) != 1 || held.Common().Count != 2 {
		t.Errorf("the pack is %v", pack)
	}
}

// BenchmarkGrowth shows that each call takes about ten times as long for ten times the items.
func BenchmarkGrowth(b *testing.B) {
	type level struct {
		s     *item.Scene
		pack  *loot.Pack
		floor *loot.Floor
	}
	for name, call := range map[string]func(level) error{
		"Tick":  func(l level) error { return l.floor.Tick(l.s, 0) },
		"Light": func(l level) error { return failure(l.floor.Light(l.s)) },
		"Lights": func(l level) error {
			for range l.pack.Lights(l.s.Rules) {
				continue
			}
			return nil
		},
		"Use": func(l level) error { return failure(l.pack.Use(l.s, (*l.pack)[len(*l.pack)-1])) },
		"DropAndPickUp": func(l level) error {
			it := (*l.pack)[0]
			return errors.Join(l.floor.Drop(l.s, l.pack, it), failure(l.floor.PickUp(l.s, l.pack, it)))
		},
		"Marshal": func(l level) error { return failure(json.Marshal(l.floor)) },
	} {
		for _, n := range []int{500, 5000} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				l := level{torchScene(), new(loot.Pack), new(loot.Floor)}
				l.s.Pack = l.pack.List
				for i := range n {
					*l.pack = append(*l.pack, litTorch(50))
					l.floor.Put(item.Point{X: i % 100, Y: i / 100}, litTorch(50))
				}
				for b.Loop() {
					if err := call(l); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func TestAnErrorOfTheTurnInterruptsTheStudy(t *testing.T) {
	s, pack := sceneOf(rules.NetHack500(), item.Wizard), loot.Pack{blessedBook(spellbook.Dig)}
	fault, turns := errors.New("the turn has failed"), 0
	result, err := pack.UseWhile(s, pack[0], func() (bool, error) { turns++; return true, fault })
	if !errors.Is(err, fault) || turns != 1 || result.Outcome != notice.BookStop {
		t.Errorf("%+v after %d turns: %v", result, turns, err)
	}
	must(pack.UseWhile(s, pack[0], func() (bool, error) { return true, nil }))
	if len(s.Memory.Spells) != 1 {
		t.Errorf("resumed, the spells are %v", s.Memory.Spells)
	}
}
