package item

import (
	"hash/fnv"
	"slices"

	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Deal starts a game. It validates the ruleset, and shuffles what unidentified items look like into Looks. Call it
// once, after setting Rules.
func (s *Scene) Deal() error {
	if err := s.Validate(); err != nil {
		return err
	}
	if err := s.Rules.Validate(); err != nil {
		return err
	}
	var dealt Looks
	for _, class := range shuffledClasses(s.Rules) {
		looks := s.Rules.Looks(class)
		shuffle(s.Dice, looks)
		dealt.setList(class, looks)
	}
	s.Looks, s.recordedFor = dealt.indexed(s.Rules), s.Rules
	return nil
}

// RecordLooks fixes which kind has which look, and rolls none of the scene's dice. You need it only for [Looks]
// that you loaded alone and that have no Index, before you change their rules.
func (s *Scene) RecordLooks() {
	if s == nil || s.Rules == nil {
		return
	}
	old := s.Looks
	if old.Index == nil {
		old = old.indexed(s.Rules)
	}
	// Copies of the scene share the old lists and maps, so those stay as they are.
	s.Looks, s.recordedFor = Looks{Index: make(map[Type]int, len(old.Index))}, s.Rules
	dice := rng.New(s.seedFrom(old))
	for _, class := range shuffledClasses(s.Rules) {
		s.carryOver(old, class)
		s.dealNew(class, dice)
	}
}

// indexed returns l with an Index that gives the i-th look of each class to its i-th kind. A list that
// is shorter than the ruleset's goes on unshuffled.
func (l Looks) indexed(r *rules.Ruleset) Looks {
	whole := Looks{Index: make(map[Type]int, len(r.Scrolls.Rows)+len(r.Books.Rows))}
	for _, class := range shuffledClasses(r) {
		list, pool := l.list(class), r.Looks(class)
		list = slices.Concat(list, pool[min(len(list), len(pool)):])
		whole.setList(class, list)
		for i, t := range shuffledKinds(r, class) {
			if i < len(list) {
				whole.Index[t] = i
			}
		}
	}
	return whole
}

// carryOver copies a class's part of the old looks into the scene's, and adds the ruleset's new looks
// as spares. It leaves out what was dealt for another game, and a look that has become one kind's own.
func (s *Scene) carryOver(old Looks, class Class) {
	list, pool := slices.Clone(old.list(class)), s.Rules.Looks(class)
	if len(pool) == 0 {
		return
	}
	if !overlap(list, pool) && !s.Memory.mentions(class) {
		list = nil
	}
	var fixed rules.Set[rules.Look]
	for _, row := range s.Rules.Rows(class) {
		fixed.Add(row.Look)
	}
	for t, i := range old.Index {
		if t.Class == class && 0 <= i && i < len(list) && !slices.Contains(fixed, list[i]) {
			s.Looks.Index[t] = i
		}
	}
	for _, look := range pool {
		if !slices.Contains(list, look) {
			list = append(list, look)
		}
	}
	s.Looks.setList(class, list)
}

// dealNew gives a look to each kind of a class that has none. The look of a kind that the ruleset no
// longer has is used last, because the player may remember it.
func (s *Scene) dealNew(class Class, dice rng.Source) {
	index, kinds := s.Looks.Index, shuffledKinds(s.Rules, class)
	needy := slices.DeleteFunc(slices.Clone(kinds), func(t Type) bool { _, has := index[t]; return has })
	if len(needy) == 0 {
		return
	}
	holders := map[int]Type{}
	for t, i := range index {
		if t.Class == class {
			holders[i] = t
		}
	}
	var spare, vacated []int
	pool := s.Rules.Looks(class)
	for i, look := range s.Looks.list(class) {
		switch holder, held := holders[i]; {
		case !slices.Contains(pool, look):
		case !held:
			spare = append(spare, i)
		case !slices.Contains(kinds, holder):
			vacated = append(vacated, i)
		}
	}
	shuffle(dice, spare)
	shuffle(dice, vacated)
	free := slices.Concat(spare, vacated)
	for n, i := range free[:min(len(free), len(needy))] {
		delete(index, holders[i])
		index[needy[n]] = i
	}
}

// seedFrom returns a number that differs from game to game, and costs no roll.
func (s *Scene) seedFrom(old Looks) uint64 {
	var text []byte
	for _, class := range shuffledClasses(s.Rules) {
		for _, look := range old.list(class) {
			text = append(text, look...)
		}
	}
	hash := fnv.New64a()
	hash.Write(text)
	if dice, ok := s.Dice.(*rng.Seeded); ok && dice != nil {
		return hash.Sum64() ^ dice.State
	}
	return hash.Sum64()
}

// mentions reports whether the hero remembers anything about the looks of a class.
func (m *Memory) mentions(class Class) bool {
	if m == nil {
		return false
	}
	for t := range m.Names {
		if t.Class == class {
			return true
		}
	}
	return class == Scroll && len(m.Labels) > 0 || slices.ContainsFunc(m.Discoveries, func(t Type) bool { return t.Class == class })
}

// shuffledClasses lists the classes that may have looks to shuffle, in the order of the dice.
func shuffledClasses(r *rules.Ruleset) []Class {
	classes := []Class{Scroll, Book}
	for i := range r.Classes {
		classes = append(classes, r.Classes[i].Class)
	}
	return classes
}

// shuffledKinds lists the kinds of a class that take their look from the shuffle.
func shuffledKinds(r *rules.Ruleset, class Class) []Type {
	rows := r.Rows(class)
	kinds := make([]Type, 0, len(rows))
	for _, row := range rows {
		if row.Look == "" && row != &r.Lamps.Oil {
			kinds = append(kinds, class.Of(row.Kind))
		}
	}
	return kinds
}

func shuffle[E any](dice rng.Source, list []E) {
	for i := range list {
		j := i + rng.Draw(dice, len(list)-i)
		list[i], list[j] = list[j], list[i]
	}
}

func overlap(a, b []rules.Look) bool {
	return slices.ContainsFunc(a, func(look rules.Look) bool { return slices.Contains(b, look) })
}
