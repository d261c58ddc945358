package message_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

var languages = []*message.Catalogue{message.English, message.Chinese}

func sceneOf(conditions ...item.Condition) *item.Scene {
	s := item.NewScene(rng.New(1))
	s.Hero.Is = conditions
	return s
}

func TestTheLinesOfTheWikiAreExact(t *testing.T) {
	s := sceneOf()
	s.Memory.Discover(item.Lamp.Of("oil lamp"))
	for it, lines := range map[item.Item]message.Lines{
		&spellbook.Book{Kind: "dig"}: {
			notice.BookBegin:                "You begin to memorize the runes.",
			notice.BookStop:                 "You stop studying.",
			notice.BookResume:               "You continue your efforts to memorize the spell.",
			notice.BookLearnedFirst:         "You learn dig.",
			notice.BookLearned:              "You add dig to your repertoire.",
			notice.BookKnown:                "You know dig quite well already.",
			notice.BookRefreshed:            "Your knowledge of dig is keener.",
			notice.BookRefreshedForgotten:   "Your knowledge of dig is restored.",
			notice.AskDifficult:             "This spellbook is difficult to comprehend. Continue?",
			notice.AskVeryDifficult:         "This spellbook is very difficult to comprehend. Continue?",
			notice.BookFadedKnown:           "This spellbook is too faint to be read anymore.",
			notice.BookFaded:                "This spellbook is too faint to be read even once.",
			notice.BookDull:                 "This book is so dull that you can't keep your eyes open.",
			notice.BookBackfireTeleport:     "You feel a wrenching sensation.",
			ids.BookBackfireAggravate:       "You feel threatened.",
			notice.BookBackfireBlind:        "A cloud of darkness falls upon you.",
			notice.BookTakeGold:             "You notice you have no money!",
			ids.BookTakeGoldNone:            "You feel a strange sensation.",
			ids.BookBackfireConfuse:         "These runes were just too much to comprehend.",
			ids.BookBackfirePoison:          "The book was coated with contact poison!",
			ids.BookBackfireExplode:         "As you read the book, it radiates explosive energy in your face!",
			ids.BookBackfireExplodeResisted: "The book radiates explosive energy, but you are unharmed!",
			notice.BookTorn: "Being confused you have difficulties in controlling your actions. " +
				"You accidentally tear the spellbook to pieces.",
			notice.BookReread:         "You find yourself reading the first line over and over again.",
			ids.BookRereadNext:        "You find yourself reading the next line over and over again.",
			notice.BookInkFresh:       "The magical ink in this spellbook is fresh.",
			ids.BookInkSlightlyFaded:  "The magical ink in this spellbook is slightly faded.",
			ids.BookInkVeryFaded:      "The magical ink in this spellbook is very faded.",
			ids.BookInkExtremelyFaded: "The magical ink in this spellbook is extremely faded.",
			ids.BookInkBarelyVisible:  "The ink in this spellbook is barely visible.",
			ids.BookFlipRustle:        "You hear the pages make an unpleasant rustling sound.",
			ids.BookFlipGlow:          "You see the pages glow faintly red.",
			ids.BookGlows:             "The words on the page seem to glow faintly.",
		},
		&scroll.Scroll{Kind: "fire"}: {
			notice.ScrollRead:       "As you read the scroll, it disappears.",
			ids.ScrollReadPronounce: "As you pronounce the formula on it, the scroll disappears.",
			ids.ScrollReadCogitate:  "As you cogitate the formula on it, the scroll disappears.",
			notice.ScrollUnseen:     "Being blind, you cannot read the formula on the scroll.",
			notice.FeelingStrange:   "You have a strange feeling for a moment, then it passes.",
			ids.ScrollAnnounce:      "This is a scroll of fire!",
			notice.AskFireCenter:    "Where do you want to center the explosion?",
			ids.FireTower:           "The scroll erupts in a tower of flame!",
			ids.FireVaporizes:       "The water around you vaporizes violently!",
			notice.FireInHandBurns:  "The scroll catches fire and you burn your hands.",
			ids.FireInHandPretty:    "Oh, look, what a pretty fire in your hands.",
			ids.FireInHandWarm:      "You feel a pleasant warmth in your hands.",
		},
		&lamp.Lamp{Kind: "oil lamp"}: {
			notice.LampSpills:     "The lamp spills and covers your fingers with oil.",
			notice.LampSputters:   "The lamp flickers for a moment, then dies.",
			ids.LampUnclear:       "Nothing seems to happen.",
			notice.LampEmpty:      "This oil lamp has no oil.",
			notice.LampUnderwater: "This is not a diving lamp.",
			notice.LampFlickers:   "Your lamp flickers.",
			ids.LampGutters:       "Your lamp flickers considerably.",
			ids.LampDying:         "Your lamp seems about to go out.",
			ids.LampBurntOut:      "Your lamp has gone out.",
		},
	} {
		for id, want := range lines {
			if got := message.English.Text(s, &item.Notice{ID: id, Item: it, About: item.Book.Of("dig")}); got != want {
				t.Errorf("%s: got %q, want %q", id, got, want)
			}
		}
	}
}

func TestWordsFitTheSituation(t *testing.T) {
	type state = item.State
	jackal := item.Who{Monster: true, Noticed: true, Noun: "jackal"}
	fire := func(s state) item.Item { return &scroll.Scroll{Kind: "fire", State: s} }
	gear := func(class item.Class, noun string, s state) item.Item {
		return &item.Gear{Class: class, Noun: noun, State: s}
	}
	lose := func(count int, n item.Notice) item.Event {
		n.N = count
		return &event.Lose{Notice: n, Count: count}
	}
	oil := &lamp.Lamp{Kind: "oil lamp"}
	for _, c := range []struct {
		hero             item.Condition
		event            item.Event
		english, chinese string
	}{
		{"", lose(1, item.Notice{ID: ids.FireBurns, Item: fire(state{Gone: true})}),
			"Your scroll of fire goes up in flames!", "你的火卷轴烧成了灰！"},
		{"", lose(1, item.Notice{ID: ids.FireBurns, Item: fire(state{Count: 1})}),
			"One of your scrolls of fire goes up in flames!", "你有1张火卷轴烧成了灰！"},
		{"", lose(2, item.Notice{ID: ids.FireBurns, Item: fire(state{Count: 3})}),
			"2 of your scrolls of fire go up in flames!", "你有2张火卷轴烧成了灰！"},
		{"", lose(3, item.Notice{ID: ids.FireBurns, Item: fire(state{Count: 3, Gone: true})}),
			"Your scrolls of fire go up in flames!", "你的火卷轴烧成了灰！"},
		{item.Blind, lose(1, item.Notice{ID: ids.FireBurns, Item: fire(state{Gone: true})}),
			"Your scroll goes up in flames!", "你的卷轴烧成了灰！"},
		{item.Hallucinating, lose(1, item.Notice{ID: ids.FireBurns, Item: fire(state{Gone: true})}),
			"Your scroll goes up in flames!", "你的卷轴烧成了灰！"},
		{"", lose(1, item.Notice{ID: ids.FireBurns, Item: fire(state{Count: 2}), Where: item.Floor}),
			"A scroll on the floor burns up.", "地上有1张卷轴烧成了灰。"},
		{"", lose(1, item.Notice{ID: ids.FireBurns, Item: fire(state{Gone: true}), Where: item.MonsterPack, Who: jackal}),
			"The jackal's scroll goes up in flames!", "jackal的卷轴烧成了灰！"},
		{"", &item.Notice{ID: notice.ScrollMonsterReads, Item: fire(state{Count: 2}), Where: item.MonsterPack, Who: jackal},
			"The jackal reads out a scroll of fire!", "jackal念起了一张火卷轴！"},
		{"", &item.Notice{ID: ids.ScrollMonsterReadsHeard, Item: &scroll.Scroll{Kind: "enchant armor"}, Where: item.MonsterPack},
			`A voice chants "ZELGO MER".`, "有个声音念道：“ZELGO MER”。"},
		{"", &item.Notice{ID: notice.Call, Item: &scroll.Scroll{Kind: "blank paper", State: state{Count: 2, Name: "spare"}}},
			"What will you call an unlabeled scroll?", "你想把无标签的卷轴叫作什么？"},
		{"", &item.Notice{ID: notice.LampEmpty, Item: oil}, "This lamp has no oil.", "这盏灯里一滴油也不剩。"},
		{"", &item.Notice{ID: notice.LampFlickers, Item: oil, Where: item.Floor}, "The lamp flickers.", "地上的灯忽闪起来。"},
		{"", &item.Notice{ID: notice.LampOn, Item: &lamp.Lamp{Kind: "brass lantern"}}, "You switch on your lantern.", "你点亮了灯笼。"},
		{item.WearsGloves, &item.Notice{ID: notice.LampSpills, Item: oil},
			"The lamp spills and covers your gloves with oil.", "灯一歪，油泼得你手套上到处都是。"},
		{"", &item.Notice{ID: ids.GearCrumbles, Item: gear(item.Armor, "", state{Slot: item.Boots})},
			"Your boots fall to dust!", "你的靴子碎成了粉末！"},
		{"", &item.Notice{ID: ids.GearEnchanted, N: 1, Item: gear(item.Armor, "pair of gloves", state{})},
			"Your pair of gloves shines silver for a moment.", "你的pair of gloves闪过一道银光。"},
		{"", &item.Notice{ID: ids.GearEnchanted, N: -2, Item: gear(item.Weapon, "", state{Count: 2})},
			"Your weapons shine black for some time.", "你的武器久久地泛着黑光。"},
		{item.Blind, &item.Notice{ID: ids.GearEnchanted, N: 1, Item: gear(item.Weapon, "", state{})}, "", ""},
		{item.Blind, &item.Notice{ID: ids.GearEnchanted, Item: gear(item.Armor, "", state{})},
			"Your armor throbs fiercely.", "你的防具剧烈地震动了一阵。"},
		{item.Deaf, &item.Notice{ID: ids.ScrollLaughter}, "", ""},
		{"", &item.Notice{ID: ids.ScrollDisoriented}, "You reel for a moment.", "你一时晕头转向。"},
		{"", &item.Notice{ID: ids.ScrollDisoriented, Who: item.Who{Monster: true, Noun: "jackal"}},
			"Something reels for a moment.", "某个东西一时晕头转向。"},
		{"", &item.Notice{ID: ids.ScrollAppease, Who: item.Who{Monster: true, Noticed: true, Noun: "Izchak"}},
			"Izchak calms down.", "Izchak消了气。"},
		{"", &item.Notice{ID: ids.ScrollAppease, Who: item.Who{Monster: true, Noticed: true}},
			"The monster calms down.", "怪物消了气。"},
		{"", &item.Notice{ID: notice.MarkerNoSuch, Item: fire(state{}), Word: "{n} 100%s|"},
			`You have never heard of a scroll that goes by "{n} 100%s|".`, "你从没听说过叫“{n} 100%s|”的卷轴。"},
		{"", &item.Notice{ID: ids.ShopFee, N: 1}, "The shopkeeper charges you 1 zorkmid for that use.", "店主向你收取1金币的使用费。"},
		{"", &item.Notice{ID: ids.FireTower, Unnoticed: true}, "", ""},
		{"", &item.Notice{ID: "game.own"}, "", ""},
		{"", &item.Notice{ID: "@who"}, "", ""},
	} {
		s := sceneOf(c.hero)
		s.Memory.Discover(item.Scroll.Of("fire"))
		for i, want := range []string{c.english, c.chinese} {
			if got := languages[i].Text(s, c.event); got != want {
				t.Errorf("%s, hero %q: got %q, want %q", c.event.Note().ID, c.hero, got, want)
			}
		}
	}
}

func TestNothingNeedsToBeThere(t *testing.T) {
	scenes := []*item.Scene{nil, {}, {Rules: sceneOf().Rules}, sceneOf()}
	items := []item.Item{nil, (*lamp.Lamp)(nil), (*item.Gear)(nil), &item.Gear{}, &spellbook.Book{Kind: "no such"}}
	for _, c := range languages {
		for _, s := range scenes {
			for _, e := range []item.Event{nil, (*item.Notice)(nil), (*event.Lose)(nil)} {
				if got := c.Text(s, e); got != "" {
					t.Errorf("%s: %#v gives %q", c.Tag(), e, got)
				}
			}
			if got := c.Noun(s, items[0]) + c.Line(s, items[1]); got != "" {
				t.Errorf("%s: a nil item is %q", c.Tag(), got)
			}
			for _, it := range items {
				for _, id := range allIDs(t) {
					checkSentence(t, c, id, c.Text(s, &item.Notice{ID: id, Item: it, About: item.Book.Of("dig"), Word: "eye"}), false)
				}
			}
		}
	}
}

func TestWordingChangesNothing(t *testing.T) {
	s, book := sceneOf(), spellbook.Book{Kind: "dig"}
	s.Host = item.HostFunc(func(e item.Event) { t.Errorf("sent %s", e.Note().ID) })
	if got := message.English.Line(s, &book); got != "a parchment spellbook" {
		t.Errorf("got %q", got)
	}
	if book != (spellbook.Book{Kind: "dig"}) || !reflect.DeepEqual(s.Memory, &item.Memory{}) {
		t.Errorf("book %+v, memory %+v", book, s.Memory)
	}
}

func TestNoLineHasAHumanPartBuiltIn(t *testing.T) {
	blob := message.Body{
		Hand: "X", Hands: "X", Fingers: "X", Head: "X", Face: "X", Eyes: "X", Nose: "X", Skin: "X", Bones: "X", Feet: "X", Toes: "X",
	}
	for _, id := range allIDs(t) {
		text := message.English.WithBody(blob).Text(nil, &item.Notice{ID: id})
		for part := range strings.FieldsSeq("hand finger head face eye nose skin bone feet toe") {
			if strings.Contains(strings.ToLower(text), "your "+part) {
				t.Errorf("%s: %q", id, text)
			}
		}
	}
}

func BenchmarkText(b *testing.B) {
	s := sceneOf()
	e := &event.Lose{Count: 1, Notice: item.Notice{ID: ids.FireBurns, Item: &scroll.Scroll{Kind: "identify"}}}
	for b.Loop() {
		message.English.Text(s, e)
	}
}
