package effect

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// maxSparks is the most squares that chain lightning reaches.
const maxSparks = 100

// fullPower is how many empty squares a fresh spark can cross.
const fullPower = 2

// A spark is one branch of chain lightning.
type spark struct {
	at      item.Point
	bearing int // an index into compass
	power   int
}

// spread follows chain lightning, which reaches the nearest squares first.
func (w *walk) spread() {
	queue := make([]spark, 0, maxSparks)
	for bearing := range compass {
		queue = w.offer(queue, bearing, fullPower)
	}
	for i := 0; i < len(queue); i++ {
		s := queue[i]
		w.at, w.heading = s.at, compass[s.bearing]
		w.enter()
		ahead, aside := s.power-1, 0
		if m, met := w.creatureOn(w.at); met {
			if w.meet(m) == notice.SpellShielded {
				continue
			}
			ahead, aside = fullPower, fullPower
		}
		queue = w.offer(queue, s.bearing, ahead)
		queue = w.offer(queue, (s.bearing+len(compass)-1)%len(compass), aside)
		queue = w.offer(queue, (s.bearing+1)%len(compass), aside)
	}
}

// offer adds a spark on the next square that way, if lightning can go there.
func (w *walk) offer(queue []spark, bearing, power int) []spark {
	next := w.at.Add(compass[bearing])
	if len(queue) == maxSparks || next == w.start || !grid.Open(w.square(next)) ||
		slices.ContainsFunc(queue, func(s spark) bool { return s.at == next }) {
		return queue
	}
	m, met := w.creatureOn(next)
	if friend := m != nil && w.byHero() && (m.Is.Has(item.Peaceful) || m.Tameness > 0); friend || !met && power <= 0 {
		return queue
	}
	return append(queue, spark{next, bearing, power})
}
