package docs_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func sceneWithInsightAndTorches() *item.Scene {
	scene := item.NewScene(rng.New(1))
	scene.Rules.Scrolls.Rows = append(scene.Rules.Scrolls.Rows, rules.ScrollRow{Row: rules.Row{Kind: "insight"}, Effect: rules.EffectCustom, Ink: 8})
	scene.Rules.Lamps.Rows = append(scene.Rules.Lamps.Rows, rules.LampRow{Row: rules.Row{Kind: "torch"}, Power: rules.PowerOil})
	scene.Memory.Discover(item.Scroll.Of("insight"))
	return scene
}

func TestARuneIsWishedForWrittenAndRead(t *testing.T) {
	words, err := message.English.With(message.Lines{
		"noun/scroll":           "rune",
		"book.learned/*":        "The spell of {about} is yours.",
		"scroll.custom:insight": "{confused?Fog|Light} fills your {head}.",
		"game.door":             "{@Who} open{@does} the door.",
	})
	if err != nil {
		t.Fatal(err)
	}
	scene := sceneWithInsightAndTorches()
	wish, err := words.ParseWish(scene, "2 runes of insight")
	if err != nil || wish.Kind != "insight" || wish.Count != 2 {
		t.Errorf("wish is %+v, error is %v", wish, err)
	}
	var log []string
	scene.Host = item.HostFunc(func(e item.Event) {
		log = append(log, words.Text(scene, e))
		if prompt, ok := e.(*event.Text); ok {
			words.Answer(scene, prompt, "rune of insight")
		}
	})
	blank := scroll.Scroll{Kind: "blank paper"}
	result, err := blank.Write(scene, &marker.Marker{Charges: 50})
	made, ok := result.Made.(*scroll.Scroll)
	if err != nil || !ok {
		t.Fatalf("result is %+v, error is %v", result, err)
	}
	if _, err := made.Read(scene); err != nil {
		t.Fatal(err)
	}
	scene.Host.Handle(&item.Notice{ID: "game.door"})
	for _, want := range []string{"As you read the rune, it disappears.", "Light fills your head.", "You open the door."} {
		if !slices.Contains(log, want) {
			t.Errorf("%q is not in %q", want, log)
		}
	}
}

func TestATorchIsLitInFrench(t *testing.T) {
	lines, err := message.Parse(`
		noun/scroll [feminine] = rune
		noun/spellbook = grimoire
		lamp/torch [feminine] = torche
		@le = {thing.feminine?la|le} {thing}
		lamp.on = Vous allumez {@le}.
		scroll.read/* = Vous lisez {@le}.
	`)
	if err != nil {
		t.Fatal(err)
	}
	french, err := message.New("fr", lines, message.English)
	if err != nil {
		t.Fatal(err)
	}
	scene := sceneWithInsightAndTorches()
	if err := french.Check(scene.Rules, "jackal", "cloak"); err != nil {
		t.Error(err)
	}
	var log []string
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := french.Text(scene, e); text != "" {
			log = append(log, text)
		}
	})
	torch := lamp.Lamp{Kind: "torch", Fuel: 100}
	for range 2 {
		if _, err := torch.Apply(scene); err != nil {
			t.Fatal(err)
		}
	}
	if want := []string{"Vous allumez la torche.", "You put out your torche."}; !slices.Equal(log, want) {
		t.Errorf("got %q, want %q", log, want)
	}
}

func TestRussianCountsItsScrolls(t *testing.T) {
	russian, err := message.New("ru", message.Lines{
		"noun/scroll [few: свитка, many: свитков, dative: свитку, dative.other: свиткам]": "свиток",

		"@line":    "{count} {things}, к {count} {things.dative}",
		"shop.fee": "С вас {n} {n.one?монета|{n.few?монеты|монет}}.",
	}, message.English)
	if err != nil {
		t.Fatal(err)
	}
	for count, want := range map[int]string{
		1: "1 свиток, к 1 свитку", 2: "2 свитка, к 2 свиткам", 5: "5 свитков, к 5 свиткам", 21: "21 свиток, к 21 свитку",
	} {
		if got := russian.Line(nil, &scroll.Scroll{State: item.State{Count: count}}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
