package scroll_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func TestConfusedGenocideNeedsNoBestiary(t *testing.T) {
	play(t, rules.NetHack500(), scroll.Genocide, []tale{
		{name: "uncursed", is: confused, want: "scroll.announce; scroll.genocide Species=valkyrie; scroll.dies; discover"},
	})
}

func TestAPlayerWhoOnlyPressesEscapeGetsOutOfGenocide(t *testing.T) {
	for _, r := range games {
		g := trial.New(t, r)
		g.Reply = trial.On(func(e *event.Text) { e.Escaped = true })
		stack := &scroll.Scroll{Kind: scroll.Genocide, State: item.State{Beatitude: item.Blessed}}
		if read(t, g, stack); !stack.Gone || g.Sent(ids.ScrollGenocide) {
			t.Errorf("%s: events are %v", r.Name, g.IDs())
		}
	}
}

func TestDecliningGenocideIgnoresCaseAndSpacing(t *testing.T) {
	play(t, rules.NetHack500(), scroll.Genocide, []tale{
		{name: "none", reply: trial.On(func(e *event.Text) { e.Answer = "  NoNe\r\n" }), want: "scroll.announce; ask/species; discover"},
	})
}
