package message

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/english"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// This file words what a spell's data brings: its caster, and the game's own conditions, damage types and stats.

// wordsOf has the events that can have a line for one Word, such as "effect.damage/fire", and the glossary
// of that word.
var wordsOf = map[notice.ID]glossary{
	ids.EffectDamage: damageTypes, ids.EffectUnharmed: damageTypes,
	ids.EffectAfflict: conditions, ids.EffectCure: conditions, ids.EffectEase: conditions, notice.SpellRefusedCondition: conditions,
	ids.EffectAdjust: stats, ids.EffectSummon: nouns, ids.EffectTerrain: changes,
}

// cutWord splits an id such as "effect.damage/fire". For any other, word is empty.
func cutWord(id notice.ID) (bare notice.ID, word string) {
	for bare := range wordsOf {
		if word, found := strings.CutPrefix(string(id), string(bare)+"/"); found && word != "" {
			return bare, word
		}
	}
	return id, ""
}

// stepWord returns the term for one of a step's words. One that has none loses its hyphens: "on-fire" is "on fire".
func (s *subject) stepWord(g glossary, word string) entry {
	if e, ok := s.catalogue.find(g.of(word)); ok {
		return e
	}
	return entry{text: strings.ReplaceAll(word, "-", " ")}
}

// conditions returns the terms for those that the event tells of.
func (s *subject) conditions() (terms []entry) {
	for word := range strings.SplitSeq(s.Word, ids.WordSeparator) {
		terms = append(terms, s.stepWord(conditions, word))
	}
	return terms
}

// condition returns them as one word, which has attributes only if there is one condition.
func (s *subject) condition() entry {
	terms := s.conditions()
	if len(terms) == 1 {
		return terms[0]
	}
	texts := make([]string, len(terms))
	for i, e := range terms {
		texts[i] = e.text
	}
	return entry{text: s.speaker.own().grammar.list(texts)}
}

func (s *subject) adjective() bool {
	return !slices.ContainsFunc(s.conditions(), func(e entry) bool { return !english.IsAdjective(e.text) })
}

// creatureNoun returns the English noun of the event's creature, or of those that it summons.
func (s *subject) creatureNoun() string {
	return cmp.Or(act.If(s.ID == ids.EffectSummon, s.Word, s.Who.Noun), "monster")
}

func (s *subject) creature() entry {
	if s.ID == ids.EffectSummon {
		return s.catalogue.counted(nouns, s.creatureNoun(), s.N, "")
	}
	return s.catalogue.lookUp(nouns, s.creatureNoun())
}

// casterWho is zero unless a monster has cast the spell.
func (s *subject) casterWho() item.Who {
	if s.Caster == nil {
		return item.Who{}
	}
	return s.Caster.Who()
}

func (s *subject) caster() entry {
	if s.Caster == nil {
		return entry{}
	}
	return s.catalogue.lookUp(nouns, cmp.Or(s.Caster.Noun, "monster"))
}

// addSteps adds the words of a spell to a vocabulary.
func addSteps(spell *rules.Spell, add func(word string, to ...glossary)) {
	add(spell.Name, steps)
	add(string(cmp.Or(spell.DamageType, event.MagicDamage)), damageTypes)
	add(string(spell.Stat), stats)
	add(string(spell.Change), changes)
	add(spell.Species, nouns)
	for _, c := range slices.Concat(spell.Conditions, spell.ImprovedConditions, spell.RefusedBy) {
		add(string(c), conditions)
	}
	for _, step := range slices.Concat(spell.OneOf, spell.Then) {
		addSteps(&step, add)
	}
}
