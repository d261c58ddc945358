package item

import "github.com/inkwick/inkwick/item/rules"

// A Point is a square of the game's map, with Y growing southwards. It converts to
// and from image.Point and gruid.Point.
type Point struct{ X, Y int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset of p from q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Moves returns the number of king's moves from p to q.
func (p Point) Moves(q Point) int { return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) }

// DistanceSquared returns dx²+dy² from p to q, which is how the rules measure
// ranges. It stops growing at 32767 moves, so it never overflows.
func (p Point) DistanceSquared(q Point) int {
	side := func(a, b int) int { return int(min(uint(max(a, b))-uint(min(a, b)), 1<<15-1)) }
	dx, dy := side(p.X, q.X), side(p.Y, q.Y)
	return dx*dx + dy*dy
}

// Place is the game's facts about the level that the hero is on.
type Place struct {
	// Region is the ordinary dungeon if it is empty.
	Region rules.Region `json:"region,omitempty"`

	Is Features `json:"is,omitempty"`
}

// A Feature is a fact about a place that some rule reads.
type Feature string

// Features is a set of features: Features{Sokoban, NoTeleport}. See [rules.Set].
type Features = rules.Set[Feature]

// Features of a level.
const (
	NoTeleport Feature = "no-teleport"
	NoRockfall Feature = "no-rockfall" // it has no ceiling to fall from
	Unmappable Feature = "unmappable"
	Sokoban    Feature = "sokoban"
	Tower      Feature = "tower"   // the Wizard's
	Sanctum    Feature = "sanctum" // Moloch's
	Endgame    Feature = "endgame"
	WaterPlane Feature = "water-plane"
	Maze       Feature = "maze"  // digging stops after one square
	Mines      Feature = "mines" // its rough walls turn more rays straight back
)

// Features of the hero's square.
const (
	OnAltar     Feature = "on-altar"
	OnLava      Feature = "on-lava"
	RoughGround Feature = "rough-ground" // anything else that is not plain floor
)

// A Site is where an item is. The zero value is the hero's pack.
type Site struct {
	where   Where
	at      Point
	visible bool
	holder  *Monster
}

// InPack returns the site of an item that the hero carries.
func InPack() Site { return Site{} }

// OnFloor returns the site of an item that lies on a square, which the hero may be
// able to see. An item on another level lies on a square that is not visible.
func OnFloor(at Point, visible bool) Site { return Site{where: Floor, at: at, visible: visible} }

// HeldBy returns the site of an item that a monster carries. It is visible if the
// monster is [Seen] or [InView].
func HeldBy(m *Monster) Site {
	if m == nil {
		return InPack()
	}
	return Site{where: MonsterPack, at: m.At, visible: m.Is.Has(Seen) || m.Is.Has(InView), holder: m}
}

// Where returns which sort of site this is.
func (s Site) Where() Where { return s.where }

// Holder returns the monster that carries the item, or nil.
func (s Site) Holder() *Monster { return s.holder }

// At returns the item's square, given the hero.
func (s Site) At(hero *Hero) Point {
	if s.where == HeroPack {
		return hero.At
	}
	return s.at
}

// Visible reports whether the hero can see the item. A blind hero sees nothing, and a
// swallowed one does not see the pack.
func (s Site) Visible(hero *Hero) bool {
	if s.where == HeroPack {
		return !hero.Is.Has(Blind) && !hero.Is.Has(Swallowed)
	}
	return s.visible && !hero.Is.Has(Blind)
}

// Where is a sort of [Site].
type Where string

// The sorts of site.
const (
	HeroPack    Where = ""
	Floor       Where = "floor"
	MonsterPack Where = "monster"
)
