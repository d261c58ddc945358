package identify_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func told(ids ...notice.ID) (t identify.Told) {
	for _, id := range ids {
		t = append(t, identify.Message{ID: id})
	}
	return t
}

func origin(t *testing.T, source nethack.Source) identify.Origin {
	t.Helper()
	o, err := identify.OriginOf(rules.NetHack500(), func(s *item.Scene) ([]item.Item, error) { return nethack.From(s, source, nethack.Setting{}) })
	ok(t, err)
	return o
}

func known(thing identify.Thing, beatitude item.Beatitude) identify.Thing {
	thing.Beatitude, thing.HasBeatitude = beatitude, true
	return thing
}

func stack(thing identify.Thing, ref item.Ref, count int) identify.Thing {
	thing.Ref, thing.Count = ref, count
	return thing
}

type (
	evidence = []identify.Evidence
	shares   = map[item.Kind]float64
)

func TestEvidenceGivesTheOddsWorkedOutByHand(t *testing.T) {
	old, current := rules.NetHack343(), rules.NetHack500()
	armorOrWeapon := oneOf(kirje, scroll.EnchantArmor, scroll.EnchantWeapon)
	scareOrFire := oneOf(kirje, scroll.ScareMonster, scroll.Fire)
	easyOrHard := oneOf(red, spellbook.ForceBolt, spellbook.Identify, spellbook.Cancellation) // levels 1, 3 and 7
	wizard, valkyrie := item.Hero{Role: item.Wizard, Level: 1, Int: 18}, item.Hero{Role: item.Valkyrie, Level: 1, Int: 18}
	ask := func(thing identify.Thing, price, cha int) identify.Evidence {
		return identify.Asked{Thing: thing, Price: price, Tariff: shop.Tariff{Cha: cha}}
	}
	nothing := identify.Rubbed{Thing: aLamp, Told: told(notice.LampWield, notice.LampNothing)}
	const idle = 0.98/3 + 0.02/2 // the chance that a magic lamp does nothing

	for _, c := range []struct {
		name     string
		rules    *rules.Ruleset
		thing    identify.Thing
		evidence evidence
		want     shares
	}{
		{"a find", current, kirje, evidence{armorOrWeapon, identify.Found{Thing: kirje}, identify.Found{Thing: known(kirje, item.Blessed)}},
			shares{scroll.EnchantArmor: 63, scroll.EnchantWeapon: 80}},
		{"three finds", current, kirje, evidence{armorOrWeapon, identify.Found{Thing: kirje}, identify.Found{Thing: stack(kirje, 1, 2)}},
			shares{scroll.EnchantArmor: 63 * 63 * 63, scroll.EnchantWeapon: 80 * 80 * 80}},
		{"Sokoban", current, kirje, evidence{identify.Found{Thing: kirje, From: origin(t, nethack.SokobanEntry)}}, shares{scroll.Earth: 1}},
		{"the castle", current, kirje, evidence{identify.Found{Thing: kirje, From: origin(t, nethack.CastleChest)}}, shares{scroll.ScareMonster: 1}},
		{"a priest's book", current, red, evidence{easyOrHard, identify.Found{Thing: red, From: origin(t, nethack.TemplePriest)}},
			shares{spellbook.ForceBolt: 30, spellbook.Identify: 20, spellbook.Cancellation: 15}},
		{"any lamp", current, aLamp, evidence{identify.Found{Thing: aLamp}}, shares{lamp.Oil: 45, lamp.Magic: 15}},
		{"Orcus's lamp", current, aLamp, evidence{identify.Found{Thing: aLamp, From: origin(t, nethack.OrcusTown)}}, shares{lamp.Magic: 1}},
		{"another lamp", current, stack(aLamp, 2, 1), evidence{identify.Flickered{Thing: aLamp}}, shares{lamp.Oil: 45, lamp.Magic: 15}},
		{"an unseen scroll", current, stack(labeled(""), 1, 1), evidence{ask(stack(labeled(""), 1, 1), 60, 12)}, shares{scroll.EnchantWeapon: 80, scroll.BlankPaper: 28}},

		{"one item quoted thrice", current, kirje, evidence{armorOrWeapon, ask(kirje, 80, 12), ask(kirje, 80, 12), ask(kirje, 107, 10)},
			shares{scroll.EnchantArmor: 3, scroll.EnchantWeapon: 1}},
		{"two items quoted", current, kirje, evidence{armorOrWeapon, ask(kirje, 80, 12), ask(stack(kirje, 1, 1), 80, 12)},
			shares{scroll.EnchantArmor: 9, scroll.EnchantWeapon: 1}},
		{"a merged stack", current, kirje, evidence{ask(kirje, 60, 12), ask(kirje, 80, 12)}, shares{scroll.EnchantWeapon: 1}},
		{"one keeper's offers", current, kirje, evidence{armorOrWeapon, identify.Offered{Thing: kirje, Amount: 30}, identify.Offered{Thing: stack(kirje, 1, 2), Amount: 60}},
			shares{scroll.EnchantArmor: 1, scroll.EnchantWeapon: 3}},
		{"a keeper who bid low for a lamp", current, kirje, evidence{armorOrWeapon, identify.Offered{Thing: kirje, Amount: 30}, identify.Offered{Thing: aLamp, Amount: 4}},
			shares{scroll.EnchantArmor: 1}},
		{"a bid for what is known", current, kirje, evidence{
			armorOrWeapon, identify.Offered{Thing: kirje, Amount: 30}, identify.Offered{Thing: identify.Thing{Class: item.Lamp, Kind: lamp.Oil, Ref: 1}, Amount: 5},
		}, shares{scroll.EnchantArmor: 1, scroll.EnchantWeapon: 3}},
		{"rolled offers", old, kirje, evidence{armorOrWeapon, identify.Offered{Thing: kirje, Amount: 30}, identify.Offered{Thing: kirje, Amount: 30}, identify.Offered{Thing: aLamp, Amount: 4}},
			shares{scroll.EnchantArmor: 1, scroll.EnchantWeapon: 3}},
		{"credit", current, aLamp, evidence{identify.Offered{Thing: aLamp, Outcome: notice.ShopOfferCredit, Amount: 22}}, shares{lamp.Magic: 1}},
		{"a keeper who is short", current, aLamp, evidence{identify.Offered{Thing: aLamp, Outcome: notice.ShopOfferShort, Amount: 6}}, shares{lamp.Magic: 1}},
		{"a dupe's offer", current, aLamp, evidence{identify.Offered{Thing: aLamp, Amount: 17, Tariff: shop.Tariff{Dupe: true}}}, shares{lamp.Magic: 1}},

		{"armor that shines", current, kirje, evidence{identify.Read{Thing: kirje, Told: identify.Told{{ID: notice.ScrollRead}, {ID: ids.GearEnchanted, Armor: true}}}},
			shares{scroll.EnchantArmor: 1}},
		{"a weapon that shines", current, kirje, evidence{identify.Read{Thing: kirje, Told: told(ids.GearEnchanted, notice.Call)}}, shares{scroll.EnchantWeapon: 1}},
		{"confusion that only the words show", current, kirje, evidence{identify.Read{Thing: kirje, Told: told(ids.ScrollConfused, ids.ScrollEnergy)}},
			shares{scroll.Charging: 1}},
		{"an event without words", current, kirje, evidence{scareOrFire, identify.Read{Thing: kirje, Told: told(ids.ScrollTouch, ids.ScrollLaughter)}},
			shares{scroll.ScareMonster: 1}},
		{"words of the game's own", current, kirje, evidence{scareOrFire, identify.Read{Thing: kirje, Told: told(ids.BookTooDim)}},
			shares{scroll.ScareMonster: 1, scroll.Fire: 1}},
		{"dust", current, kirje, evidence{identify.PickedUp{Thing: kirje, Fate: identify.Dust}}, shares{scroll.ScareMonster: 1}},
		{"a blessing lost", current, kirje, evidence{identify.PickedUp{Thing: kirje, Fate: identify.Unblessed}}, shares{scroll.ScareMonster: 1}},
		{"a blessing kept", current, kirje, evidence{scareOrFire, identify.PickedUp{Thing: known(kirje, item.Blessed)}}, shares{scroll.Fire: 1}},
		{"no dust", current, kirje, evidence{scareOrFire, identify.PickedUp{Thing: kirje}}, shares{scroll.Fire: 1, scroll.ScareMonster: 1.0/8 + 0.75*0.98}},
		{"flight", current, kirje, evidence{identify.StoodOn{Thing: kirje, Fled: true}}, shares{scroll.ScareMonster: 1}},
		{"no flight", current, kirje, evidence{scareOrFire, identify.StoodOn{Thing: kirje}}, shares{scroll.ScareMonster: 1, scroll.Fire: 10}},
		{"a monster's reading", current, kirje, evidence{identify.MonsterRead{Thing: kirje}},
			shares{scroll.Teleportation: 49, scroll.CreateMonster: 49, scroll.Earth: 49, scroll.Fire: 1}},
		{"a monster's reading in 3.4.3", old, kirje, evidence{identify.MonsterRead{Thing: kirje}},
			shares{scroll.Teleportation: 1, scroll.CreateMonster: 1, scroll.Earth: 1}},

		{"a warning", current, red, evidence{easyOrHard, identify.Opened{Thing: red, Hero: wizard, Told: told(notice.AskDifficult)}}, shares{spellbook.Identify: 1}},
		{"a grave warning", current, red, evidence{easyOrHard, identify.Opened{Thing: red, Hero: wizard, Told: told(notice.AskVeryDifficult, notice.BookBegin)}},
			shares{spellbook.Cancellation: 1}},
		{"no warning", current, red, evidence{easyOrHard, identify.Opened{Thing: red, Hero: wizard, Told: told(notice.BookBegin)}},
			shares{spellbook.ForceBolt: 33, spellbook.Identify: 1, spellbook.Cancellation: 1}},
		{"a backfire", current, red, evidence{easyOrHard, identify.Opened{Thing: known(red, item.Uncursed), Hero: valkyrie, Told: told(notice.BookBackfireBlind)}},
			shares{spellbook.Identify: 4.0 / 20 / 3, spellbook.Cancellation: 12.0 / 20 / 7}},
		{"a backfire resisted unawares", current, red, evidence{easyOrHard, identify.Opened{Thing: red, Hero: valkyrie, Told: told(ids.BookBackfireExplodeResisted)}},
			shares{spellbook.Cancellation: 1}},
		{"paralysis", current, red, evidence{easyOrHard, identify.Opened{Thing: red, Hero: valkyrie, Paralyzed: 12}}, shares{spellbook.Identify: 1}},
		{"a study that goes on", current, red, evidence{easyOrHard, identify.Studied{Thing: red, Steps: 12}}, shares{spellbook.Identify: 1, spellbook.Cancellation: 1}},
		{"a step later", current, red, evidence{easyOrHard, identify.Studied{Thing: red, Steps: 13}}, shares{spellbook.Cancellation: 1}},
		{"a finished study", current, red, evidence{easyOrHard, identify.Studied{Thing: red, Steps: 13, Finished: true}}, shares{spellbook.Identify: 1}},
		{"lenses", current, red, evidence{easyOrHard, identify.Studied{Thing: red, Steps: 9, Finished: true, Lenses: true}}, shares{spellbook.Identify: 1}},

		{"two idle rubs", current, aLamp, evidence{nothing, nothing}, shares{lamp.Oil: 45, lamp.Magic: 15 * idle * idle}},
		{"smoke", current, aLamp, evidence{identify.Rubbed{Thing: aLamp, Told: told(ids.LampSmokeSmelled)}}, shares{lamp.Magic: 1}},
		{"the djinni", current, aLamp, evidence{ask(aLamp, 50, 12), identify.Rubbed{Thing: aLamp, Told: told(notice.LampDjinniWish)}, ask(aLamp, 10, 12)}, shares{lamp.Oil: 1}},
		{"a home-made price", homeMade(), kirje, evidence{ask(kirje, 75, 12)}, shares{"polka": 1}},
		{"a home-made effect", homeMade(), kirje, evidence{oneOf(kirje, "polka", scroll.Fire), identify.Read{Thing: kirje, Told: told(ids.ScrollLaughter)}}, shares{"polka": 1}},
	} {
		t.Run(c.name, func(t *testing.T) {
			odds, total := oddsOf(t, newTracker(t, c.rules, c.evidence...), c.thing), 0.0
			for _, share := range c.want {
				total += share
			}
			if odds.Method != identify.Exact || len(odds.Kinds) != len(c.want) ||
				slices.ContainsFunc(odds.Kinds, func(k identify.Candidate) bool { return !near(k.Chance, c.want[k.Kind]/total) }) {
				t.Errorf("the odds are %v, want them as %v", odds, c.want)
			}
		})
	}
}

// The player cannot tell which scroll gave the strange feeling, nor two ids with the same words apart.
func TestOnlyTheWordsOfAReadingCount(t *testing.T) {
	after := func(r *rules.Ruleset, id notice.ID) identify.Candidates {
		return oddsOf(t, newTracker(t, r, identify.Read{Thing: kirje, Told: told(id)}), kirje).Kinds
	}
	if kinds := after(rules.NetHack500(), notice.FeelingStrange); len(kinds) != 5 || kinds.Of(scroll.FoodDetection) == 0 {
		t.Errorf("a strange feeling leaves %v", kinds)
	}
	if a, b := after(rules.DNetHack(), ids.ScrollNothing), after(rules.DNetHack(), ids.GearUnchanged); !slices.Equal(a, b) || a.Of("warding") != 1 {
		t.Errorf("the same words leave %v and %v", a, b)
	}
}

func TestAShopsStockIsAnOrigin(t *testing.T) {
	r := rules.NetHack500()
	stock := func(shop rules.Shop) (identify.Origin, error) {
		return identify.OriginOf(r, func(s *item.Scene) ([]item.Item, error) {
			find, err := loot.Stock(s, shop)
			return []item.Item{find.Item}, err
		})
	}
	lighting, err := stock(rules.LightingStore)
	ok(t, err)
	if kind, _ := oddsOf(t, newTracker(t, r, identify.Found{Thing: kirje, From: lighting}), kirje).Certain(); kind != scroll.Light {
		t.Errorf("a lighting store's scroll is %q, from %v", kind, lighting)
	}
	if _, err := stock("florist"); !errors.Is(err, item.ErrUnsupported) {
		t.Errorf("a shop that the rules lack gives %v", err)
	}
	if _, err := identify.OriginOf(r, nil); !errors.Is(err, item.ErrInvalid) {
		t.Errorf("no source gives %v", err)
	}
}

func TestABookThatIsMadeWithoutChargesMayHaveSome(t *testing.T) {
	r := rules.SlashEM()
	papyrus := identify.Thing{Class: item.Book, Look: "papyrus", Ref: 1}
	confused := item.Hero{Level: 1, Int: 10, Is: item.Conditions{item.Confused}}
	tracker := newTracker(t, r, identify.Opened{Thing: papyrus, Hero: confused, Told: told(ids.BookGlowsWasted)})
	if odds := oddsOf(t, tracker, papyrus); odds.Kinds.Of("Book of the Dead") == 0 {
		t.Errorf("the odds are %v", odds)
	}
}
