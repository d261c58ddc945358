package rules_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

func games(t testing.TB) []*rules.Ruleset {
	t.Helper()
	var all []*rules.Ruleset
	for _, name := range rules.Names() {
		r, err := rules.Named(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, r)
	}
	return all
}

func TestEveryGameIsValid(t *testing.T) {
	for _, r := range games(t) {
		if err := r.Validate(); err != nil {
			t.Errorf("%s: %v", r.Name, err)
		}
	}
}

func wantRefusal(t *testing.T, err error, text string) {
	t.Helper()
	if !errors.Is(err, rules.ErrInvalidRuleset) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v\nwant an invalid ruleset with %s", err, text)
	}
}

func TestValidateNamesWhatMakesNoSense(t *testing.T) {
	type ruleset = *rules.Ruleset
	for want, spoil := range map[string]func(ruleset){
		`books.rows["Dig"]: it is a duplicate`:        func(r ruleset) { r.Books.Find("knock").Kind = "Dig" },
		`scrolls.rows["fire"]: it is a duplicate`:     func(r ruleset) { r.Scrolls.Find("earth").Kind = "fire" },
		`lamps.rows[0]: it has no name`:               func(r ruleset) { r.Lamps.Rows[0].Kind = "" },
		`scrolls.labels["zelgo  mer"]: it is a dup`:   func(r ruleset) { r.Scrolls.Labels[5] = "zelgo  mer" },
		`books.rows["dig"].look: "vellum" is a dup`:   func(r ruleset) { r.Books.Find("dig").Look = "vellum" },
		`scrolls.rows["fire"].frequency: -1`:          func(r ruleset) { r.Scrolls.Find("fire").Frequency = -1 },
		`books.rows["dig"].weight: -5`:                func(r ruleset) { r.Books.Find("dig").Weight = -5 },
		`books.rows["dig"].frequency: 2147483647`:     func(r ruleset) { r.Books.Find("dig").Frequency = math.MaxInt32 },
		`scrolls.rows["fire"].price: 20000`:           func(r ruleset) { r.Scrolls.Find("fire").Price = 20000 },
		`["chain lightning"]: too few appearances`:    func(r ruleset) { r.Books.Covers = r.Books.Covers[1:] },
		`books.rows["dig"].level: 0`:                  func(r ruleset) { r.Books.Find("dig").Level = 0 },
		`books.rows["dig"].level: 8`:                  func(r ruleset) { r.Books.Find("dig").Level = 8 },
		`books.rows["dig"].school: a spell needs`:     func(r ruleset) { r.Books.Find("dig").School = "" },
		`books.rows["dig"].school: "mater"`:           func(r ruleset) { r.Books.Find("dig").School = "mater" },
		`books.rows["novel"].school: only a spell`:    func(r ruleset) { r.Books.Find("novel").School = rules.Attack },
		`books.rows["dig"].related: it is not`:        func(r ruleset) { r.Books.Find("dig").Related = "novel" },
		`books.rows["dig"].letter: it is not`:         func(r ruleset) { r.Books.Find("dig").Letter = "ab" },
		`["magic missile"].letter: another spell`:     func(r ruleset) { r.Books.Rows[0].Letter, r.Books.Rows[1].Letter = "a", "a" },
		`books.rows["dig"].traits: "dull"`:            func(r ruleset) { r.Books.Find("dig").Traits.Add(rules.Dull) },
		`books.covers["parchment"].traits: "shiny"`:   func(r ruleset) { r.Books.Covers[0].Traits.Add("shiny") },
		`roles["monk"].traits: "magical"`:             func(r ruleset) { r.Role(rules.Monk).Traits.Add(rules.Magical) },
		`roles["monk"].schools["judo"]`:               func(r ruleset) { r.Role(rules.Monk).Schools.Add("judo") },
		`books.wear: "rots"`:                          func(r ruleset) { r.Books.Wear = "rots" },
		`scrolls.rows["fire"].effect: "frost"`:        func(r ruleset) { r.Scrolls.Find("fire").Effect = "frost" },
		`quirks: unknown quirk "odd"`:                 func(r ruleset) { r.Quirks.Add("odd") },
		`books.blindTurns.base: 0`:                    func(r ruleset) { r.Books.BlindTurns.Base = 0 },
		`books.memoryCap: it is less`:                 func(r ruleset) { r.Books.MemoryCap = 5 },
		`lamps.radius: 5000`:                          func(r ruleset) { r.Lamps.Radius = 5000 },
		`fire.aimedFactor: 101`:                       func(r ruleset) { r.Fire.AimedFactor = 101 },
		`writing.scribeRange: 0`:                      func(r ruleset) { r.Writing.ScribeRange = 0 },
		`books.novels: 1001 rows`:                     func(r ruleset) { r.Books.Novels = make([]string, 1001) },
		`name: a name of 201 bytes`:                   func(r ruleset) { r.Name = strings.Repeat("x", 201) },
		`.kind: "dig\n" has unprintable`:              func(r ruleset) { r.Books.Find("dig").Kind = "dig\n" },
		`lamps.rows: no lamp has the power "oil"`:     func(r ruleset) { r.Lamps.Find("oil lamp").Power = rules.PowerBattery },
		`loot.shops["health"].stock[1]: unknown kind`: func(r ruleset) { r.Scrolls.Find("food detection").Kind = "snacks" },
		`roles["wizard"].kit[3].items[0]: unknown`:    func(r ruleset) { r.Books.Find("force bolt").Kind = "shove" },
		`loot.giftsEndAt: unknown kind`:               func(r ruleset) { r.Loot.GiftsEndAt = "juggling" },
		`giftsEndAt: no book up to "dig"`:             func(r ruleset) { r.Loot.GiftsEndAt, r.Books.Rows[0].Frequency = "dig", 0 },
		`loot.tools[0].class: it leads back`:          func(r ruleset) { r.Loot.Tools[0].Class = item.Tool },
		`loot.tools[1]: "brass lantern" has no class`: func(r ruleset) { r.Loot.Tools[1] = rules.Share{Kind: "brass lantern"} },
		`["dungeon"].shares[0].class: it leads back`:  func(r ruleset) { r.Loot.Regions[0].Shares[0].Class = "" },
		`loot.shops["general"].stock: no share`:       func(r ruleset) { r.Loot.Shops[0].Stock[0].Weight = 0 },
		`loot.regions: there is no "dungeon"`:         func(r ruleset) { r.Loot.Regions = r.Loot.Regions[1:] },
		`roles["monk"].kit[1].die: it is not`:         func(r ruleset) { r.Role(rules.Monk).Kit[1].Die = 100 },
		`roles["monk"].kit[1].items: there are none`:  func(r ruleset) { r.Role(rules.Monk).Kit[1].Items = nil },
		`roles["priest"].kit[0]: no book can fill it`: func(r ruleset) { r.Role(rules.Priest).Schools = nil },
		`roles["priest"].kit[1]: no book can fill it`: func(r ruleset) {
			for _, kind := range r.Starters(rules.Priest, rules.Book) {
				if kind != "healing" {
					r.Books.Find(kind).Frequency = 0
				}
			}
		},
		`.kit[0]: no book can fill it`: func(r ruleset) {
			for _, kind := range r.Starters(rules.Priest, rules.Book) {
				r.Books.Find(kind).Level = 2
			}
		},
		`roles["monk"].kit[0]: no scroll can fill it`: func(r ruleset) {
			for _, row := range r.Rows(rules.Scroll) {
				row.Traits.Add(rules.NotInKits)
			}
		},
	} {
		r := rules.NetHack500()
		spoil(r)
		wantRefusal(t, r.Validate(), want)
	}
	wantRefusal(t, (*rules.Ruleset)(nil).Validate(), "nil")
	wantRefusal(t, new(rules.Ruleset).Validate(), "books.refresh")
}

func TestAGameMayHaveASchoolOfItsOwn(t *testing.T) {
	r := rules.NetHack500()
	r.Books.Find("drain life").School = "necromancy"
	r.Role(rules.Wizard).Schools.Add("necromancy")
	if err := r.Validate(); err != nil {
		t.Error(err)
	}
}
