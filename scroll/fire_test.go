package scroll_test

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func TestTheStrengthOfFire(t *testing.T) {
	for _, c := range []struct {
		rules *rules.Ruleset
		power item.Beatitude
		want  [3]int
	}{
		{rules.NetHack500(), item.Cursed, [3]int{1, 1, 2}},
		{rules.NetHack500(), item.Uncursed, [3]int{2, 3, 3}},
		{rules.NetHack500(), item.Blessed, [3]int{15, 20, 25}},
		{rules.NetHack360(), item.Blessed, [3]int{3, 4, 5}},
		{rules.UnNetHack(), item.Blessed, [3]int{15, 20, 25}},
		{rules.SlashEM(), item.Blessed, [3]int{3, 4, 5}},
	} {
		for draw, want := range c.want {
			draws := []int{draw, 1}
			if c.rules.Fire.Destruction == variant.DestroyLimited {
				draws = append(draws, 4)
			}
			g := trial.New(t, c.rules, draws...)
			read(t, g, &scroll.Scroll{Kind: scroll.Fire, State: item.State{Beatitude: c.power}})
			if hp := trial.Only[*event.Damage](t, g).HP; hp != want || g.Sent(notice.AskFireCenter) != (want > 5) {
				t.Errorf("%s, %s, draw %d: %d damage with %v, want %d", c.rules.Name, c.power, draw, hp, g.IDs(), want)
			}
		}
	}
}

func TestAConfusedReaderRollsTheStrengthOnlyAfter360(t *testing.T) {
	const burns = "discover; fire.in-hand/burns; damage HP=1 Type=fire"
	play(t, rules.NetHack360(), scroll.Fire, []tale{{name: "3.6.0", is: confused, want: burns}})
	play(t, rules.NetHack367(), scroll.Fire, []tale{{name: "3.6.7", is: confused, draws: []int{0}, want: burns}})
	play(t, rules.UnNetHack(), scroll.Fire, []tale{{name: "UnNetHack", is: confused, draws: []int{0}, want: burns}})
}

func TestAMonsterThatDiesOfItsOwnFireIsNotCuredAndNorIsAnother(t *testing.T) {
	g := trial.New(t, rules.NetHack360(), 0, 50)
	g.Level = []item.Monster{{Ref: 1, Noun: "dwarf", At: item.Point{X: 5}}, {Ref: 2, Noun: "newt", At: item.Point{X: 9}}}
	g.Reply = trial.On(func(e *event.Damage) { e.Killed, g.Level = true, slices.Delete(g.Level, 0, 1) })
	if err := (&scroll.Scroll{Kind: scroll.Fire}).MonsterUnslime(g.Scene, &g.Level[0], true); err != nil {
		t.Fatal(err)
	}
	g.ExpectTranscript(t, "fire.caught(dwarf) Mood=awake; damage(dwarf) HP=2 Type=fire ByHero=true Killed=true",
		ids.ScrollMonsterReadsHeard, notice.FireBlast, ids.FireNoise)
}
