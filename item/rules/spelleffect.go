package rules

import "reflect"

// A Spell says what a spell, a scroll or another item does. Its Family says whom it reaches, and its Strike what it
// does to them. A field that they would not read is an error. The page docs/effects.md is the reference, and has
// many recipes.
//
//	rules.Spell{Family: rules.FamilyBall, Range: "8", Radius: "1", Strike: rules.StrikeDamage, Dice: "3d4"}
//
// For an empty Spell, the host gets an event.Special.
type Spell struct {
	Family Family `json:"family,omitempty"`

	// Range is how far a bolt, beam or ray goes, or how far away a ball may be aimed, up to 1000. A ball
	// without one bursts around the caster. The default is "d8+5" for a beam and "d7+6" for a ray.
	Range Dice `json:"range,omitempty"`

	// Radius is how far a ball spreads, up to 100. The default, 0, is one square.
	Radius Dice `json:"radius,omitempty"`

	// Pierces lets a bolt go on past creatures, and HitsCaster lets a ball strike its caster.
	Pierces    bool `json:"pierces,omitempty"`
	HitsCaster bool `json:"hitsCaster,omitempty"`

	// Scroll is the effect of the family "scroll".
	Scroll Effect `json:"scroll,omitempty"`

	// Subject is what is shown: "monsters" or "objects" for a search, "hidden" or "vicinity" for a reveal.
	Subject Subject `json:"subject,omitempty"`

	Strike Strike `json:"strike,omitempty"`

	// Dice are the strike's amount: hit points, turns, squares or a count.
	Dice Dice `json:"dice,omitempty"`

	// DamageType is that of the strike "damage". It may be any word, and is "magic" by default.
	DamageType DamageType `json:"damageType,omitempty"`

	// Conditions are those that are given or ended.
	Conditions Set[Condition] `json:"conditions,omitempty"`

	// Stat is the number that the strike "adjust" changes. It may be any word.
	Stat Stat `json:"stat,omitempty"`

	// To is where the strike "teleport" leads. The default is a random square.
	To Landing `json:"to,omitempty"`

	// Change is the game's own word for what the strike "terrain" does to a square.
	Change Alteration `json:"change,omitempty"`

	// Species and Mood describe what the strike "summon" creates. The mood is "hostile", "peaceful" or "tame".
	Species string `json:"species,omitempty"`
	Mood    Mood   `json:"mood,omitempty"`

	// Name comes back in the step's events, and lets a catalogue of messages give it a line.
	Name string `json:"name,omitempty"`

	// Chance, if it is set, is the percentage of creatures that the step affects, or of times for one that happens
	// once.
	Chance int `json:"chance,omitempty"`

	// Only keeps the creatures that have one of its conditions, and Unless drops those that have one of its own.
	Only   Set[Condition] `json:"only,omitempty"`
	Unless Set[Condition] `json:"unless,omitempty"`

	// When keeps the step only for items of the listed beatitudes. A cast spell counts as "uncursed".
	When Set[Beatitude] `json:"when,omitempty"`

	// OneOf, in place of a Strike, lists steps of which one is chosen at even odds.
	OneOf []Spell `json:"oneOf,omitempty"`

	// Then lists further steps. One without a Family strikes those that the step before it reached.
	// A spell may have 100 steps, nested 8 deep.
	Then []Spell `json:"then,omitempty"`

	// RefusedBy lists the caster's conditions that prevent the action at no cost. With one of BlockedBy, it is paid
	// for and does nothing.
	RefusedBy Set[Condition] `json:"refusedBy,omitempty"`
	BlockedBy Set[Condition] `json:"blockedBy,omitempty"`

	// ImprovedDice, ImprovedConditions and Bursts apply once the hero has the skill "improvesAt" of the book's row.
	// ImprovedDice replace the Dice. ImprovedConditions are added, and have no time limit. Bursts turns a beam or
	// ray of fire or cold into several explosions around a chosen square.
	ImprovedDice       Dice           `json:"improvedDice,omitempty"`
	ImprovedConditions Set[Condition] `json:"improvedConditions,omitempty"`
	Bursts             bool           `json:"bursts,omitempty"`

	// SelfDice replace the Dice of one of NetHack's strikes that the hero aims at the hero.
	SelfDice Dice `json:"selfDice,omitempty"`

	Traits Set[SpellTrait] `json:"traits,omitempty"`
}

// Spell returns what using a kind does. It returns nil for a kind that is unknown, or whose row has no
// Spell: a light, a book that teaches nothing, a scroll with an [Effect], or gear without a [Usage].
func (r *Ruleset) Spell(t Type) *Spell {
	if r == nil {
		return nil
	}
	switch own := r.Class(t.Class); {
	case t.Class == Book:
		if row := r.Books.Find(t.Kind); row != nil && row.Use == SpellBook {
			return &row.Spell
		}
	case t.Class == Scroll:
		if row := r.Scrolls.Find(t.Kind); row != nil && row.Effect == EffectCustom {
			return &row.Spell
		}
	case own != nil && own.Use != "":
		if row := own.Find(t.Kind); row != nil {
			return &row.Spell
		}
	}
	return nil
}

// IsZero reports whether no field is set.
func (s *Spell) IsZero() bool {
	if s == nil {
		return true
	}
	for v, i := reflect.ValueOf(s).Elem(), 0; i < v.NumField(); i++ {
		if field := v.Field(i); !field.IsZero() && (field.Kind() != reflect.Slice || field.Len() > 0) {
			return false
		}
	}
	return true
}

// A SpellTrait is a fact about a book's spell that casting reads.
type SpellTrait string

// The traits of a spell.
const (
	Rescue          SpellTrait = "rescue"            // a caster's handicap "rescue" applies to it
	NeedsNoFood     SpellTrait = "needs-no-food"     // it costs no nutrition, and a starving hero can cast it
	NeedsNoStrength SpellTrait = "needs-no-strength" // a hero with a strength of 3 can cast it
)

func (s *Spell) unshare() {
	for _, conditions := range [...]*Set[Condition]{&s.Conditions, &s.ImprovedConditions, &s.Only, &s.Unless, &s.RefusedBy, &s.BlockedBy} {
		unshare(conditions)
	}
	unshare(&s.When)
	unshare(&s.Traits)
	s.OneOf, s.Then = cloneEach(s.OneOf, (*Spell).unshare), cloneEach(s.Then, (*Spell).unshare)
}
