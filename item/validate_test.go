package item_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

func TestValidateNamesWhatIsImpossibleInAMemoryOrDeal(t *testing.T) {
	r := rules.NetHack500()
	spells := func(spells ...item.Spell) error { return (&item.Memory{Spells: spells}).Validate(r) }
	fire, frost := item.Scroll.Of("fire"), item.Scroll.Of("frost")
	for _, c := range []struct {
		err, cause error
		text       string
	}{
		{spells(item.Spell{Kind: "juggling"}), item.ErrUnknownKind, "juggling"},
		{spells(item.Spell{Kind: "novel"}), item.ErrUnknownKind, "novel"},
		{spells(item.Spell{Kind: "dig"}, item.Spell{Kind: "dig"}), item.ErrInvalid, "twice"},
		{spells(item.Spell{Kind: "dig", Turns: -2}), item.ErrInvalid, "-2 turns"},
		{spells(item.Spell{Kind: "dig", Turns: 1 << 30}), item.ErrInvalid, "turns"},
		{(&item.Memory{Discoveries: []item.Type{fire, fire}}).Validate(r), item.ErrInvalid, "twice"},
		{(&item.Memory{Discoveries: []item.Type{frost}}).Validate(r), item.ErrUnknownKind, "frost"},
		{(&item.Memory{Discoveries: []item.Type{{Class: "hat"}}}).Validate(r), item.ErrUnknownKind, "hat"},
		{(&item.Memory{Names: map[item.Type]string{frost: "brr"}}).Validate(r), item.ErrUnknownKind, "frost"},
		{(&item.Memory{Labels: rules.Set[item.Kind]{"dig"}}).Validate(r), item.ErrUnknownKind, "dig"},
		{(&item.Memory{Study: item.Study{Ticket: 2}, LastTicket: 1}).Validate(r), item.ErrInvalid, "ticket 2"},
		{(&item.Memory{Study: item.Study{Left: -1}}).Validate(r), item.ErrInvalid, "-1 steps"},
		{(*item.Memory)(nil).Validate(r), item.ErrInvalid, "nil"},
		{item.Looks{}.Validate(nil), item.ErrInvalid, "nil"},
		{item.Looks{Scrolls: []rules.Look{"HOCUS"}}.Validate(r), item.ErrInvalid, "HOCUS"},
		{item.Looks{Scrolls: []rules.Look{"KIRJE"}}.Validate(r), item.ErrInvalid, "KIRJE"},
		{item.Looks{Books: []rules.Look{"vellum", "vellum"}}.Validate(r), item.ErrInvalid, `"vellum" is dealt twice`},
		{item.Looks{Books: make([]rules.Look, 99)}.Validate(r), item.ErrInvalid, "99 covers"},
	} {
		if !errors.Is(c.err, c.cause) || !strings.Contains(c.err.Error(), c.text) {
			t.Errorf("got %v, want %v with %s", c.err, c.cause, c.text)
		}
	}
}

func TestAMemoryMayKnowTheGamesOwnGearAndSpellsForever(t *testing.T) {
	m := item.Memory{Spells: []item.Spell{{Kind: "dig", Turns: item.Forever}, {Kind: "knock"}}}
	m.Discover(item.Potion.Of("booze"), item.Lamp.Of("magic lamp"))
	m.Call(item.Wand.Of("cold"), "brr")
	if err := m.Validate(rules.NetHack500()); err != nil {
		t.Error(err)
	}
}

func TestADealStaysValidWhenItsPoolGrows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := item.NewScene(rng.New(rapid.Uint64().Draw(t, "seed")))
		if err := errors.Join(s.Looks.Validate(s.Rules), s.Deal(), s.Looks.Validate(s.Rules)); err != nil {
			t.Fatal(err)
		}
		s.Rules.Scrolls.Labels = append(s.Rules.Scrolls.Labels, "DRIP DROP")
		if err := s.Looks.Validate(s.Rules); err != nil {
			t.Fatal(err)
		}
	})
}
