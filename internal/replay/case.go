package main

import (
	"encoding/json"
	"fmt"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook"
)

// A recordedCase is one line of input. Its outcome, if it has one, is never read.
type recordedCase struct {
	ID    int64 `json:"id"`
	Given given `json:"given"`
	Dice  []die `json:"dice"`
}

// A report is one line of output.
type report struct {
	ID    int64    `json:"id"`
	Dice  []die    `json:"dice,omitzero"`
	Then  *outcome `json:"then,omitempty"`
	Error string   `json:"error,omitempty"`
}

// A die is the number of sides, then the result counted from 0.
type die [2]int

// UnmarshalJSON refuses what is no roll of a die.
func (d *die) UnmarshalJSON(data []byte) error {
	var pair []int
	if json.Unmarshal(data, &pair) != nil || len(pair) != 2 || pair[1] < 0 || pair[1] >= pair[0] {
		return fmt.Errorf("%w: die %s: want [n, v] with v from 0 to n-1", item.ErrInvalid, data)
	}
	*d = die(pair)
	return nil
}

// An offset is a square as seen from the hero, who stands at the origin.
type offset [2]int

func offsetOf(p item.Point) *offset { return &offset{p.X, p.Y} }

func (o offset) point() item.Point { return item.Point{X: o[0], Y: o[1]} }

// given is the state before the action.
type given struct {
	Hero     heroRecord      `json:"hero"`
	Item     *itemRecord     `json:"item"`
	Tool     *itemRecord     `json:"tool"`
	Pack     []*itemRecord   `json:"pack"`
	Floor    []*itemRecord   `json:"floor"`
	Monsters []monsterRecord `json:"monsters"`
	Place    placeRecord     `json:"place"`
	Answers  []answer        `json:"answers"`
	Host     hostRecord      `json:"host"`

	How      spellbook.Agent `json:"how"`
	Turns    int             `json:"turns"`
	Away     bool            `json:"away"`
	Cause    item.Cause      `json:"cause"`
	Strength int             `json:"strength"`
	Use      event.Use       `json:"use"`
	Text     string          `json:"text"`
	Power    string          `json:"power"`

	Spell     item.Kind        `json:"spell"`
	School    item.School      `json:"school"`
	Direction offset           `json:"dir"`
	At        offset           `json:"at"`
	Range     int              `json:"range"`
	Type      event.DamageType `json:"type"`
	Map       mapRecord        `json:"map"`
}

// A placeRecord has the facts about the level, the shop, or where the item is.
type placeRecord struct {
	Is     item.Features `json:"is"`
	Region rules.Region  `json:"region"`

	Where    string `json:"where"`
	Visible  bool   `json:"visible"`
	Humanoid bool   `json:"humanoid"`
	Near     bool   `json:"near"`
	Soaked   bool   `json:"soaked"`
	NoNovel  bool   `json:"noNovel"`

	Shop      rules.Shop `json:"shop"`
	Gold      int        `json:"gold"`
	LowOffers bool       `json:"lowOffers"`
	Surcharge bool       `json:"surcharge"`
	ShopFloor bool       `json:"shopFloor"`

	Keeper      rules.Race `json:"keeper"`
	BlackMarket bool       `json:"blackMarket"`
}

// An outcome is the state after the action, and what happened on the way.
type outcome struct {
	Item     optional[*itemRecord] `json:"item,omitzero"`
	Tool     optional[*itemRecord] `json:"tool,omitzero"`
	Made     *itemRecord           `json:"made,omitempty"`
	Pack     []*itemRecord         `json:"pack,omitempty"`
	Floor    []*itemRecord         `json:"floor,omitempty"`
	Monsters []monsterRecord       `json:"monsters,omitempty"`
	Hero     memoryChange          `json:"hero,omitzero"`
	Events   []eventRecord         `json:"events,omitempty"`
	Time     bool                  `json:"time,omitempty"`
	Busy     bool                  `json:"busy,omitempty"`

	// Value has a form of its own in each action that asks a question.
	Value json.Marshaler `json:"value,omitempty"`
}

// An optional tells a field that is left out from one that is null, which means gone.
type optional[T any] struct {
	value   T
	present bool
}

func present[T any](value T) optional[T] { return optional[T]{value, true} }

// IsZero reports whether the field is left out.
func (o optional[T]) IsZero() bool { return !o.present }

// MarshalJSON writes the value.
func (o optional[T]) MarshalJSON() ([]byte, error) { return json.Marshal(o.value) }
