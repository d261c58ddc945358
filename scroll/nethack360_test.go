package scroll_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func TestIn360OnlyABlessedScrollLiftsTheCurseOnArmor(t *testing.T) {
	for _, c := range []struct {
		rules       *rules.Ruleset
		power, want item.Beatitude
	}{
		{rules.NetHack360(), item.Uncursed, item.Cursed},
		{rules.NetHack360(), item.Blessed, item.Blessed},
		{rules.NetHack367(), item.Uncursed, item.Uncursed},
	} {
		mail := &item.Gear{Class: item.Armor, State: item.State{Slot: item.Suit, Beatitude: item.Cursed}}
		g := trial.Watch(item.NewScene(rng.New(1)))
		g.Rules, g.Carried = c.rules, []item.Item{mail}
		if read(t, g, &scroll.Scroll{Kind: scroll.EnchantArmor, State: item.State{Beatitude: c.power}}); mail.Beatitude != c.want || mail.Plus < 1 {
			t.Errorf("%s, a %v scroll: the mail is %v and %+d", c.rules.Name, c.power, mail.Beatitude, mail.Plus)
		}
	}
}

func TestIn360EscapeDeclinesAClassButNotASpecies(t *testing.T) {
	for power, want := range map[item.Beatitude]int{item.Blessed: 1, item.Uncursed: 5, item.Cursed: 5} {
		g, asked := trial.New(t, rules.NetHack360()), 0
		g.Reply = trial.On(func(e *event.Text) { e.Escaped, asked = true, asked+1 })
		if read(t, g, &scroll.Scroll{Kind: scroll.Genocide, State: item.State{Beatitude: power}}); asked != want || g.Sent(notice.QueryRandomSpecies) {
			t.Errorf("a %v scroll asks %d times, want %d: %v", power, asked, want, g.IDs())
		}
	}
}

func TestUpTo360AJoinedStackKeepsItsOwnMarkUp(t *testing.T) {
	for r, want := range map[*rules.Ruleset]bool{rules.NetHack343(): false, rules.NetHack360(): false, rules.NetHack367(): true} {
		held, dear := scroll.Scroll{Kind: scroll.Light}, scroll.Scroll{Kind: scroll.Light, State: item.State{MarkedUp: true}}
		if joined, err := held.Join(trial.New(t, r).Scene, &dear); err != nil || !joined || held.MarkedUp != want {
			t.Errorf("%s: joined %t into %+v: %v", r.Name, joined, held, err)
		}
	}
}
