package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A heroRecord holds both the game's facts about the hero and the library's memory.
type heroRecord struct {
	Role   item.Role                  `json:"role"`
	Race   rules.Race                 `json:"race"`
	Align  item.Alignment             `json:"align"`
	Is     item.Conditions            `json:"is"`
	Helmet helmet                     `json:"helmet"`
	Skills map[item.School]item.Skill `json:"skills"`

	Level            int `json:"level"`
	Int              int `json:"int"`
	Wis              int `json:"wis"`
	Cha              int `json:"cha"`
	Luck             int `json:"luck"`
	Gold             int `json:"gold"`
	Energy           int `json:"energy"`
	MaxEnergy        int `json:"maxEnergy"`
	MaxHP            int `json:"maxHp"`
	FireWard         int `json:"fireWard"`
	AcidWard         int `json:"acidWard"`
	PoisonResistance int `json:"poisonResistance"`
	Touch            int `json:"touch"`

	Str        int                 `json:"str"`
	Dex        int                 `json:"dex"`
	AC         int                 `json:"ac"`
	Nutrition  int                 `json:"nutrition"`
	PeakEnergy int                 `json:"peakEnergy"`
	Protection int                 `json:"protection"`
	ColdWard   int                 `json:"coldWard"`
	Detecting  int                 `json:"detecting"`
	Slots      int                 `json:"slots"`
	Facing     offset              `json:"facing"`
	Drained    []rules.Stat        `json:"drained"`
	Practice   map[item.School]int `json:"practice"`

	Spells []spellRecord        `json:"spells"`
	Knows  []item.Type          `json:"knows"`
	Called []item.Type          `json:"called"`
	Names  map[item.Type]string `json:"names"`
	Labels []item.Type          `json:"labels"`
	Wards  []item.Ward          `json:"wards"`
	Study  *studyRecord         `json:"study"`
}

// A helmet is a field in the recordings and a condition in the library.
type helmet string

func (h helmet) addTo(is item.Conditions) item.Conditions {
	switch h {
	case "hard":
		is.Add(item.WearsHardHelmet)
	case "soft":
		is.Add(item.WearsSoftHelmet)
	}
	return is
}

// A spellRecord is written as a pair of name and turns.
type spellRecord item.Spell

// MarshalJSON writes the pair.
func (s spellRecord) MarshalJSON() ([]byte, error) { return json.Marshal([]any{s.Kind, s.Turns}) }

// UnmarshalJSON reads the pair.
func (s *spellRecord) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &[]any{&s.Kind, &s.Turns}) != nil {
		return fmt.Errorf("%w: spell %s: want [name, turns]", item.ErrInvalid, data)
	}
	return nil
}

// A studyRecord is the bookmark.
type studyRecord struct {
	Book  string `json:"book"`
	Left  int    `json:"left,omitempty"`
	Extra int    `json:"extra,omitempty"`
	Cover bool   `json:"cover,omitempty"`
}

// The books that a bookmark can be in: the case's item, or one that the case does not show.
const (
	sameBook  = "same"
	otherBook = "other"
)

// givenTicket is the ticket of the bookmark that a case starts with.
const givenTicket item.Ticket = 1

func (h *heroRecord) hero() item.Hero {
	return item.Hero{
		Role: h.Role, Race: h.Race, Alignment: h.Align, Is: h.Helmet.addTo(h.Is), Skills: h.Skills,
		Level: h.Level, Int: h.Int, Wis: h.Wis, Cha: h.Cha, Luck: h.Luck, Gold: h.Gold,
		Energy: h.Energy, MaxEnergy: h.MaxEnergy, MaxHP: h.MaxHP, Touch: h.Touch,
		FireWard: h.FireWard, AcidWard: h.AcidWard, PoisonResistance: h.PoisonResistance, ColdWard: h.ColdWard,
		Str: h.Str, Dex: h.Dex, AC: h.AC, Nutrition: h.Nutrition, HasNutrition: true, PeakEnergy: h.PeakEnergy,
		Protection: h.Protection, DetectingTurns: h.Detecting, Facing: h.Facing.point(), Drained: h.Drained,
		Practice: h.Practice, SkillSlots: h.Slots,
	}
}

func (h *heroRecord) memory() *item.Memory {
	m := &item.Memory{Discoveries: h.Knows, Names: h.Names, Wards: h.Wards}
	for _, spell := range h.Spells {
		m.Spells = append(m.Spells, item.Spell(spell))
	}
	for _, t := range h.Called {
		m.Call(t, "something")
	}
	if study := h.Study; study != nil {
		m.Study = item.Study{Ticket: givenTicket, Left: study.Left, Extra: study.Extra, Cover: study.Cover}
		m.LastTicket = givenTicket
	}
	return m
}

// A memoryChange has the parts of the memory that an action changed, each whole.
type memoryChange struct {
	Knows  optional[[]string]      `json:"knows,omitzero"`
	Called optional[[]string]      `json:"called,omitzero"`
	Spells optional[[]spellRecord] `json:"spells,omitzero"`
	Wards  optional[[]item.Ward]   `json:"wards,omitzero"`
	Study  optional[*studyRecord]  `json:"study,omitzero"`
}

// A memoryRecord is what the recordings show of the memory. Its empty lists are nil.
type memoryRecord struct {
	knows, called []string
	spells        []spellRecord
	wards         []item.Ward
	study         *studyRecord
}

// recordMemory describes m, whose bookmark may be in the case's item.
func recordMemory(m *item.Memory, inItem bool) memoryRecord {
	r := memoryRecord{
		knows:  sortedTypes(m.Discoveries),
		called: sortedTypes(slices.Collect(maps.Keys(m.Names))),
		wards:  slices.Sorted(slices.Values(m.Wards)),
	}
	for _, spell := range m.Spells {
		r.spells = append(r.spells, spellRecord(spell))
	}
	if study := m.Study; study.Ticket != 0 {
		r.study = &studyRecord{Book: otherBook, Left: study.Left, Extra: study.Extra, Cover: study.Cover}
		if inItem {
			r.study.Book = sameBook
		}
	}
	return r
}

func (r memoryRecord) since(old memoryRecord) memoryChange {
	return memoryChange{
		Knows: changed(old.knows, r.knows), Called: changed(old.called, r.called), Spells: changed(old.spells, r.spells),
		Wards: changed(old.wards, r.wards), Study: changed(old.study, r.study),
	}
}

func changed[T any](before, after T) optional[T] {
	if reflect.DeepEqual(before, after) {
		return optional[T]{}
	}
	return present(after)
}

func sortedTypes(types []item.Type) []string {
	var names []string
	for _, t := range types {
		names = append(names, t.String())
	}
	slices.Sort(names)
	return names
}
