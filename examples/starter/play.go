package main

import (
	"strconv"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// play runs the game until it is over or the player quits.
func (g *game) play() error {
	g.say(item.Notice{ID: "game.help"})
	for !g.over() {
		if err := g.look(); err != nil {
			return err
		}
		g.draw()
		line := g.read()
		if line == "quit" {
			return g.in.Err()
		}
		tookTurn, err := g.command(line)
		if err != nil {
			return err
		}
		if !tookTurn {
			continue
		}
		if err := g.endTurn(); err != nil {
			return err
		}
	}
	g.say(item.Notice{ID: "game.over", N: max(g.hero().HP, 0)})
	return nil
}

// command carries out a line of the player's.
func (g *game) command(line string) (tookTurn bool, err error) {
	verb, object, _ := strings.Cut(line, " ")
	step, isDirection := direction(line)
	it, isItem := g.numberedItem(object)
	kind, isSpell := g.knownSpell(object)
	switch {
	case isDirection:
		return true, g.walk(step)
	case verb == "use" && isItem:
		return g.use(it)
	case verb == "drop" && isItem:
		return true, g.Ground.Drop(g.scene, &g.pack, it)
	case verb == "cast" && isSpell:
		result, err := spell.Cast(g.scene, kind)
		return result.Time, err
	case line == "wait":
		return true, nil
	case line == "save":
		g.report(g.save())
	case line == "load":
		g.report(g.load())
	default:
		g.say(item.Notice{ID: "game.help"})
	}
	return false, nil
}

// report shows an error that need not end the game.
func (g *game) report(err error) {
	if err != nil {
		g.out.Println(err)
	}
}

func (g *game) numberedItem(number string) (it item.Item, found bool) {
	n, err := strconv.Atoi(number)
	if err != nil || n < 1 || n > len(g.pack) {
		return nil, false
	}
	return g.pack[n-1], true
}

func (g *game) knownSpell(name string) (kind item.Kind, found bool) {
	kind, found = g.words.FindKind(g.rules, item.Book, name)
	return kind, found && g.scene.Memory.Spell(kind) != nil
}

// use reads, drinks or lights an item. A book takes several turns, and a wound interrupts the study.
func (g *game) use(it item.Item) (tookTurn bool, err error) {
	result, err := g.pack.UseWhile(g.scene, it, func() (goOn bool, err error) {
		hp := g.hero().HP
		err = g.endTurn()
		return g.hero().HP >= hp, err
	})
	return result.Time, err
}

// walk attacks the monster that is one step away, or else goes there and picks up what lies there.
func (g *game) walk(step item.Point) error {
	if ref, found := g.creatureAt(g.hero().At.Add(step)); found {
		monster := g.describeMonster(ref)
		g.say(item.Notice{ID: "game.hit", Who: monster.Who()})
		g.wound(monster.Who(), 2)
		return nil
	}
	g.step(g.hero(), step)
	for _, it := range g.Ground.At(g.hero().At) {
		if _, err := g.Ground.PickUp(g.scene, &g.pack, it); err != nil {
			return err
		}
	}
	return nil
}
