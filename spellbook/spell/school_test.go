package spell_test

import (
	"maps"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func TestPracticeLeadsToARiseThatRevealsBooks(t *testing.T) {
	g := wizard(rules.NetHack500(), rng.New(1))
	g.Hero.Skills, g.Hero.Practice = spell.Training(g.Rules, item.Wizard)
	g.Hero.SkillSlots = 1
	g.Reply = func(e item.Event) {
		if e, ok := e.(*event.Adjust); ok && e.Stat == event.Practice {
			g.Hero.Practice[e.School] += e.By
		}
	}
	castings := 0
	for ; !g.Sent(ids.SpellReady) && castings < 100; castings++ {
		if was := must(spell.Rise(g.Scene, rules.Divination)); was != spell.Unready {
			t.Fatalf("after %d castings the hero is %s", castings, was)
		}
		must(spell.Cast(g.Scene, spellbook.Light))
	}
	if was := must(spell.Rise(g.Scene, rules.Divination)); castings != 20 || was != spell.Ready {
		t.Fatalf("after %d castings the hero is %s", castings, was)
	}
	if e := trial.Only[*event.Advance](t, g); e.School != rules.Divination || e.Skill != item.Basic || e.Slots != 1 {
		t.Errorf("the event is %+v", e)
	}
	if !g.Memory.Knows(item.Book.Of(spellbook.Identify)) || g.Memory.Knows(item.Book.Of(spellbook.MagicMapping)) {
		t.Errorf("the hero knows %v", g.Memory.Discoveries)
	}
}

func TestANewHeroHasTheTrainingOfTheRole(t *testing.T) {
	skills, practice := spell.Training(rules.NetHack500(), item.Priest)
	want := map[item.School]item.Skill{
		rules.Clerical: item.Basic,
		rules.Attack:   item.Restricted, rules.Enchantment: item.Restricted, rules.Escape: item.Restricted, rules.Matter: item.Restricted,
	}
	if !maps.Equal(skills, want) || !maps.Equal(practice, map[item.School]int{rules.Clerical: 20}) {
		t.Errorf("a priest has %v and %v", skills, practice)
	}
	if skills, practice = spell.Training(nil, "hermit"); skills == nil || len(skills)+len(practice) > 0 {
		t.Errorf("an unknown role has %v and %v", skills, practice)
	}
}
