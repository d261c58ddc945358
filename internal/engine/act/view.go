package act

import "github.com/inkwick/inkwick/item"

// On returns the view from an item at a site.
func (a Act) On(it item.Item, site item.Site) Act {
	a.Item, a.view = it, nil
	if a.Host == nil || site.Where() == item.HeroPack {
		return a
	}
	view := item.Notice{Where: site.Where(), At: site.At(&a.Hero), Unnoticed: !site.Visible(&a.Hero)}
	if m := site.Holder(); m != nil {
		view.Who = m.Who()
	}
	return a.from(view)
}

// With returns the view from another item at the same site.
func (a Act) With(it item.Item) Act {
	a.Item = it
	return a
}

// To returns the view from a monster, or from the hero if it is nil.
func (a Act) To(m *item.Monster) Act {
	a.Item, a.view = nil, nil
	if a.Host == nil || m == nil {
		return a
	}
	who := m.Who()
	return a.from(item.Notice{Who: who, At: m.At, Unnoticed: !who.Noticed})
}

// At returns the view from a square.
func (a Act) At(p item.Point) Act {
	if a.Host == nil {
		return a
	}
	view := a.With(nil).Notice("")
	view.At = p
	return a.from(view)
}

// Noticed returns a view whose events the hero does or does not perceive.
func (a Act) Noticed(noticed bool) Act {
	if a.Host == nil {
		return a
	}
	view := a.With(nil).Notice("")
	view.Unnoticed = !noticed
	return a.from(view)
}

// from stores a view with the scene, until the outermost action ends.
func (a Act) from(view item.Notice) Act {
	state := progress(a.Scene)
	state.Views = append(state.Views, view)
	a.view = &state.Views[len(state.Views)-1]
	return a
}
