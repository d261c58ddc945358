package act_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// trouble sends every sort of effect, a notice and a prompt, and reports the answer to that.
func trouble(a act.Act) bool {
	a.Hurt(1, event.FireDamage)
	a.Afflict(ids.Stun, 1)
	a.Cure(ids.FireUnslime)
	a.Adjust(ids.ScrollCheat, -1)
	a.Sway(ids.FireAnger)
	a.Handle(ids.FireVapor)
	a.Teleport(notice.Teleport)
	a.Tell(ids.FireResists)
	return a.Confirm(notice.AskTeleport)
}

func deadly(t *testing.T) *trial.Game {
	g := trial.New(t, standard)
	g.Reply = trial.On(func(e *event.Damage) { e.Killed = true })
	return g
}

func TestADeadHeroIsToldButNeitherTroubledNorAsked(t *testing.T) {
	g := deadly(t)
	perform(t, g, func(a act.Act) {
		if trouble(a) {
			t.Error("the dead hero said yes")
		}
		a.Exercise(event.Wis)
		a.With(&item.Gear{Class: item.Gem}).Destroy(ids.FireBurns)
	})
	g.Expect(t, notice.Damage, ids.FireResists, ids.FireBurns)
}

func TestOneMonstersDeathSilencesOnlyThatMonster(t *testing.T) {
	g := deadly(t)
	perform(t, g, func(a act.Act) {
		trouble(a.To(&item.Monster{Noun: "newt"}))
		a.To(&item.Monster{Noun: "neighbor", At: item.Point{X: 1}}).Tell(ids.FireResists)
		a.To(&item.Monster{Noun: "newcomer", Ref: 2}).Tell(ids.FireResists)
		a.Abuse(event.Str)
	})
	g.ExpectTranscript(t, "damage(newt) HP=1 Type=fire Killed=true; fire.resists(neighbor); fire.resists(newcomer); abuse Stat=str By=-1")
}

func TestADeathLastsUntilTheOutermostActionEnds(t *testing.T) {
	g, hurt := deadly(t), func(a act.Act) { a.Hurt(1, event.FireDamage) }
	perform(t, g, func(a act.Act) {
		perform(t, g, hurt)
		hurt(a)
	})
	g.Expect(t, notice.Damage)
	perform(t, g, hurt)
	g.Expect(t, notice.Damage, notice.Damage)
}
