package name_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
)

// awkwardWords are words that the parser has a use of its own for, and some whose article is not the obvious one.
var awkwardWords = strings.Fields(`burnt holy unholy blessed cursed greased lit burning empty blank very rusty fixed
	invisible magical silver called named shot fire light of the red unicorn hourglass x-ray 7 (greater) [old] Ébène`)

// drawOwnName draws one to three awkward words.
func drawOwnName(t *rapid.T) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(awkwardWords), 1, 3).Draw(t, "words"), " ")
}

// drawOwnLine adds a home-made kind or look to a ruleset, and returns a plain line that shows it.
func drawOwnLine(t *rapid.T, r *rules.Ruleset) name.Line {
	own := drawOwnName(t)
	kind, look := item.Kind(own), rules.Look(own)
	switch oneOf(t, "what", "scroll", "label", "book", "cover", "lamp", "lamp's look") {
	case "scroll":
		r.Scrolls.Rows = append(r.Scrolls.Rows, rules.ScrollRow{Row: rules.Row{Kind: kind}})
		return name.Line{Class: item.Scroll, Form: name.OfKind, Kind: kind, Count: oneOf(t, "count", 1, 3)}
	case "label":
		r.Scrolls.Labels = append(r.Scrolls.Labels, look)
		return name.Line{Class: item.Scroll, Form: name.Labeled, Look: look, Count: oneOf(t, "count", 1, 3)}
	case "book":
		r.Books.Rows = append(r.Books.Rows, rules.BookRow{Row: rules.Row{Kind: kind}, School: item.Attack, Level: 1, Delay: 1})
		return name.Line{Class: item.Book, Form: name.OfKind, Kind: kind, Count: 1}
	case "cover":
		r.Books.Covers = append(r.Books.Covers, rules.Cover{Look: look})
		return name.Line{Class: item.Book, Form: name.Described, Look: look, Count: 1}
	case "lamp":
		r.Lamps.Rows = append(r.Lamps.Rows, rules.LampRow{Row: rules.Row{Kind: kind + " lamp"}, Power: rules.PowerOil})
		return name.Line{Class: item.Lamp, Form: name.ByKind, Kind: kind + " lamp", Count: 1}
	}
	r.Lamps.Rows = append(r.Lamps.Rows, rules.LampRow{Row: rules.Row{Kind: "torch", Look: look + " jar"}, Power: rules.PowerOil})
	return name.Line{Class: item.Lamp, Form: name.Described, Look: look + " jar", Count: 1}
}

func TestHomeMadeNamesSurviveFormatAndParse(t *testing.T) {
	base := rules.NetHack500()
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			r := base.Clone()
			line := drawOwnLine(t, r)
			if line.HasBeatitude = rapid.Bool().Draw(t, "beatitude"); line.HasBeatitude {
				line.Beatitude = oneOf(t, "which", item.Uncursed, item.Blessed, item.Cursed)
			}
			line.Letter, line.Greased = oneOf(t, "letter", 0, 'f'), rapid.Bool().Draw(t, "greased")
			line.Name, line.Slot = oneOf(t, "name", "", "Bob"), oneOf(t, "slot", "", item.Wielded)
			line.Price = oneOf(t, "price", name.Price{}, name.Price{Tag: name.Unpaid, Amount: 30})
			if got := mustParse(t, r, line.Format(r)); got != line {
				t.Fatalf("%q\n got %+v\nwant %+v", line.Format(r), got, line)
			}
		}
	})
}

func TestHomeMadeNamesThatSoundLikeOtherWords(t *testing.T) {
	r := rules.NetHack500()
	r.Books.Rows = append(r.Books.Rows, rules.BookRow{Row: rules.Row{Kind: "called shot"}, School: item.Attack, Level: 1, Delay: 1})
	for _, cover := range []rules.Look{"burnt", "holy", "unicorn hide", "hourglass"} {
		r.Books.Covers = append(r.Books.Covers, rules.Cover{Look: cover})
	}
	for text, line := range map[string]name.Line{
		"a burnt spellbook":                  {Form: name.Described, Look: "burnt"},
		"a cursed holy spellbook":            {Form: name.Described, Look: "holy", Beatitude: item.Cursed, HasBeatitude: true},
		"a unicorn hide spellbook":           {Form: name.Described, Look: "unicorn hide"},
		"an hourglass spellbook":             {Form: name.Described, Look: "hourglass"},
		"a spellbook of called shot":         {Form: name.OfKind, Kind: "called shot"},
		"a spellbook of called shot named x": {Form: name.OfKind, Kind: "called shot", Name: "x"},
		"a spellbook called shot":            {Form: name.Called, Called: "shot"},
	} {
		line.Class, line.Count = item.Book, 1
		if got := mustParse(t, r, text); line.Format(r) != text || got != line {
			t.Errorf("%q is written as %q and read as %+v", text, line.Format(r), got)
		}
	}
}
