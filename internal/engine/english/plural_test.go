package english_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
)

func TestAStackOfGearIsPlural(t *testing.T) {
	for noun, want := range map[string]string{
		"arrow": "arrows", "torch": "torches", "ruby": "rubies", "key": "keys", "knife": "knives", "glass": "glasses",
		"potion of healing": "potions of healing", "gem called list of fakes": "gems called list of fakes",
		"boots": "boots", "shuriken": "shuriken", "ya": "ya", "papaya": "papayas",
		"worm tooth": "worm teeth", "eucalyptus leaf": "eucalyptus leaves", "quarterstaff": "quarterstaves", "crysknife": "crysknives",
		"loaf of bread": "loaves of bread", "Rabbit's Foot": "Rabbit's Feet", "talisman": "talismans", "gingerbread man": "gingerbread men",
		"box": "boxes", "ox": "oxen", "blouse": "blouses", "false teeth": "false teeth", "letter from home": "letters from home",
	} {
		if got := message.English.Noun(nil, &item.Gear{Noun: noun, State: item.State{Count: 2}}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
