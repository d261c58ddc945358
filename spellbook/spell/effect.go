package spell

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

// Invoke gives a spell's effect without the casting. The hero need not know the spell, pays nothing for
// the attempt, and cannot fail. Use it for a wand, a shrine, or a casting rule of your own. The hero's
// level and skill still shape the effect.
//
// What happens depends on the [rules.Spell] in the book's row. An aimed spell asks
// [event.PickDirection], and then sends an [event.Zap] for the game to pass to [Walk]. A spell without a
// family is the game's own, and arrives as an [event.Special].
func Invoke(s *item.Scene, kind item.Kind) error {
	return act.Alone(s, func(a act.Act) {
		if c, ok := find(a, kind); ok && !a.Refuse(act.CheckAll(s.Rules, a.Pack())) {
			c.takeEffect()
		}
	})
}

// A family is one row of the table of what spells do.
type family struct {
	name rules.Family
	rule func(casting)
}

// families has a row for every [rules.Family]. Package table has the events that each can send.
var families = []family{
	{"", casting.custom},
	{rules.FamilyScroll, casting.asScroll},
	{rules.FamilyStatus, casting.status},
	{rules.FamilyCure, casting.cure},
	{rules.FamilySearch, casting.search},
	{rules.FamilyReveal, casting.reveal},
	{rules.FamilyBeam, casting.aim},
	{rules.FamilyRay, casting.aim},
	{rules.FamilyChain, casting.chain},
	{rules.FamilyProtection, casting.protect},
	{rules.FamilyRestoration, casting.restore},
	{rules.FamilyFamiliar, casting.familiar},
	{rules.FamilyJump, casting.jump},
}

// familyOf returns the row of a family. One that no valid ruleset has counts as a game's own.
func familyOf(name rules.Family) *family {
	return &families[max(slices.IndexFunc(families, func(f family) bool { return f.name == name }), 0)]
}

func (c casting) takeEffect() {
	if slices.ContainsFunc(c.spell.BlockedBy, func(by rules.Condition) bool { return c.Is(item.Condition(by)) }) {
		c.Tell(ids.SpellBlocked)
		return
	}
	familyOf(c.spell.Family).rule(c)
}

// power is the beatitude of the scroll that the spell is as strong as.
func (c casting) power() item.Beatitude { return act.If(c.improved(), item.Blessed, item.Uncursed) }

// duration rolls the spell's dice, or else its row's Duration. It is 0 only if there are neither.
func (c casting) duration() int {
	if c.dice() == "" && c.row.Duration != (rules.Span{}) {
		return max(shared.Span(c.Dice, c.row.Duration), 1)
	}
	return c.turns(c.dice())
}

func (c casting) custom() {
	e := act.New[event.Special](notice.SpellCustom)
	e.N, e.Confused, e.Beatitude = c.duration(), c.Is(item.Confused), c.power()
	act.Send(c.Act, e)
}

func (c casting) asScroll() {
	c.Exercise(event.Wis)
	_, err := scroll.Invocation{Effect: c.spell.Scroll, Beatitude: c.power(), Spell: true}.Invoke(c.Scene)
	c.Report(err)
}
