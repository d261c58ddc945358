package fire_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/engine/blaze"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func TestAMonstersBurningItemsHurtIt(t *testing.T) {
	for name, c := range map[string]struct {
		rules *rules.Ruleset
		is    item.Conditions
		draws []int
		hp    int
		left  int
	}{
		"5.0.0":                      {rules.NetHack500(), nil, []int{0, 0, 0, 3, 0, 1}, 1 + 4, 0},
		"5.0.0, resistant":           {rules.NetHack500(), item.Conditions{item.FireResistant}, []int{0, 0, 0, 3, 0, 1}, 4, 0},
		"5.0.0, nothing lost":        {rules.NetHack500(), nil, []int{0, 1, 2, 3, 1, 1}, 0, 3},
		"3.6.7 counts every stack":   {rules.NetHack367(), nil, []int{1, 1, 1}, 3, 3},
		"3.6.7, resistant to papers": {rules.NetHack367(), item.Conditions{item.FireResistant}, []int{0, 1, 0}, 1, 1},
	} {
		t.Run(name, func(t *testing.T) {
			g, paper, potion := trial.New(t, c.rules, c.draws...), scrolls(2), &item.Gear{Class: item.Potion}
			m := item.Monster{Is: c.is, Pack: []item.Item{paper, nil, &scroll.Scroll{Kind: scroll.Fire}, potion}}
			g.Level = []item.Monster{m}
			err := fire.HitPack(g.Scene, &event.Belongings{Notice: item.Notice{Who: m.Who()}, Strike: rules.StrikeFire, Strength: 10, Blameless: true})
			hp, blamed := 0, false
			for _, wound := range trial.All[*event.Damage](g) {
				hp, blamed = hp+wound.HP, blamed || wound.ByHero
			}
			if left := paper.Quantity() + potion.Quantity(); err != nil || hp != c.hp || left != c.left || blamed {
				t.Errorf("%d harm, %d items left, %v, %v; want %d, %d and no blame", hp, left, err, g.IDs(), c.hp, c.left)
			}
		})
	}
}

func TestTransformingWaterBoilsLastOnlyAfter360(t *testing.T) {
	for _, c := range []struct {
		rules *rules.Ruleset
		first int
	}{{rules.NetHack360(), 0}, {rules.NetHack367(), 1}} {
		g := trial.New(t, c.rules, 1, 0, 0, 0, 0)
		g.Carried = []item.Item{&item.Gear{Class: item.Potion, Traits: item.Traits{item.Transforming}}, &item.Gear{Class: item.Potion}}
		if err := fire.HitPack(g.Scene, &event.Belongings{Strike: rules.StrikeFire, Strength: 3}); err != nil || trial.All[*event.Lose](g)[0].Item != g.Carried[c.first] {
			t.Errorf("%s: potion %d did not boil first: %v", c.rules.Name, c.first, err)
		}
	}
}

func TestIn360TowelsDryButNeverOutAndOilIgnites(t *testing.T) {
	g := trial.New(t, rules.NetHack360(), 0, 2, 1, 5, 0)
	first, second := &item.Gear{Class: item.Tool, Wetness: 5}, &item.Gear{Class: item.Tool, Wetness: 5}
	g.Carried = []item.Item{first, second, item.FreshOil()}
	if err := fire.HitPack(g.Scene, &event.Belongings{Strike: rules.StrikeFire, Strength: 3}); err != nil || first.Wetness != 5 || second.Wetness != 2 {
		t.Errorf("the towels are at %d and %d: %v", first.Wetness, second.Wetness, err)
	}
	g.ExpectTranscript(t, "fire.dries Aspect=wear; fire.destroys/ignites Count=1; fire.vapour Op=breathe; damage HP=6 Type=explosion", ids.Abuse)
}

// A brazier is a game's own light, which has the rest of its methods from a lamp.
type brazier struct {
	lamp.Lamp
	ignitedAt []item.Where
}

func (b *brazier) Ignite(_ *item.Scene, site item.Site) error {
	b.ignitedAt = append(b.ignitedAt, site.Where())
	return nil
}

func TestFireLeavesAGamesOwnLightToItsOwnRule(t *testing.T) {
	g, own := trial.Watch(item.NewScene(rng.New(1))), &brazier{Lamp: lamp.Lamp{Kind: "oil lamp", Fuel: 9}}
	g.Carried = []item.Item{own}
	g.Piles = map[item.Point][]item.Item{{}: {own}}
	g.Level = []item.Monster{{At: item.Point{X: 1}, Pack: []item.Item{own}}}
	explode(t, g, blaze.Blast{Strength: 3})
	if want := []item.Where{item.Floor, item.MonsterPack, item.HeroPack}; !slices.Equal(own.ignitedAt, want) || own.Lit {
		t.Errorf("it was ignited at %q, want %q; lit: %t", own.ignitedAt, want, own.Lit)
	}
}

func TestFireSparesWhatIsFireproofAndScorchesOnePieceAtMost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, strength := anyGame(t), rapid.IntRange(0, 120).Draw(t, "strength")
		if err := fire.HitPack(g.Scene, &event.Belongings{Strike: rules.StrikeFire, Strength: strength}); err != nil {
			t.Fatal(err)
		}
		losses := trial.All[*event.Lose](g)
		for _, loss := range losses {
			row := g.Rules.Find(loss.Item.Type())
			if row != nil && row.Traits.Has(rules.Fireproof) || loss.Item.Common().Artifact || loss.Item.Type().Class == item.Armor {
				t.Fatalf("%+v burnt", loss.Item)
			}
		}
		if limit := min((strength+4)/5, 20); g.Rules.Fire.Destruction == variant.DestroyLimited && len(losses) > limit {
			t.Fatalf("%d stacks suffered, over the limit of %d", len(losses), limit)
		}
		if sent := g.IDs(); slices.Contains(sent[slices.Index(sent, ids.FireScorches)+1:], ids.FireScorches) {
			t.Fatalf("two pieces were scorched: %v", sent)
		}
	})
}
