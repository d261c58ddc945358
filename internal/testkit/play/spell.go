package play

import (
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// castable returns a spell of the ruleset, which the hero often knows afresh and has the energy for.
func (w *World) castable() item.Kind {
	s := w.Scene
	row := sample.One(w.Dice, s.Rules.Books.Rows...)
	if row.Use != rules.SpellBook || sample.Rarely(w.Dice, 8) {
		return w.spell()
	}
	if s.Memory.Spell(row.Kind) == nil {
		s.Memory.Spells = append(s.Memory.Spells, item.Spell{Kind: row.Kind, Turns: 20000})
	}
	s.Hero.MaxEnergy = max(s.Hero.MaxEnergy, 50)
	s.Hero.Energy = s.Hero.MaxEnergy
	return row.Kind
}

// aimed returns a spell that travels over the map, or any book's kind if there is none.
func (w *World) aimed() item.Kind {
	var kinds []item.Kind
	for i := range w.Scene.Rules.Books.Rows {
		if row := &w.Scene.Rules.Books.Rows[i]; row.Spell.Strike != "" {
			kinds = append(kinds, row.Kind)
		}
	}
	if len(kinds) == 0 {
		return w.spell()
	}
	return sample.One(w.Dice, kinds...)
}

func cast(w *World) Move {
	kind := w.castable()
	return Move{Run: func(s *item.Scene) (item.Result, error) { return spell.Cast(s, kind) }}
}

// invokeBy has a monster cast the spell of a book, a scroll or an item of the game's own, mostly at the hero.
func invokeBy(w *World) Move {
	r := w.Scene.Rules
	var types []item.Type
	for _, class := range r.AllClasses() {
		for _, row := range r.Rows(class) {
			if t := class.Of(row.Kind); r.Spell(t) != nil {
				types = append(types, t)
			}
		}
	}
	of, caster, aim := item.Book.Of(w.spell()), w.monster(), sample.One(w.Dice, sample.Center, sample.Center, sample.Square(w.Dice))
	if len(types) > 0 {
		of = sample.One(w.Dice, types...)
	}
	w.anchor(&aim)
	return step(nil, func(s *item.Scene) error { return spell.InvokeBy(s, caster, of, aim) })
}

func hit(w *World) Move {
	kind, m := w.aimed(), sample.One(w.Dice, w.monster(), nil)
	return ask(nil, func(s *item.Scene) (notice.ID, error) { return spell.Hit(s, kind, m) })
}

func walk(w *World) Move {
	zap := &event.Zap{Notice: item.Notice{About: item.Book.Of(w.aimed()), At: sample.Center}, Range: rng.Die(w.Dice, 13), Strength: w.strength()}
	if row := w.Scene.Rules.Books.Find(zap.About.Kind); row.Spell.Family != rules.FamilyChain {
		zap.Direction = sample.Direction(w.Dice)
	}
	w.anchor(&zap.At)
	square := Square
	w.onAdopt(func() {
		if square = w.Scene.Square; square == nil {
			shift := sample.Center.Sub(w.Scene.Hero.At)
			square = func(at item.Point) spell.Square { return Square(at.Add(shift)) }
		}
	})
	return step(nil, func(s *item.Scene) error { return spell.Walk(s, zap, square) })
}

// Square is the world's map: a room around the hero, with a door to the east and a passage to the west.
func Square(at item.Point) spell.Square {
	switch moves := at.Moves(sample.Center); {
	case moves <= sample.Reach:
		return spell.Floor
	case moves > sample.Reach+3:
		return spell.Undiggable
	case at.Y == sample.Center.Y && at.X < sample.Center.X:
		return spell.Passage
	case moves > sample.Reach+1:
		return spell.Rock
	case at.Y == sample.Center.Y:
		return spell.Door
	}
	return spell.Wall
}

func rise(w *World) Move {
	school, hero := sample.One(w.Dice, w.Scene.Rules.Books.Rows...).School, &w.Scene.Hero
	hero.Practice, hero.SkillSlots = map[item.School]int{school: sample.One(w.Dice, 200, 20, 0)}, rng.Draw(w.Dice, 4)
	return callWith(spell.Rise, school)
}

func hitPack(w *World) Move {
	e := &event.Belongings{Strike: sample.One(w.Dice, rules.StrikeFire, rules.StrikeCold, rules.StrikeShock), Strength: w.strength()}
	if sample.Rarely(w.Dice, 2) {
		m := w.monster()
		e.Who = m.Who()
		w.onAdopt(func() { e.Who = m.Who() })
	}
	return doWith(fire.HitPack, e)
}

func explodeByEvent(w *World) Move {
	e := &event.Explode{
		Notice: item.Notice{At: sample.Square(w.Dice)}, Damage: w.strength(), Type: sample.One(w.Dice, event.ColdDamage, event.FireDamage),
		Origin: sample.One(w.Dice, "", event.FromRay, event.FromSelf, event.FromBurst),
	}
	w.anchor(&e.At)
	return doWith(fire.Explode, e)
}

func invoke(w *World) Move {
	effect := sample.One(w.Dice, w.Scene.Rules.Scrolls.Rows...).Effect
	v := scroll.Invocation{Effect: effect, Beatitude: w.power(), Confused: sample.Rarely(w.Dice, 3), Spell: sample.Rarely(w.Dice, 2)}
	return ask(nil, v.Invoke)
}
