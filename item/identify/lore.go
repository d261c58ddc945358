package identify

import (
	"fmt"
	"reflect"
	"slices"
	"sync/atomic"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// lore is what follows from a ruleset alone. It is never written once made, so trackers on any
// goroutines can share it.
type lore struct {
	rules      *rules.Ruleset
	catalogues map[item.Class]*catalogue
	repertoire repertoire
}

// recentLore has that of the latest few rulesets, the newest first. Lore is found by the whole content of its
// rules, so none can be stale. Of two that are added at once one may be lost, which costs only time.
var recentLore atomic.Pointer[[]*lore]

func loreOf(r *rules.Ruleset) (*lore, error) {
	const room = 32
	var recent []*lore
	if list := recentLore.Load(); list != nil {
		recent = *list
	}
	for _, l := range recent {
		if reflect.DeepEqual(l.rules, r) {
			return l, nil
		}
	}
	if err := r.Validate(); err != nil {
		return nil, fmt.Errorf("%w: %w", item.ErrInvalid, err)
	}
	l := &lore{rules: r.Clone(), catalogues: map[item.Class]*catalogue{}}
	for _, class := range [...]item.Class{item.Book, item.Scroll, item.Lamp, item.Marker} {
		l.catalogues[class] = newCatalogue(l.rules, class)
	}
	l.repertoire = newRepertoire(l.rules)
	recent = slices.Concat([]*lore{l}, recent[:min(len(recent), room-1)])
	recentLore.Store(&recent)
	return l, nil
}
