package message_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// A lamp burns its last oil, and the host prints whatever has words.
func Example() {
	scene := item.NewScene(rng.New(1))
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
	})
	light := lamp.Lamp{Kind: "oil lamp", Fuel: 60}
	if _, err := light.Apply(scene); err != nil {
		log.Fatal(err)
	}
	for range 60 {
		if err := light.Burn(scene, item.InPack(), 1); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// You light your lamp.
	// Your lamp flickers considerably.
	// Your lamp seems about to go out.
	// Your lamp has gone out.
}

// Fire has taken one of a jackal's three potions.
func ExampleCatalogue_Text() {
	scene := item.NewScene(rng.New(1))
	left := &item.Gear{Class: item.Potion, State: item.State{Count: 2}}
	jackal := item.Monster{Noun: "jackal", Is: item.Conditions{item.Seen}}
	e := &event.Lose{Count: 1, Notice: item.Notice{ID: notice.FireBoils, Item: left, Where: item.MonsterPack, Who: jackal.Who()}}
	fmt.Println(message.English.Text(scene, e))
	// Output: One of the jackal's potions boils and bursts!
}

// A book goes by its cover until its kind is discovered.
func ExampleCatalogue_Noun() {
	scene := item.NewScene(rng.New(1))
	book := &spellbook.Book{Kind: "dig"}
	fmt.Println(message.English.Noun(scene, book), message.Chinese.Noun(scene, book))
	scene.Memory.Discover(book.Type())
	fmt.Println(message.English.Noun(scene, book), message.Chinese.Noun(scene, book))
	// Output:
	// parchment spellbook 羊皮纸魔法书
	// spellbook of dig 挖掘魔法书
}

func ExampleCatalogue_Line() {
	scene := item.NewScene(rng.New(1))
	light := &lamp.Lamp{Kind: "magic lamp", Lit: true}
	light.Beatitude, light.Known.Beatitude = item.Blessed, true
	scene.Memory.Call(light.Type(), "{wish} 100%")
	fmt.Println(message.English.Line(scene, light))
	fmt.Println(message.Chinese.Line(scene, light))
	// Output:
	// a blessed lamp called {wish} 100% (lit)
	// 一盏受祝福的称作“{wish} 100%”的灯（已点亮）
}

// A shop's shelf, in Chinese.
func ExampleCatalogue_Format() {
	line := name.Line{Letter: 'a', Count: 2, Class: item.Scroll, Form: name.Labeled, Look: "KIRJE"}
	line.Quote(nil, 80)
	fmt.Println(message.Chinese.Format(nil, line))
	// Output: a - 2张标有“KIRJE”的卷轴（待售，160金币）
}

// A game rewords one line, gives words to a silent event, and names its own spell.
func ExampleCatalogue_With() {
	ours, err := message.Chinese.With(message.Lines{
		notice.LampOn: "{@yours}亮了。",
		notice.Damage: "{@who}失去了{n}点生命。",
		"book/frost":  "寒霜",
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ours.Text(nil, &item.Notice{ID: notice.LampOn, Item: &lamp.Lamp{Kind: "oil lamp"}}))
	fmt.Println(ours.Text(nil, &item.Notice{ID: notice.Damage, N: 3}))
	fmt.Println(ours.Kind(item.Book.Of("frost")))

	_, err = message.English.With(message.Lines{notice.LampOn: "You light {about}."})
	fmt.Println(err)
	// Output:
	// 你的灯亮了。
	// 你失去了3点生命。
	// 寒霜
	// bad line "lamp.on": this event has no {about}
}

// The hero has been turned into a wolf.
func ExampleCatalogue_WithBody() {
	wolf := message.Body{Hand: "paw", Hands: "paws", Fingers: "claws", Nose: "snout"}
	e := &item.Notice{ID: notice.FireInHandBurns}
	fmt.Println(message.English.WithBody(wolf).Text(nil, e))
	fmt.Println(message.Chinese.WithBody(wolf).Text(nil, e))
	// Output:
	// The scroll catches fire and you burn your paws.
	// 卷轴着了火，烫伤了你的爪子。
}

// A translation that has only begun can already be played.
func ExampleNew() {
	lines, err := message.Parse(`
		# Les lampes
		lamp.on = Vous allumez votre {thing}.
		noun/lamp = lampe
	`)
	if err != nil {
		log.Fatal(err)
	}
	french, err := message.New("fr", lines, message.English)
	if err != nil {
		log.Fatal(err)
	}
	light := &lamp.Lamp{Kind: "oil lamp"}
	fmt.Println(french.Text(nil, &item.Notice{ID: notice.LampOn, Item: light}))
	fmt.Println(french.Text(nil, &item.Notice{ID: notice.LampOff, Item: light}))

	_, err = message.New("fr", lines, nil)
	fmt.Println("incomplete:", errors.Is(err, message.ErrMissing))
	// Output:
	// Vous allumez votre lampe.
	// You put out your lampe.
	// incomplete: true
}

func ExampleLookup() {
	catalogue, err := message.Lookup("zh_cn")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(catalogue.Tag(), catalogue.School(item.Divination))

	_, err = message.Lookup("tlh")
	fmt.Println(err)
	// Output:
	// zh-CN 预测
	// unknown language "tlh": choose from en, zh-CN
}

// A game has runes in place of scrolls, and its player wishes for some.
func ExampleCatalogue_ParseWish() {
	runes, err := message.English.With(message.Lines{"noun/scroll": "rune"})
	if err != nil {
		log.Fatal(err)
	}
	wish, err := runes.ParseWish(item.NewScene(rng.New(1)), "2 runes of fire")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(wish.Count, wish.Class, wish.Kind)
	// Output: 2 scroll fire
}

// A translator has misspelt the name of a spell.
func ExampleCatalogue_Check() {
	french, err := message.New("fr", message.Lines{"book/force blot": "trait de force"}, message.English)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(french.Check(item.NewScene(rng.New(1)).Rules))
	// Output: bad line "book/force blot": the ruleset has no book "force blot"
}
