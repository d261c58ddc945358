package scroll_test

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// A tale is one reading, and what must come of it.
type tale struct {
	name  string
	power item.Beatitude
	is    item.Conditions
	place item.Features
	draws []int

	setup func(*trial.Game, *scroll.Scroll)
	reply func(item.Event)

	// want is the transcript, without exercise and the opening that all readings share.
	want string
	kept bool // no scroll is spent
}

var (
	confused      = item.Conditions{item.Confused}
	hallucinating = item.Conditions{item.Hallucinating}
)

// play reads one of two scrolls of a kind for each tale.
func play(t *testing.T, r *rules.Ruleset, kind item.Kind, tales []tale) {
	t.Helper()
	for _, c := range tales {
		t.Run(c.name, func(t *testing.T) {
			g := trial.New(t, r, c.draws...)
			g.Hero.Is, g.Place.Is, g.Reply = c.is, c.place, c.reply
			stack := &scroll.Scroll{Kind: kind, State: item.State{Beatitude: c.power, Count: 2}}
			if c.setup != nil {
				c.setup(g, stack)
			}
			read(t, g, stack)
			g.ExpectTranscript(t, c.want, notice.Literate, notice.ScrollRead, ids.ScrollReadStays, ids.ScrollConfused, ids.Exercise)
			if kept := stack.Quantity() == 2; kept != c.kept {
				t.Errorf("%d of 2 scrolls are left", stack.Quantity())
			}
		})
	}
}

func read(t rapid.TB, g *trial.Game, stack *scroll.Scroll) item.Result {
	t.Helper()
	result, err := stack.Read(g.Scene)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func carrying(pack ...item.Item) func(*trial.Game, *scroll.Scroll) {
	return func(g *trial.Game, _ *scroll.Scroll) { g.Carried = pack }
}

func TestAHeroWithoutWitsReadsOnlyMail(t *testing.T) {
	wits := func(n int) func(*trial.Game, *scroll.Scroll) {
		return func(g *trial.Game, _ *scroll.Scroll) { g.Hero.Int = n }
	}
	play(t, rules.EvilHack(), scroll.Punishment, []tale{
		{name: "5", setup: wits(5), draws: []int{1}, want: "book.too-dim", kept: true},
		{name: "6", setup: wits(6), power: item.Blessed, want: "scroll.guilty; discover"},
	})
	play(t, rules.EvilHack(), scroll.Mail, []tale{{name: "mail", setup: wits(5), want: "scroll.mail; discover"}})

	g := trial.New(t, rules.EvilHack(), 0)
	g.Hero.Int = 3
	if got := read(t, g, &scroll.Scroll{Kind: scroll.BlankPaper}); got != (item.Result{Outcome: ids.BookTooDim}) {
		t.Errorf("blank paper gives %+v, want a refusal that takes no time", got)
	}
}

func TestAnyScrollConfoundsACaveman(t *testing.T) {
	const confounds = "book.confounds; confuse Status=confused Turns=10; "
	caveman := func(g *trial.Game, _ *scroll.Scroll) { g.Hero.Role = item.Caveman }
	play(t, rules.UnNetHack(), scroll.Punishment, []tale{
		{name: "reads as confused", setup: caveman, draws: []int{9}, want: confounds + "scroll.guilty; discover"},
		{
			name: "needs no sight", setup: caveman, is: item.Conditions{item.Blind}, draws: []int{9},
			want: confounds + "scroll.read/pronounce; scroll.guilty; discover",
		},
	})
	play(t, rules.UnNetHack(), scroll.BlankPaper, []tale{
		{name: "blank", setup: caveman, draws: []int{9}, want: confounds + "scroll.blank; discover", kept: true},
	})
	play(t, rules.SporkHack(), scroll.Punishment, []tale{
		{name: "not in SporkHack", setup: caveman, want: "scroll.punish Status=punished; discover"},
	})
}

func TestGarbledWordsUnbindPaimon(t *testing.T) {
	const guilty = "scroll.guilty; discover"
	garbling := item.Conditions{item.Paimon, item.Confused}
	play(t, rules.DNetHack(), scroll.Punishment, []tale{
		{name: "confused", is: garbling, want: "scroll.unbind Status=paimon; " + guilty},
		{name: "hallucinating too", is: item.Conditions{item.Paimon, item.Confused, item.Hallucinating}, want: guilty},
		{name: "clear-headed", is: item.Conditions{item.Paimon}, power: item.Blessed, want: guilty},
	})
	play(t, rules.NetHack343(), scroll.Punishment, []tale{{name: "not in NetHack", is: garbling, want: guilty}})
}

func TestScrollsTrainTheirSchool(t *testing.T) {
	const laughter = "scroll.laughter; call; book.practice Stat=practice "
	r := rules.SlashEM()
	play(t, r, scroll.ScareMonster, []tale{
		{name: "uncursed", want: laughter + "By=1 School=enchantment"},
		{name: "blessed", power: item.Blessed, want: laughter + "By=2 School=enchantment"},
	})
	play(t, r, scroll.MagicMapping, []tale{
		{name: "after the discovery", want: "scroll.map What=map; discover; book.practice Stat=practice By=1 School=divination"},
	})
	play(t, r, scroll.GoldDetection, []tale{{name: "not after a feeling", want: "scroll.feeling/poor; call"}})
	play(t, r, scroll.Fire, []tale{{name: "not fire", is: confused, want: "discover; fire.in-hand/burns; damage HP=1 Type=fire"}})
	play(t, r, scroll.Identify, []tale{{name: "not identify", is: confused, draws: []int{1}, want: "scroll.announce; discover"}})
	play(t, r, scroll.Punishment, []tale{{name: "no school", power: item.Blessed, want: "scroll.guilty; discover"}})
}

func TestAHomeMadeScrollIsTheGamesToCarryOut(t *testing.T) {
	house := rules.NetHack500()
	house.Scrolls.Rows = append(house.Scrolls.Rows, rules.ScrollRow{Row: rules.Row{Kind: "frost", Frequency: 10}})
	play(t, house, "frost", []tale{
		{name: "unclear", want: "scroll.custom; call"},
		{name: "obvious", reply: trial.On(func(e *event.Special) { e.Obvious = true }), want: "scroll.custom Obvious=true; discover"},
	})
	// The last of the 1010 draws is the new row's; then it is neither blessed nor cursed.
	if made, err := scroll.Random(trial.New(t, house, 1009, 1).Scene); err != nil || made.Kind != "frost" {
		t.Errorf("the last draw makes %+v, %v", made, err)
	}
}

// anyReading draws a game, and a stack of any kind that is in the hero's pack.
func anyReading(t *rapid.T) (*trial.Game, *scroll.Scroll) {
	r := rapid.SampledFrom(games).Draw(t, "rules")
	g := trial.Watch(&item.Scene{Rules: r, Dice: rng.New(rapid.Uint64().Draw(t, "seed")), Memory: &item.Memory{}})
	stack := itemtest.Item(r, item.Scroll).Draw(t, "stack").(*scroll.Scroll)
	g.Hero, g.Level = itemtest.Hero(r).Draw(t, "hero"), itemtest.Monsters(r).Draw(t, "monsters")
	g.Carried = append(itemtest.Pack(r).Draw(t, "pack"), stack)
	return g, stack
}

var games = trial.Rulesets()

func TestAReadingThatTakesNoTimeCostsNoScroll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, stack := anyReading(t)
		had := stack.Quantity()
		result := read(t, g, stack)
		spared := !result.Time || result.Outcome == notice.ScrollBlank || result.Outcome == ids.ScrollNotHere
		if spent := had - stack.Quantity(); spared && spent != 0 || !spared && spent != 1 {
			t.Fatalf("%+v spent %d scrolls", result, spent)
		}
	})
}

func TestThePlayerIsNeverAskedToNameAKnownScroll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, stack := anyReading(t)
		g.Reply = trial.On(func(e *event.OfferName) {
			if g.Identified(e.About) {
				t.Fatalf("asked to name %s", e.About)
			}
		})
		if rapid.Bool().Draw(t, "known") {
			g.Memory.Discover(stack.Type())
		}
		read(t, g, stack)
	})
}

func TestAPlayerWhoAcceptsEveryPresetPlaysLikeNoHost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, stack := anyReading(t)
		dice := *g.Dice.(*rng.Seeded)
		var pack []item.Item
		for _, it := range g.Carried {
			twin := reflect.New(reflect.TypeOf(it).Elem())
			twin.Elem().Set(reflect.ValueOf(it).Elem())
			pack = append(pack, twin.Interface().(item.Item))
		}
		g.Level = nil
		alone := &item.Scene{Rules: g.Rules, Dice: &dice, Hero: g.Hero, Memory: &item.Memory{}}
		alone.Pack = func([]item.Item) []item.Item { return pack }

		want := read(t, g, stack)
		got, err := pack[len(pack)-1].(*scroll.Scroll).Read(alone)
		if err != nil || got != want || dice != *g.Dice.(*rng.Seeded) || !reflect.DeepEqual(pack, g.Carried) || !reflect.DeepEqual(alone.Memory, g.Memory) {
			t.Fatalf("without a host the reading gives %+v, %v and another game; with one, %+v", got, err, want)
		}
	})
}
