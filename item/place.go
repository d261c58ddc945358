package item

import (
	"math"

	"github.com/inkwick/inkwick/item/rules"
)

// A Point is a square on the game's map. X grows to the east and Y to the south. A Point converts to
// and from image.Point and gruid.Point.
type Point struct{ X, Y int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset of p from q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Moves returns the number of steps from p to q, where a step may be diagonal.
func (p Point) Moves(q Point) int { return max(gap(p.X, q.X), gap(p.Y, q.Y)) }

// gap returns how far apart two coordinates are, or [math.MaxInt] if an int cannot hold that.
func gap(a, b int) int { return int(min(uint(max(a, b))-uint(min(a, b)), math.MaxInt)) }

// DistanceSquared returns dx²+dy², in which the rules measure ranges. dx and dy each count as 32767 at most.
func (p Point) DistanceSquared(q Point) int {
	const longest = 1<<15 - 1
	dx, dy := min(gap(p.X, q.X), longest), min(gap(p.Y, q.Y), longest)
	return dx*dx + dy*dy
}

// A Square is a kind of square on the game's map, such as spell.Floor or spell.Wall. The zero value is off the map.
type Square string

// Place describes the level and the square that the hero is on. The zero value is plain floor on an ordinary level.
type Place struct {
	Region rules.Region `json:"region,omitempty"` // the ordinary dungeon by default

	// Depth counts from 1, and limits which kinds are found at random. With 0, every kind is.
	Depth int `json:"depth,omitempty"`

	Is Features `json:"is,omitempty"`
}

// A Feature is a fact about a [Place] that some rule asks for.
type Feature string

// Features is a [rules.Set] of features.
type Features = rules.Set[Feature]

// These are features of a whole level.
const (
	NoTeleport Feature = "no-teleport" // teleporting within the level fails
	NoRockfall Feature = "no-rockfall" // there is no ceiling for rocks to fall from
	Unmappable Feature = "unmappable"  // magic mapping fails
	Sokoban    Feature = "sokoban"     // NetHack's boulder puzzles
	Tower      Feature = "tower"       // the tower of NetHack's Wizard of Yendor
	Sanctum    Feature = "sanctum"     // NetHack's deepest level
	Endgame    Feature = "endgame"     // NetHack's last levels, beyond the dungeon
	WaterPlane Feature = "water-plane" // the endgame level that is filled with water
	Maze       Feature = "maze"        // digging stops after one square
	Mines      Feature = "mines"       // rough walls send more rays straight back
)

// These are features of the hero's square.
const (
	OnAltar     Feature = "on-altar"
	OnLava      Feature = "on-lava"
	RoughGround Feature = "rough-ground" // any other square that is not plain floor
)

// A Site says where an item is, which decides what the player is told of it. The zero value is the hero's pack.
type Site struct {
	where   Where
	at      Point
	visible bool
	holder  *Monster
}

// InPack returns the site of an item that the hero carries.
func InPack() Site { return Site{} }

// OnFloor returns the site of an item on a square. visible says whether the hero sees that square, and is false for
// another level.
func OnFloor(at Point, visible bool) Site { return Site{where: Floor, at: at, visible: visible} }

// HeldBy returns the site of an item that a monster carries. The item is visible if the monster is
// [Seen] or [InView]. A nil monster stands for the hero.
func HeldBy(m *Monster) Site {
	if m == nil {
		return InPack()
	}
	return Site{where: MonsterPack, at: m.At, visible: m.Is.Has(Seen) || m.Is.Has(InView), holder: m}
}

// Where returns the sort of site.
func (s Site) Where() Where { return s.where }

// Holder returns the monster that carries the item, or nil.
func (s Site) Holder() *Monster { return s.holder }

// At returns the item's square.
func (s Site) At(hero *Hero) Point {
	if s.where == HeroPack {
		return hero.At
	}
	return s.at
}

// Visible reports whether the hero can see the item. A blind hero sees nothing, and a swallowed one cannot see the
// pack.
func (s Site) Visible(hero *Hero) bool {
	if s.where == HeroPack {
		return !hero.Is.Has(Blind) && !hero.Is.Has(Swallowed)
	}
	return s.visible && !hero.Is.Has(Blind)
}

// Where says which sort of [Site] an item is at.
type Where string

// These are the sorts of site.
const (
	HeroPack    Where = ""
	Floor       Where = "floor"
	MonsterPack Where = "monster"
)
