package main

import (
	"cmp"
	"slices"

	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// A level has a room in each of its columns × 2 cells.
const (
	mapWidth, mapHeight   = 80, 18
	columns               = 4
	cellWidth, cellHeight = mapWidth / columns, mapHeight / 2
)

var bounds = gruid.NewRange(0, 0, mapWidth, mapHeight)

type tile uint8

const (
	rock tile = iota
	wall
	secretDoor
	floor
	corridor
	stairs
	pool
	altar
	fireTrap
)

type square struct {
	Tile    tile      `json:",omitzero"`
	Boulder bool      `json:",omitzero"`
	Lit     bool      `json:",omitzero"`
	Ward    item.Ward `json:",omitzero"`
	Gas     gas       `json:",omitzero"`

	// What the hero knows: the square, its trap, and its pile at first hand.
	Known   bool `json:",omitzero"`
	Exposed bool `json:",omitzero"`
	Trodden bool `json:",omitzero"`
}

type gas struct{ Turns, Damage int }

func (sq *square) open() bool  { return sq.Tile >= floor }
func (sq *square) clear() bool { return sq.open() && !sq.Boulder }

type level struct {
	Depth    int
	Squares  [mapHeight][mapWidth]square
	Monsters []*creature
	Shop     gruid.Range // its floor, or empty
	Keeper   shop.Keeper
}

// at returns a square. Beyond the map, all is rock.
func (l *level) at(p gruid.Point) *square {
	if !p.In(bounds) {
		return &square{}
	}
	return &l.Squares[p.Y][p.X]
}

func (l *level) all(yield func(gruid.Point, *square) bool) {
	for p := range bounds.Points() {
		if !yield(p, &l.Squares[p.Y][p.X]) {
			return
		}
	}
}

// terrain tells the library what is in the way of spells and light. The level has no doors, and its edge cannot be dug.
func (l *level) terrain(p gruid.Point) item.Square {
	switch {
	case !p.In(bounds):
		return ""
	case !p.In(bounds.Shift(1, 1, -1, -1)):
		return spell.HardRock
	}
	return cmp.Or(obstacles[l.at(p).Tile], spell.Floor)
}

var obstacles = map[tile]item.Square{rock: spell.Rock, wall: spell.Wall, secretDoor: spell.Wall, corridor: spell.Passage}

// around returns a square and its eight neighbors.
func around(p gruid.Point) gruid.Range { return gruid.NewRange(-1, -1, 2, 2).Add(p) }

// enter takes the hero and the pets to a new level. There is no way back.
func (g *game) enter(depth int) {
	g.leaveShop()
	pets := slices.DeleteFunc(g.Level.Monsters, func(m *creature) bool { return !m.tame() })
	g.Level, g.Floor = &level{Depth: depth}, loot.Floor{}
	g.Hero.Stats[debt] = 0
	rooms := g.dig()
	if depth%2 == 1 && depth < bottom {
		g.openShop(rooms[0])
	}
	g.Hero.At = g.spotIn(rooms[1])
	if goal := g.spotIn(rooms[len(rooms)-1]); depth < bottom {
		g.Level.at(goal).Tile = stairs
	} else {
		book := &spellbook.Book{Kind: spellbook.BookOfTheDead}
		book.Beatitude = item.Blessed
		g.Floor.Put(item.Point(goal), book)
		g.spawn(lich, g.spotIn(rooms[len(rooms)-1])).Status.Add(item.Asleep, item.Forever)
	}
	g.furnish(rooms[2:])
	for _, pet := range pets {
		if at, ok := g.beside(g.Hero.At); ok {
			pet.At = at
			g.Level.Monsters = append(g.Level.Monsters, pet)
		}
	}
	g.look()
}

// dig lays out two rows of rooms, and returns their floors. The corner rooms have
// one door each. The deeper the level, the fewer rooms are lit.
func (g *game) dig() (rooms []gruid.Range) {
	dice := g.scene.Dice
	for i := range 2 * columns {
		w, h := 6+dice.IntN(9), 3+dice.IntN(3)
		x, y := i%columns*cellWidth+2+dice.IntN(cellWidth-3-w), i/columns*cellHeight+2+dice.IntN(cellHeight-3-h)
		room, lit := gruid.NewRange(x, y, x+w, y+h), rng.Below(dice, 4-g.Level.Depth, 4)
		for p := range room.Shift(-1, -1, 1, 1).Points() {
			*g.Level.at(p) = square{Tile: wall, Lit: lit}
			if p.In(room) {
				g.Level.at(p).Tile = floor
			}
		}
		rooms = append(rooms, room)
	}
	for i := range rooms {
		if next := i + 1; next%columns != 0 {
			from, to, x := g.spotIn(rooms[i]), g.spotIn(rooms[next]), next%columns*cellWidth
			g.tunnel(corridor, from, gruid.Point{X: x, Y: from.Y}, gruid.Point{X: x, Y: to.Y}, to)
		}
	}
	for i, door := range []tile{corridor, secretDoor} {
		from, to := g.spotIn(rooms[1+i]), g.spotIn(rooms[1+i+columns])
		g.tunnel(door, from, gruid.Point{X: from.X, Y: cellHeight}, gruid.Point{X: to.X, Y: cellHeight}, to)
	}
	return rooms
}

// tunnel joins points that are in line, putting a door where it meets a wall.
func (g *game) tunnel(door tile, points ...gruid.Point) {
	for i, to := range points[1:] {
		for p := range gruid.NewRange(points[i].X, points[i].Y, to.X, to.Y).Shift(0, 0, 1, 1).Points() {
			switch sq := g.Level.at(p); sq.Tile {
			case rock:
				sq.Tile = corridor
			case wall:
				sq.Tile = door
			}
		}
	}
}

func (g *game) furnish(rooms []gruid.Range) {
	dice := g.scene.Dice
	for _, room := range rooms {
		// Hazards keep off the walls, so that none blocks a door.
		if p := g.spotIn(room.Shift(1, 1, -1, -1)); g.Level.at(p).Tile == floor && g.pile(p) == nil && rng.OneIn(dice, 2) {
			g.Level.at(p).Tile = []tile{pool, altar, fireTrap}[dice.IntN(3)]
		}
		for range rng.Die(dice, 2) {
			if p := g.spotIn(room); g.Level.at(p).Tile == floor {
				g.Floor.Put(item.Point(p), g.newItem(""))
			}
		}
		if m := g.spawn(g.randomSpecies(), g.spotIn(room)); m != nil && rng.Below(dice, 2, 3) {
			m.Status.Add(item.Asleep, item.Forever)
		}
	}
}

// spotIn returns a square of a room, on which nobody stands if there is one.
func (g *game) spotIn(room gruid.Range) (p gruid.Point) {
	for range 1000 {
		p = room.Min.Shift(g.scene.Dice.IntN(room.Size().X), g.scene.Dice.IntN(room.Size().Y))
		if g.vacant(p) {
			return p
		}
	}
	return p
}

// randomSpot returns a vacant square of a room, or the hero's if it finds none.
func (g *game) randomSpot() gruid.Point {
	for range 100 {
		if p := g.spotIn(bounds); g.Level.at(p).Tile == floor {
			return p
		}
	}
	return g.Hero.At
}

func (g *game) vacant(p gruid.Point) bool { return g.Level.at(p).clear() && g.creatureAt(p) == nil }

// beside returns the vacant square that is fewest steps from p, if one is near.
func (g *game) beside(p gruid.Point) (at gruid.Point, ok bool) {
	for _, node := range g.flood((*square).clear, 3, p) {
		if g.vacant(node.P) {
			return node.P, true
		}
	}
	return p, false
}
