package trial

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// An Arena is a small game on a map, whose host carries effects out.
type Arena struct {
	*Game
	Rows []string

	// Fighters are the hero, '@', and the monsters, in the order of the map. The dead stay listed.
	Fighters []*Fighter

	// Target is where the player aims. If it is nil, the player backs out.
	Target *item.Point
	Energy int

	// Then, if it is set, sees each event after the arena has carried it out.
	Then func(item.Event)

	log []string
}

// A Fighter is a creature of an [Arena]. A monster's Ref is its letter.
type Fighter struct {
	Letter    rune
	At        item.Point
	HP, MaxHP int
	Timers    item.Timers
	Removed   bool
}

// NewArena returns a game on a map of walls '#', doors '+', floor '.', the hero '@' and lettered monsters. Every
// creature has level 10 and 30 hit points of 40.
func NewArena(r *rules.Ruleset, dice rng.Source, rows ...string) *Arena {
	a := &Arena{Game: Watch(item.NewScene(dice)), Rows: rows, Energy: 50}
	for y, row := range rows {
		for x, letter := range row {
			if !strings.ContainsRune("#+. ", letter) {
				a.Fighters = append(a.Fighters, &Fighter{Letter: letter, At: item.Point{X: x, Y: y}, HP: 30, MaxHP: 40})
			}
		}
	}
	a.Rules, a.Reply, a.Square, a.ReadHero, a.Monsters = r, a.carryOut, a.square, a.hero, a.monsters
	return a
}

func (a *Arena) square(p item.Point) item.Square {
	if p.Y < 0 || p.Y >= len(a.Rows) || p.X < 0 || p.X >= len(a.Rows[p.Y]) || a.Rows[p.Y][p.X] == ' ' {
		return grid.OffMap
	}
	return cmp.Or(map[byte]item.Square{'#': grid.Wall, '+': grid.Door}[a.Rows[p.Y][p.X]], grid.Floor)
}

// Fighter returns the creature with a letter.
func (a *Arena) Fighter(letter rune) *Fighter {
	return a.Fighters[slices.IndexFunc(a.Fighters, func(f *Fighter) bool { return f.Letter == letter })]
}

// Of returns the creature that an event is about.
func (a *Arena) Of(who item.Who) *Fighter {
	if !who.Monster {
		return a.Fighter('@')
	}
	return a.Fighter(rune(who.Ref))
}

// Aim makes the player aim at a square.
func (a *Arena) Aim(x, y int) { a.Target = &item.Point{X: x, Y: y} }

func (a *Arena) hero() item.Hero {
	f := a.Fighter('@')
	return item.Hero{Level: 10, Int: 12, At: f.At, HP: f.HP, MaxHP: f.MaxHP, Is: f.Timers.Conditions(), Energy: a.Energy, MaxEnergy: 99}
}

// Monster describes a monster to the rules.
func (f *Fighter) Monster() *item.Monster {
	is := append(f.Timers.Conditions(), item.Seen)
	return &item.Monster{Ref: item.Ref(f.Letter), Noun: string(f.Letter), At: f.At, Level: 10, HP: f.HP, MaxHP: f.MaxHP, Is: is}
}

func (a *Arena) monsters(list []item.Monster) []item.Monster {
	for _, f := range a.Fighters {
		if f.Letter != '@' && !f.Removed {
			list = append(list, *f.Monster())
		}
	}
	return list
}

// Log returns what the effects so far have done, such as "a -6 fire, b confused 4".
func (a *Arena) Log() string { return strings.Join(a.log, ", ") }

func (a *Arena) carryOut(e item.Event) {
	who := a.Of(e.Note().Who)
	note := func(format string, args ...any) { a.log = append(a.log, fmt.Sprintf(format, args...)) }
	switch e := e.(type) {
	case *event.PickPoint:
		e.Point = a.Target
	case *event.PickDirection:
		if a.Target != nil {
			e.Direction = &item.Point{X: cmp.Compare(a.Target.X, e.At.X), Y: cmp.Compare(a.Target.Y, e.At.Y)}
		}
	case *event.Energy:
		a.Energy = e.Energy
	case *event.Damage:
		who.HP -= e.HP
		e.Killed = who.HP <= 0
		note("%c -%d %s", who.Letter, e.HP, e.Type)
	case *event.Heal:
		who.HP = min(who.HP+e.HP, who.MaxHP)
		note("%c +%d", who.Letter, e.HP)
	case *event.Afflict:
		who.Timers.Apply(e)
		note("%c %s %d", who.Letter, e.Status, who.Timers[e.Status])
	case *event.Cure:
		who.Timers.Apply(e)
		note("%c %s %d", who.Letter, e.Status, who.Timers[e.Status])
	case *event.Adjust:
		note("%c %s %+d", who.Letter, e.Stat, e.By)
	case *event.Teleport:
		note("%c to %s", who.Letter, a.move(who, e))
	case *event.Terrain:
		note("%s %d,%d", e.Change, e.At.X, e.At.Y)
	case *event.Summon:
		note("%d %s %s at %d,%d", e.Count, e.Mood, e.Species, e.At.X, e.At.Y)
	case *event.Special:
		note("%s %d on %s", e.Word, e.N, a.letters(e.Creatures))
	case *event.Reveal:
		note("%s", strings.TrimSpace(fmt.Sprintf("show %s %s", e.What, a.letters(e.Monsters))))
	}
	if a.Then != nil {
		a.Then(e)
	}
}

func (a *Arena) move(who *Fighter, e *event.Teleport) string {
	if e.To != event.ChosenSquare && e.To != event.Swap {
		return string(e.To)
	}
	for _, other := range a.Fighters {
		if other.At == e.At && e.To == event.Swap {
			other.At = who.At
		}
	}
	who.At = e.At
	return fmt.Sprintf("%d,%d", e.At.X, e.At.Y)
}

func (a *Arena) letters(creatures []item.Who) (letters string) {
	for _, who := range creatures {
		letters += string(a.Of(who).Letter)
	}
	return letters
}

// Trails returns the squares that the trails so far have named, in the order of the map.
func (a *Arena) Trails() []item.Point {
	named := map[item.Point]bool{}
	for _, e := range All[*event.Trail](a.Game) {
		named[e.At] = true
	}
	return slices.SortedFunc(maps.Keys(named), func(p, q item.Point) int { return cmp.Or(p.Y-q.Y, p.X-q.X) })
}

// Highest are dice that always show their highest face.
type Highest struct{}

// IntN returns n-1.
func (Highest) IntN(n int) int { return n - 1 }

// Lowest are dice that always show their lowest face.
type Lowest struct{}

// IntN returns 0.
func (Lowest) IntN(int) int { return 0 }
