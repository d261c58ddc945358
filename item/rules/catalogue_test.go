package rules_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

func TestCataloguesHaveTheirGamesTotals(t *testing.T) {
	type totals struct{ kinds, frequency, price, weight int }
	want := map[string][2]totals{
		"nethack-5.0.0": {{44, 1000, 23120, 2160}, {23, 1000, 3150, 115}},
		"nethack-3.6.7": {{43, 1000, 22620, 2070}, {23, 1000, 3150, 115}},
		"nethack-3.6.0": {{43, 1000, 22620, 2070}, {23, 1000, 3150, 115}},
		"nethack-3.4.3": {{42, 1000, 22600, 2070}, {23, 1000, 3150, 115}},
		"slashem":       {{58, 1000, 28800, 2870}, {23, 1000, 3150, 115}},
		"grunthack":     {{51, 1000, 25400, 2520}, {23, 1000, 3200, 115}},
		"sporkhack":     {{45, 1000, 23800, 2220}, {22, 1000, 3150, 110}},
		"unnethack":     {{42, 1000, 22800, 2070}, {23, 1000, 3150, 115}},
		"acehack":       {{42, 1000, 22600, 2070}, {23, 1000, 3150, 115}},
		"nethack4":      {{42, 1000, 22600, 2070}, {22, 1000, 3150, 110}},
		"dynahack":      {{42, 1000, 22600, 2070}, {22, 1000, 3150, 110}},
		"dnethack":      {{52, 1000, 38400, 2540}, {29, 1000, 7260, 190}},
		"fiqhack":       {{45, 1000, 24300, 2055}, {23, 1000, 3350, 115}},
		"xnethack":      {{43, 906, 22120, 1895}, {24, 1015, 3350, 120}},
		"evilhack":      {{64, 1015, 29420, 2850}, {25, 1028, 8450, 125}},
	}
	for _, r := range games(t) {
		var got [2]totals
		for i, class := range []rules.Class{rules.Book, rules.Scroll} {
			for _, row := range r.Rows(class) {
				got[i] = totals{got[i].kinds + 1, got[i].frequency + row.Frequency, got[i].price + row.Price, got[i].weight + row.Weight}
			}
		}
		if got != want[r.Name] {
			t.Errorf("%s: books and scrolls have %v, want %v", r.Name, got, want[r.Name])
		}
	}
}

func TestFindGivesTheRowsOfEveryClass(t *testing.T) {
	for _, r := range games(t) {
		for _, class := range []rules.Class{rules.Book, rules.Scroll, rules.Lamp, rules.Marker, item.Potion} {
			for _, row := range r.Rows(class) {
				if r.Find(class.Of(row.Kind)) != row {
					t.Errorf("%s: %s %s is not found", r.Name, class, row.Kind)
				}
			}
			if r.Find(class.Of("turnip")) != nil {
				t.Errorf("%s has a %s of turnip", r.Name, class)
			}
		}
	}
}

func TestLampsAndMarkersHaveTheirFacesOfTheToolDie(t *testing.T) {
	// The first faces of the lantern, the oil lamp, the magic lamp and the marker, then the sides.
	for name, want := range map[string][]int{
		"nethack-5.0.0": {340, 370, 415, 795, 1000},
		"xnethack":      {340, 370, 415, 795, 1000},
		"evilhack":      {343, 373, 418, 995},
		"dnethack":      {335, 355, 385, 805, 1000},
		"fiqhack":       {335, 365, 410, 795, 1000},
	} {
		r, _ := rules.Named(name)
		var got []int
		face := 0
		for _, share := range r.Loot.Tools {
			for _, row := range r.Rows(share.Class) {
				if share.ByFrequency && row.Frequency > 0 {
					got, face = append(got, face), face+row.Frequency
				}
			}
			face += share.Weight
		}
		if got = append(got, face); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestReadingTimeGrowsWithLevel(t *testing.T) {
	books := &rules.NetHack500().Books
	for kind, want := range map[rules.Kind]int{"force bolt": 2, "magic missile": 2, "fireball": 12, "dig": 30, "finger of death": 80} {
		if got := books.ReadingTime(books.Find(kind)); got != want {
			t.Errorf("%s takes %d, want %d", kind, got, want)
		}
	}
	books = &rules.XNetHack().Books
	if got := books.ReadingTime(books.Find("finger of death")); got != 70 {
		t.Errorf("xNetHack's finger of death takes %d, want 70", got)
	}
	if got := books.ReadingTime(books.Find("Book of the Dead")); got != 0 {
		t.Errorf("xNetHack's Book of the Dead takes %d, want 0", got)
	}
}

func TestSpellsImproveAtTheirSkill(t *testing.T) {
	books := &rules.NetHack500().Books
	for _, want := range []struct {
		kind rules.Kind
		rank int
	}{
		{"fireball", 2}, {"identify", 2}, {"levitation", 2},
		{"healing", 2}, {"clairvoyance", 2}, {"protection", 3},
		{"jumping", 1}, {"dig", 0},
	} {
		if row := books.Find(want.kind); row.ImprovesAt.Rank() != want.rank {
			t.Errorf("%s improves at %q", want.kind, row.ImprovesAt)
		}
	}
}
