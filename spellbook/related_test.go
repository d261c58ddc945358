package spellbook_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// secondSpell returns what a hero with that skill in every school learns from a book besides its own spell.
func secondSpell(r *rules.Ruleset, hero item.Hero, skill item.Skill, kind item.Kind) item.Kind {
	hero.Int, hero.Level, hero.Skills = 25, 30, map[item.School]item.Skill{r.Books.Find(kind).School: skill}
	s := sceneOf(r, rng.New(1), hero)
	if readThrough(s, bookOf(kind, item.Blessed)); len(s.Memory.Spells) < 2 {
		return ""
	}
	return s.Memory.Spells[1].Kind
}

func forAdepts() *rules.Ruleset {
	r := rules.DNetHack()
	r.Books.Related = rules.RelatedForAdepts
	return r
}

func TestTheSkillThatARelatedSpellNeeds(t *testing.T) {
	const basic, skilled, expert = item.Basic, item.Skilled, item.Expert
	forAll, forAdepts := rules.DNetHack(), forAdepts()
	for _, c := range []struct {
		book, related item.Kind
		all, adepts   item.Skill
	}{
		{"finger of death", "drain life", basic, basic}, {"extra healing", "healing", skilled, basic},
		{"fireball", "fire storm", skilled, skilled}, {"fire storm", "fireball", skilled, skilled},
		{"cone of cold", "blizzard", skilled, skilled}, {"blizzard", "cone of cold", skilled, skilled},
		{"lightning storm", "lightning bolt", skilled, skilled}, {"charm monster", "pacify monster", skilled, skilled},
		{"pacify monster", "charm monster", expert, skilled}, {"healing", "extra healing", expert, skilled},
		{"lightning bolt", "lightning storm", expert, expert}, {"drain life", "finger of death", expert, expert},
		{"create monster", "create familiar", expert, expert}, {"create familiar", "create monster", expert, expert},
	} {
		for r, least := range map[*rules.Ruleset]item.Skill{forAll: c.all, forAdepts: c.adepts} {
			for _, skill := range []item.Skill{item.Unskilled, basic, skilled, expert} {
				if got := secondSpell(r, item.Hero{Role: item.Wizard}, skill, c.book); (got == c.related) != (skill.Rank() >= least.Rank()) {
					t.Errorf("for %s, %s at %q also teaches %q", r.Books.Related, c.book, skill, got)
				}
			}
		}
	}
}

func TestWhoIsAnAdept(t *testing.T) {
	r := forAdepts()
	for _, c := range []struct {
		hero       item.Hero
		book, want item.Kind
	}{
		{item.Hero{Role: item.Healer}, spellbook.Healing, spellbook.ExtraHealing},
		{item.Hero{Role: item.Healer}, spellbook.Fireball, ""},
		{item.Hero{Role: item.Monk}, spellbook.Healing, ""},
		{item.Hero{Role: "bard"}, spellbook.Healing, ""},
		{item.Hero{Role: item.Monk, Is: item.Conditions{item.Paimon}}, spellbook.Fireball, "fire storm"},
		{item.Hero{Role: item.Monk, Is: item.Conditions{item.Gifted}}, spellbook.Fireball, "fire storm"},
	} {
		if got := secondSpell(r, c.hero, item.Expert, c.book); got != c.want {
			t.Errorf("a %s who is %v learns %q from %s, want %q", c.hero.Role, c.hero.Is, got, c.book, c.want)
		}
	}
}

func TestRelatedSpellsWorkAsAHouseRuleWithAnyWear(t *testing.T) {
	for _, wear := range []rules.Wear{rules.WearFades, rules.WearOneUse, rules.WearSpent} {
		for _, warded := range []bool{false, true} {
			r := rules.DNetHack()
			r.Books.Wear, r.Books.Warded = wear, warded
			if got := secondSpell(r, item.Hero{}, item.Expert, spellbook.Healing); got != spellbook.ExtraHealing {
				t.Errorf("wear %s, warded %t: healing also teaches %q", wear, warded, got)
			}
		}
	}
}
