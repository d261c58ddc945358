package act

import (
	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// Fits reports whether a square suits a purpose. It asks the host, unless the scene can answer.
func (a Act) Fits(purpose notice.ID, at item.Point) bool {
	if purpose == notice.QuerySight && a.Sees != nil {
		return a.inView(at)
	}
	if answer := byMap[purpose]; answer != nil && a.Square != nil {
		return answer(a, at)
	}
	return Send(a.At(at), New[event.Fits](purpose)).OK
}

var byMap = map[notice.ID]func(Act, item.Point) bool{
	notice.QueryOpen:     Act.unwalled,
	notice.QueryClear:    Act.unwalled,
	notice.QueryRockfall: Act.open,
	notice.QueryLanding:  Act.free,
	notice.QueryDjinni:   Act.roomNear,
	notice.QuerySight:    Act.inView,
	notice.QueryCenter:   func(a Act, at item.Point) bool { return a.open(at) && a.inView(at) },
	notice.QueryScatter:  func(a Act, at item.Point) bool { return a.unwalled(at) && a.inView(at) },
	notice.QueryJump:     func(a Act, at item.Point) bool { return a.free(at) && a.inView(at) && a.inLine(at) },
	notice.QueryAim: func(a Act, at item.Point) bool {
		m := a.MonsterOn(at)
		return a.unwalled(at) && (a.inView(at) || m != nil && m.Who().Noticed)
	},
}

func (a Act) open(at item.Point) bool { return grid.Open(a.Square(at)) }

func (a Act) unwalled(at item.Point) bool { return a.open(at) || a.Square(at) == grid.Door }

func (a Act) free(at item.Point) bool { return a.open(at) && a.MonsterOn(at) == nil }

// roomNear reports whether a free square is within a few moves of another, and in a clear line.
func (a Act) roomNear(at item.Point) bool {
	const radius = 3
	for p := range item.Circle(at, radius) {
		if p != at && a.open(p) && grid.Clear(a.Square, at, p) && a.free(p) {
			return true
		}
	}
	return false
}

func (a Act) inView(at item.Point) bool {
	switch {
	case a.Is(item.Blind):
		return false
	case a.Sees != nil:
		return a.Sees(at)
	}
	return a.inLine(at)
}

// OutOfSight reports whether the scene knows that the hero cannot see a square. It asks the host nothing.
func (a Act) OutOfSight(at item.Point) bool {
	return (a.Square != nil || a.Sees != nil) && !a.inView(at)
}

func (a Act) inLine(at item.Point) bool {
	const horizon = 1 << 15 * (1<<15 - 2) // DistanceSquared stops growing just beyond this
	return at.DistanceSquared(a.Hero.At) <= horizon && grid.Clear(a.Square, a.Hero.At, at)
}
