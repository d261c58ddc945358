package item_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func TestAnImpossibleSceneIsNamedAndCostsNoScroll(t *testing.T) {
	for text, spoil := range map[string]func(*item.Scene){
		"nil rules":    func(s *item.Scene) { s.Rules = nil },
		"nil dice":     func(s *item.Scene) { s.Dice = nil },
		"nil memory":   func(s *item.Scene) { s.Memory = nil },
		"luck 14":      func(s *item.Scene) { s.Hero.Luck = 14 },
		"luck -14":     func(s *item.Scene) { s.Hero.Luck = -14 },
		"level -1":     func(s *item.Scene) { s.Hero.Level = -1 },
		"Cha 1001":     func(s *item.Scene) { s.Hero.Cha = 1001 },
		"FireWard 101": func(s *item.Scene) { s.Hero.FireWard = 101 },
		"Gold -5":      func(s *item.Scene) { s.Hero.Gold = -5 },
	} {
		g, paper := trial.New(t, rules.NetHack500()), scroll.Scroll{Kind: scroll.Fire}
		spoil(g.Scene)
		_, err := paper.Read(g.Scene)
		g.ExpectError(t, err, item.ErrInvalid, text)
		if paper != (scroll.Scroll{Kind: scroll.Fire}) {
			t.Errorf("%s: the scroll became %+v", text, paper)
		}
	}
}

func TestEveryScrollIsReadInABareScene(t *testing.T) {
	for _, r := range trial.Rulesets() {
		for _, row := range r.Rows(item.Scroll) {
			scene := &item.Scene{Rules: r, Dice: rng.New(1), Hero: item.Hero{Int: 10}, Memory: &item.Memory{}}
			if result, err := (&scroll.Scroll{Kind: row.Kind}).Read(scene); err != nil || !result.Time {
				t.Errorf("%s of %s gives %+v, %v", row.Kind, r.Name, result, err)
			}
		}
	}
}
