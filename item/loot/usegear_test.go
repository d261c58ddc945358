package loot_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

const usableClasses = `{"base": "none", "classes": [
	{"class": "potion", "use": "consumed", "looks": ["murky", "fizzy", "pink"], "rows": [
		{"kind": "healing", "spell": {"family": "self", "strike": "heal", "dice": "max(10, maxhp/2)", "refusedBy": ["gagged"]}},
		{"kind": "mystery"},
		{"kind": "maps", "spell": {"family": "scroll", "scroll": "magic-mapping"}}]},
	{"class": "wand", "use": "charged", "looks": ["oak"], "rows": [
		{"kind": "sparks", "charges": "d4+3", "spell": {"family": "bolt", "range": 8, "strike": "damage", "dice": "5+plus"}}]},
	{"class": "ring", "looks": ["jade"], "rows": [{"kind": "stealth"}]}]}`

// An arena is open ground with a monster to the east of the hero. Its looks are not shuffled.
type arena struct {
	*item.Scene
	pack   loot.Pack
	aims   bool
	events []item.Event
	said   []string
}

func newArena(items ...item.Item) *arena {
	g := &arena{Scene: item.NewScene(rng.New(1)), pack: items, aims: true}
	g.Rules, g.Hero.MaxHP = must(rules.Parse([]byte(usableClasses))), 30
	g.Square = func(item.Point) item.Square { return spell.Floor }
	g.Monsters = func(dst []item.Monster) []item.Monster {
		return append(dst, item.Monster{Ref: 1, At: item.Point{X: 3}})
	}
	g.Host = item.HostFunc(func(e item.Event) {
		if aim, ok := e.(*event.PickPoint); ok && g.aims {
			aim.Point = &item.Point{X: 1}
		}
		if id := e.Note().ID; id == notice.GearUsed || id == notice.GearNoCharges {
			g.said = append(g.said, message.English.Text(g.Scene, e), message.Chinese.Text(g.Scene, e))
		}
		g.events = append(g.events, e)
	})
	return g
}

func (g *arena) use(it item.Item) item.Result { return must(g.pack.Use(g.Scene, it)) }

// eventsOf returns the events of one type.
func eventsOf[E item.Event](g *arena) (found []E) {
	for _, e := range g.events {
		if e, ok := e.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func TestDrinkingUsesUpOnePotionAndIdentifiesIt(t *testing.T) {
	potions := &item.Gear{Class: item.Potion, Kind: "healing", State: item.State{Count: 2}}
	g := newArena(potions)
	g.Hero.Is.Add(item.Confused)
	if result := g.use(potions); result != (item.Result{Outcome: notice.GearUsed, Time: true}) || potions.Quantity() != 1 {
		t.Errorf("the result is %+v, with %d left", result, potions.Quantity())
	}
	g.use(potions)
	if heals := eventsOf[*event.Heal](g); len(heals) != 2 || heals[0].HP != 15 || len(g.pack) != 0 {
		t.Errorf("the heals are %v, and the pack is %v", heals, g.pack)
	}
	want := []string{"You drink a murky potion.", "你喝下了一瓶murky药水。", "You drink a potion of healing.", "你喝下了一瓶healing药水。"}
	if !slices.Equal(g.said, want) {
		t.Errorf("the player is told %q", g.said)
	}
}

func TestZappingSpendsAChargeAndIsRefusedWithoutOne(t *testing.T) {
	wand := &item.Gear{Class: item.Wand, Kind: "sparks", Charges: 1, Plus: 2, State: item.State{Unpaid: true}}
	g := newArena(wand)
	if result := g.use(wand); !result.Time || wand.Charges != 0 || !g.Identified(wand.Type()) {
		t.Errorf("the result is %+v, and the wand %v", result, wand)
	}
	if result := g.use(wand); result != (item.Result{Outcome: notice.GearNoCharges}) || len(g.pack) != 1 {
		t.Errorf("without a charge the result is %+v", result)
	}
	if wounds := eventsOf[*event.Damage](g); len(wounds) != 1 || wounds[0].HP != 7 || len(eventsOf[*event.Bill](g)) != 1 {
		t.Errorf("the events are %v", g.events)
	}
	if g.said[0] != "You zap an oak wand." || g.said[2] != "Your wand of sparks has no charges left." {
		t.Errorf("the player is told %q", g.said)
	}
}

func TestBackingOutOrBeingRefusedSpendsAndTellsNothing(t *testing.T) {
	for _, gear := range []item.Gear{
		{Class: item.Wand, Kind: "sparks", Charges: 3}, {Class: item.Wand, Kind: "sparks", Charges: -1}, {Class: item.Potion, Kind: "healing"},
	} {
		used := gear
		g := newArena(&used)
		g.aims, g.Hero.Is = false, item.Conditions{"gagged"}
		if result := g.use(&used); result.Time || !reflect.DeepEqual(used, gear) || g.Identified(gear.Type()) || *g.Dice.(*rng.Seeded) != *rng.New(1) {
			t.Errorf("%v gives %+v, and is then %v", &gear, result, &used)
		}
	}
}

func TestAnAimDoesNotGiveAKindAway(t *testing.T) {
	for _, c := range []struct {
		identified, seen, blind bool
		want                    item.Notice
	}{
		{seen: true, want: item.Notice{ID: notice.AskTarget}},
		{identified: true, blind: true, want: item.Notice{ID: notice.AskTarget}},
		{identified: true, seen: true, blind: true, want: item.Notice{ID: notice.AskJump, About: item.Potion.Of("mystery")}},
	} {
		potion := &item.Gear{Class: item.Potion, Kind: "mystery", State: item.State{Known: item.Knowledge{Look: c.seen}}}
		g := newArena(potion)
		g.aims, g.Rules.Spell(potion.Type()).Family = false, rules.FamilyJump
		if c.identified {
			g.Memory.Discover(potion.Type())
		}
		if c.blind {
			g.Hero.Is.Add(item.Blind)
		}
		g.use(potion)
		if got := eventsOf[*event.PickPoint](g)[0]; got.ID != c.want.ID || got.About != c.want.About {
			t.Errorf("%+v: the prompt is %s, about %v", c, got.ID, got.About)
		}
	}
}

func TestARowThatWasSpoiltAfterDealingIsAnErrorAndCostsNothing(t *testing.T) {
	for name, spoil := range map[string]func(*rules.ClassRow){
		"nera":  func(c *rules.ClassRow) { c.Rows[1].Spell = rules.Spell{Family: "self", Strike: "teleport", To: "nera"} },
		"2x12":  func(c *rules.ClassRow) { c.Rows[1].Spell = rules.Spell{Family: "self", Strike: "heal", Dice: "2x12"} },
		"drunk": func(c *rules.ClassRow) { c.Use = "drunk" },
	} {
		potion := &item.Gear{Class: item.Potion, Kind: "mystery"}
		g := newArena(potion)
		spoil(g.Rules.Class(item.Potion))
		if wantError(t, failure(g.pack.Use(g.Scene, potion)), item.ErrInvalid, name); potion.Gone {
			t.Errorf("%s: the potion is gone", name)
		}
	}
	paper := &scroll.Scroll{Kind: scroll.Fire}
	s := item.NewScene(rng.New(1))
	s.Rules.Scrolls.Find(scroll.Fire).Effect = "frost"
	if wantError(t, failure(paper.Read(s)), item.ErrInvalid, "frost"); paper.Gone {
		t.Error("the scroll is gone")
	}
}

func TestGearMayHaveAScrollsEffectOrTheGamesOwn(t *testing.T) {
	type flask struct{ item.Gear }
	mystery, maps := &flask{item.Gear{Class: item.Potion, Kind: "mystery"}}, &item.Gear{Class: item.Potion, Kind: "maps"}
	g := newArena(mystery, maps)
	g.use(mystery)
	g.use(maps)
	specials := eventsOf[*event.Special](g)
	if len(specials) != 1 || specials[0].About != mystery.Type() || len(eventsOf[*event.Reveal](g)) != 1 || len(g.pack) != 0 {
		t.Errorf("the events are %v", g.events)
	}
}

func TestGearWithNoUseIsTheGames(t *testing.T) {
	ring, plain := &item.Gear{Class: item.Ring, Kind: "stealth"}, &item.Gear{Class: item.Potion}
	g := newArena(ring, plain)
	wantError(t, failure(g.pack.Use(g.Scene, ring)), item.ErrUnsupported, "ring")
	wantError(t, failure(g.pack.Use(g.Scene, plain)), item.ErrUnsupported, "potion")
}

func TestPlayableKeepsTheGearThatTheHostCanCarryOut(t *testing.T) {
	r := must(loot.Playable(newArena().Rules, &event.Lose{}, &event.Heal{}))
	var kept []item.Type
	for _, class := range r.AllClasses() {
		for _, row := range r.Rows(class) {
			kept = append(kept, class.Of(row.Kind))
		}
	}
	if !slices.Equal(kept, []item.Type{item.Potion.Of("healing"), item.Ring.Of("stealth")}) {
		t.Errorf("it keeps %v", kept)
	}
}

func TestEventsListsAllThatUsingGearSends(t *testing.T) {
	for _, kind := range []item.Type{item.Potion.Of("healing"), item.Potion.Of("mystery"), item.Potion.Of("maps"), item.Wand.Of("sparks")} {
		g := newArena()
		g.pack = loot.Pack{must(loot.New(g.Scene, kind))}
		g.use(g.pack[0])
		needed, optional, err := loot.Events(g.Rules, kind)
		for _, e := range g.events {
			_, plain := e.(*item.Notice)
			sameType := func(listed item.Event) bool { return reflect.TypeOf(listed) == reflect.TypeOf(e) }
			if err != nil || !plain && !slices.ContainsFunc(slices.Concat(needed, optional), sameType) {
				t.Errorf("%s sends %T %s, which is not listed: %v", kind, e, e.Note().ID, err)
			}
		}
	}
}

func TestUsingGearShowsItsLookUnlessTheHeroIsBlind(t *testing.T) {
	for condition, want := range map[item.Condition]bool{item.Blind: false, item.Stunned: true} {
		wand := &item.Gear{Class: item.Wand, Kind: "sparks", Charges: 3}
		g := newArena(wand)
		g.Hero.Is.Add(condition)
		if g.use(wand); wand.Known.Look != want {
			t.Errorf("a %s hero has seen the wand: %t", condition, wand.Known.Look)
		}
	}
}

func TestAnImpossibleItemInThePackStopsAPotion(t *testing.T) {
	potion := &item.Gear{Class: item.Potion, Kind: "healing"}
	g := newArena(potion, &item.Gear{Class: item.Wand, Kind: "sparks", State: item.State{Count: -1}})
	g.Pack = g.pack.List
	if wantError(t, failure(g.pack.Use(g.Scene, potion)), item.ErrInvalid, "-1"); potion.Gone {
		t.Error("the potion is gone")
	}
}
