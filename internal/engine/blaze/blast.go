package blaze

import (
	"cmp"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// MaxStrength is that of the strongest fire.
const MaxStrength = 1<<15 - 1

// A Blast is a fiery explosion on a square and the eight around it.
type Blast struct {
	At       item.Point
	Strength int

	// ByHero means that the hero is to blame, which angers the monsters that are caught.
	ByHero bool

	// Monster is the one that set it off, if any. It stands in for whichever the scene lists on its
	// square.
	Monster *item.Monster

	// Tower announces a blast on the hero's own square as the scroll's tower of flame.
	Tower bool
}

// Explode sets the blast off.
func (b Blast) Explode(s *item.Scene) error {
	return act.Alone(s, func(a act.Act) {
		e := explosion{Act: a, Blast: b, element: flame, monsters: a.Monsters()}
		if b.Monster != nil {
			e.Monster = a.Copy(b.Monster)
		}
		if !a.Refuse(e.check()) {
			e.run()
		}
	})
}

func checkStrength(strength int) error {
	if strength < 0 || strength > MaxStrength {
		return fmt.Errorf("%w: fire of strength %d", item.ErrInvalid, strength)
	}
	return nil
}

type explosion struct {
	act.Act
	Blast
	element  *element
	origin   event.Origin
	caster   *item.Monster // of the spell, unless that is the hero
	monsters []item.Monster
}

// square returns the i-th of the nine, column by column.
func (e *explosion) square(i int) item.Point {
	return e.Blast.At.Add(item.Point{X: i/3 - 1, Y: i%3 - 1})
}

// covers leaves out what the scene's map has as wall, rock or nothing. It takes the center whatever that is,
// since a fireball may explode on a monster inside a wall.
func (e *explosion) covers(p item.Point) bool {
	return p.DistanceSquared(e.Blast.At) <= 2 && (e.Square == nil || p == e.Blast.At || e.Fits(notice.QueryOpen, p))
}

func (e *explosion) monsterAt(p item.Point) *item.Monster {
	if e.Monster != nil && e.Monster.At == p {
		return e.Monster
	}
	return act.MonsterAt(e.monsters, p)
}

func (e *explosion) check() error {
	err := cmp.Or(checkStrength(e.Strength), act.CheckAll(e.Rules, e.Pack()))
	for i := range 9 {
		err = cmp.Or(err, act.CheckAll(e.Rules, e.Pile(e.square(i))))
		if m := e.monsterAt(e.square(i)); m != nil {
			err = cmp.Or(err, act.CheckMonster(e.Rules, m))
		}
	}
	return err
}

func (e *explosion) run() {
	center := e.Act.At(e.Blast.At)
	muffled := e.ByHero && e.Is(item.Swallowed) && !e.Quirk(quirk.BlastEscapesEngulfer)
	contained := muffled && e.Monster == nil
	grounded := !muffled && (e.Monster == nil || !e.Quirk(quirk.MonsterBlastSparesFloor))

	tower := e.Tower && e.Blast.At == e.Hero.At
	if tower {
		e.Tell(ids.FireTower)
		e.unslime()
	}
	if e.element.thermal() {
		center.TellCount(e.element.blast, e.Strength)
	}
	if e.Strength > 0 || e.origin == "" {
		e.sweep(contained, grounded)
		if e.covers(e.Hero.At) {
			if !tower {
				e.unslime()
			}
			e.hitHero()
		}
	}
	noise, loudness := act.New[event.Noise](ids.FireNoise), max(e.Strength*e.Strength, 50)
	noise.RangeSquared = act.If(contained, (loudness+3)/4, loudness)
	act.Send(center, noise)
}

// sweep reaches the terrain, the piles and the monsters.
func (e *explosion) sweep(contained, grounded bool) {
	for i := range 9 {
		p := e.square(i)
		if contained && p != e.Hero.At || !e.covers(p) {
			continue
		}
		if grounded && e.element.thermal() {
			e.Act.At(p).Alter(e.element.terrain, 0)
		}
		if grounded && e.element == flame {
			burnFloor(e.Act, p)
		}
		if m := e.monsterAt(p); m != nil {
			e.hitMonster(m)
		}
	}
}

func (e *explosion) unslime() {
	if e.Is(item.Slimed) && e.element == flame {
		e.Cure(ids.FireUnslime)
	}
}
