package spellbook_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func cursedBook(kind item.Kind) *spellbook.Book {
	return &spellbook.Book{Kind: kind, State: item.State{Beatitude: item.Cursed}}
}

func TestABooksTeleportIsLikeAnyOther(t *testing.T) {
	for name, c := range map[string]struct {
		is    item.Conditions
		place item.Features
		draws []int
		want  []notice.ID
	}{
		"plain":   {nil, nil, []int{0, 1}, []notice.ID{notice.Teleport}},
		"barred":  {nil, item.Features{item.NoTeleport}, []int{0, 1}, []notice.ID{ids.ScrollBarred}},
		"amulet":  {item.Conditions{item.HasAmulet}, nil, []int{0, 0, 1}, []notice.ID{ids.ScrollDisoriented}},
		"control": {item.Conditions{item.TeleportControl}, nil, []int{0, 1}, []notice.ID{notice.AskDestination, ids.ScrollTeleportTo}},
		"stunned": {item.Conditions{item.TeleportControl, item.Stunned}, nil, []int{0, 1}, []notice.ID{notice.Teleport}},
	} {
		t.Run(name, func(t *testing.T) {
			g := trial.New(t, rules.NetHack343(), c.draws...)
			g.Hero.Is, g.Place.Is = c.is, c.place
			g.Reply = trial.On(func(e *event.PickPoint) { e.Point = &item.Point{X: 4} })
			if _, err := cursedBook(spellbook.ForceBolt).Read(g.Scene); err != nil {
				t.Fatal(err)
			}
			g.Expect(t, slices.Concat([]notice.ID{notice.Literate, notice.BookBackfireTeleport}, c.want, []notice.ID{notice.Paralyze})...)
		})
	}
}

func TestABookBackfiresOnlyInTheWaysListed(t *testing.T) {
	for changes, want := range map[string][]notice.ID{
		`{"remove": ["gold", "teleport", "aggravate", "poison"]}`: {notice.BookBackfireBlind, ids.BookBackfireConfuse, ids.BookBackfireExplode},
		`["None"]`: {ids.BookBaffled},
	} {
		r, err := rules.Parse([]byte(`{"base": "nethack-3.4.3", "books": {"backfires": ` + changes + `}}`))
		if err != nil {
			t.Fatal(err)
		}
		scene := item.NewScene(rng.New(1))
		scene.Rules = r
		var seen rules.Set[notice.ID]
		for range 100 {
			result, err := cursedBook(spellbook.Cancellation).Read(scene)
			if err != nil {
				t.Fatal(err)
			}
			seen.Add(result.Outcome)
		}
		if slices.Sort(seen); !slices.Equal(seen, want) {
			t.Errorf("%s gives %v", changes, seen)
		}
	}
}

func TestLastingSpellsNeverFade(t *testing.T) {
	r := rules.NetHack500()
	r.Books.LastingSpells = true
	g := trial.New(t, r)
	g.Memory.Spells = []item.Spell{{Kind: spellbook.Light, Turns: 50}}
	err := spellbook.Age(g.Scene, 1_000_000)
	if low := must(spell.Menu(g.Scene))[0].Retention.Low; err != nil || low != 100 || g.Memory.Spells[0].Turns != 50 {
		t.Errorf("%d%% of %+v: %v", low, g.Memory.Spells, err)
	}
}

func TestBooksHaveTheRulesetsOddsOfBeatitude(t *testing.T) {
	r := rules.NetHack500()
	r.Books.Beatitudes = rules.Beatitudes{Cursed: 1, Uncursed: 2, Blessed: 1}
	g := trial.New(t, r, 0, 1, 2, 3)
	for _, want := range []item.Beatitude{item.Cursed, item.Uncursed, item.Uncursed, item.Blessed} {
		if b, err := spellbook.New(g.Scene, spellbook.Light); err != nil || b.Beatitude != want {
			t.Errorf("%s, want %s: %v", b.Beatitude, want, err)
		}
	}
	r.Books.Beatitudes = rules.Beatitudes{Uncursed: 1}
	if b, err := spellbook.New(g.Scene, spellbook.Light); err != nil || b.Beatitude != item.Uncursed || r.HasBeatitudes(item.Book) {
		t.Errorf("without beatitudes: %s, %v", b.Beatitude, err)
	}
}
