package main

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
)

// spellFigures are the fields that only the events of casting have.
type spellFigures struct {
	Direction *offset `json:"dir,omitempty"`
	Degree    int     `json:"degree,omitempty"`
	Lift      int     `json:"lift,omitempty"`
	Nutrition int     `json:"nutrition,omitempty"`
	Limit     string  `json:"limit,omitempty"`
	Detailed  bool    `json:"detailed,omitempty"`
	Domestic  bool    `json:"domestic,omitempty"`
}

// takeSpell reads the fields of an event of casting.
func (r *eventRecord) takeSpell(e item.Event) {
	switch e := e.(type) {
	case *event.Zap:
		r.How, r.Range, r.Strength = string(e.Slope), e.Range, e.Strength
		if e.Direction != (item.Point{}) {
			r.Direction = offsetOf(e.Direction)
		}
	case *event.Affect:
		r.Stat = e.Attribute
		if e.Effect == event.LoseLevel {
			r.HP = e.By
		} else {
			r.By = e.By
		}
	case *event.Protect:
		r.By, r.Turns = e.By, e.Turns
	case *event.Summon:
		r.Domestic, r.Lift = e.Domestic, e.ExtraDifficulty
	case *event.Reveal:
		r.Radius, r.Detailed = e.Radius, e.Detailed
	}
	r.takeSpellTag(e)
}

func (r *eventRecord) takeSpellTag(e item.Event) {
	n := e.Note()
	words := strings.Split(string(n.ID)+"//", "/")[1:] // at least two
	switch r.Tag {
	case "spell.refused":
		r.Why, r.Limit = words[0], words[1]
	case "spell.fading":
		r.Degree = n.N
	case "spell.hunger":
		r.Nutrition = n.N
	case "spell.works":
		r.Spell = n.About.Kind
	case "spell.door", "spell.dig", "spell.jump":
		r.At = offsetOf(n.At)
	case "status", "cure":
		r.What = cmp.Or(words[0], n.Word)
	case "fire.blast", "fire.terrain":
		r.Type = event.DamageType(words[0])
	}
	if trail, ok := e.(*event.Trail); ok && n.ID == ids.SpellBounce {
		r.At, r.Direction = offsetOf(n.At), offsetOf(trail.Direction)
	}
	if blast, ok := e.(*event.Explode); ok && blast.Origin != "" {
		r.At, r.Strength, r.Type, r.Damage = offsetOf(n.At), blast.Damage, blast.Type, 0
	}
}

// squaresField is the size of a cloud, or the path of a spell. The recordings use one key for both.
type squaresField struct {
	count int
	path  []offset
}

// MarshalJSON writes whichever is set.
func (s squaresField) MarshalJSON() ([]byte, error) {
	if s.path != nil {
		return json.Marshal(s.path)
	}
	return json.Marshal(s.count)
}

// notePath adds a square to the path that the last event has, or starts a new one.
func (s *stage) notePath(at item.Point) {
	if n := len(s.then.Events); n == 0 || s.then.Events[n-1].Tag != ids.SpellPath {
		s.then.Events = append(s.then.Events, eventRecord{Tag: ids.SpellPath})
	}
	last := &s.then.Events[len(s.then.Events)-1].Squares
	last.path = append(last.path, *offsetOf(at))
}
