package message

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
)

// Description returns what the catalogue says of an item, for a player who examines it. If the item's
// line shows its kind, that is the term "description/class/kind". Otherwise, or if there is no such term,
// it is "description/class", so that it gives no secret away. The built-in languages have neither, and
// the result is then "".
func (c *Catalogue) Description(s *item.Scene, it item.Item) string {
	if act.IsNil(it) {
		return ""
	}
	about := subject{catalogue: c.orEnglish(), scene: s}
	if about.Item = it; s != nil {
		about.rules = s.Rules
	}
	line := about.line()
	return c.orEnglish().description(line.Class.Of(line.Kind))
}

// KindDescription is [Catalogue.Description] for a kind, as in a list of discoveries.
func (c *Catalogue) KindDescription(s *item.Scene, t item.Type) string {
	if !s.Identified(t) {
		t.Kind = ""
	}
	return c.orEnglish().description(t)
}

func (c *Catalogue) description(t item.Type) string {
	e, found := c.find(descriptions.of(t.String()))
	if !found {
		e, _ = c.find(descriptions.of(string(t.Class)))
	}
	return e.text
}
