package scroll_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func TestAScrollUnderfootScaresANeighbor(t *testing.T) {
	beside := item.Point{X: 1, Y: -1}
	for name, c := range map[string]struct {
		kind  item.Kind
		power item.Beatitude
		ant   item.Monster
		draws []int
		want  string
	}{
		"for d10":        {scroll.ScareMonster, item.Uncursed, item.Monster{At: beside}, []int{6, 9}, "scroll.scare(ant) Status=fleeing Turns=10"},
		"cursed, d100":   {scroll.ScareMonster, item.Cursed, item.Monster{At: beside}, []int{0, 99}, "scroll.scare(ant) Status=fleeing Turns=100"},
		"never 1 turn":   {scroll.ScareMonster, item.Uncursed, item.Monster{At: beside}, []int{6, 0}, "scroll.scare(ant) Status=fleeing Turns=2"},
		"too far":        {kind: scroll.ScareMonster, ant: item.Monster{At: item.Point{X: 2}}},
		"the steed":      {kind: scroll.ScareMonster},
		"fearless":       {kind: scroll.ScareMonster, ant: item.Monster{At: beside, Is: item.Conditions{item.Fearless}}},
		"another scroll": {kind: scroll.Taming, ant: item.Monster{At: beside}},
	} {
		t.Run(name, func(t *testing.T) {
			g := trial.New(t, rules.NetHack500(), c.draws...)
			stack := scroll.Scroll{Kind: c.kind, State: item.State{Beatitude: c.power}}
			before := stack
			c.ant.Noun = "ant"
			if fled, err := stack.Scare(g.Scene, &c.ant); err != nil || fled != (c.want != "") || stack != before {
				t.Errorf("fled: %t, %v, and the scroll is %+v", fled, err, stack)
			}
			g.ExpectTranscript(t, c.want)
		})
	}
}

func TestAFleeingEngulferIsScaredButKeepsItsTimer(t *testing.T) {
	g, stack := trial.New(t, rules.NetHack500(), 6, 9), scroll.Scroll{Kind: scroll.ScareMonster}
	g.Hero.Is.Add(item.Swallowed)
	if fled, err := stack.Scare(g.Scene, &item.Monster{Is: item.Conditions{item.Fleeing}}); err != nil || !fled {
		t.Errorf("fled: %t, %v", fled, err)
	}
	g.Expect(t)
}

func TestOnlyAScrollUnderfootTellsOfAFright(t *testing.T) {
	g, stack := trial.New(t, rules.NetHack500(), 50, 6, 9), scroll.Scroll{Kind: scroll.ScareMonster, State: item.State{Count: 2}}
	g.Level = []item.Monster{{Noun: "ant", At: item.Point{X: 1}, Is: item.Conditions{item.Seen, item.InView}}}
	_, err := stack.Read(g.Scene)
	if _, again := stack.Scare(g.Scene, &g.Level[0]); err != nil || again != nil {
		t.Fatal(err, again)
	}
	if frights := trial.All[*event.Afflict](g); len(frights) != 2 || !frights[0].Unnoticed || frights[1].Unnoticed {
		t.Errorf("frights: %+v", frights)
	}
}
