package sample

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Own returns a valid ruleset that is made from the blank base, as a game that is not NetHack would
// have it. Each part that is optional may be missing, up to a whole class.
func Own(dice rng.Source) *rules.Ruleset {
	r := rules.Blank()
	r.Name = "a game of its own"
	ownScrolls(dice, r)
	ownBooks(dice, r)
	ownLights(dice, r)
	ownClasses(dice, r)
	if Rarely(dice, 3) || len(Classes(r)) == 0 {
		r.Writing.Marker = rules.Row{Kind: "quill", Frequency: 1, Price: 30}
	}
	if Rarely(dice, 3) {
		r.Lamps.Oil = rules.Row{Kind: "tallow", Price: 5}
	}
	if Rarely(dice, 3) {
		r.Roles = []rules.RoleRow{{Role: "hermit", Traits: rules.Traits{rules.Warned}, Schools: schoolsOf(r)}}
	}
	odds := func() rules.Beatitudes {
		return One(dice, rules.Beatitudes{Uncursed: 1}, rules.Beatitudes{OneIn: 4}, rules.Beatitudes{Uncursed: 1, Blessed: 1})
	}
	r.Books.Beatitudes, r.Scrolls.Beatitudes, r.Lamps.Beatitudes = odds(), odds(), odds()
	r.Books.Backfires = One(dice, r.Books.Backfires, []rules.Backfire{rules.BackfireNone}, r.Books.Backfires[4:])
	r.Books.LastingSpells, r.Fire.Proofing = Rarely(dice, 2), Rarely(dice, 2)
	r.Casting.NeverFails, r.Casting.HungerPerEnergy = Rarely(dice, 2), One(dice, 0, 2)
	r.Books.FadeAt, r.Books.Wear = One(dice, 4, 1), One(dice, rules.WearFades, rules.WearOneUse, rules.WearSpent)
	r.Books.Charged, r.Books.Warded, r.Lamps.Alchemy = Rarely(dice, 6), Rarely(dice, 6), Rarely(dice, 4)
	withEffects(dice, r, 2)
	return r
}

func ownRow(dice rng.Source, noun string, i int) rules.Row {
	return rules.Row{
		Kind: rules.Kind(fmt.Sprintf("%s %c", noun, 'a'+i)), Frequency: rng.Die(dice, 20),
		Price: One(dice, 0, 20, 100), Weight: One(dice, 0, 5),
	}
}

func ownScrolls(dice rng.Source, r *rules.Ruleset) {
	labeled := !Rarely(dice, 3)
	for i := range One(dice, 6, 1, 0, 12) {
		effect := One(dice, One(dice, Games()...).Scrolls.Rows...).Effect
		r.Scrolls.Rows = append(r.Scrolls.Rows, rules.ScrollRow{
			Row: ownRow(dice, "charm", i), Effect: One(dice, effect, effect, rules.EffectCustom), Ink: One(dice, 0, 8),
		})
		if labeled {
			r.Scrolls.Labels = append(r.Scrolls.Labels, rules.Look(fmt.Sprintf("SIGN %c", 'A'+i)))
		}
	}
}

func ownBooks(dice rng.Source, r *rules.Ruleset) {
	covered, school := !Rarely(dice, 3), One[rules.School](dice, "", "weather", rules.Attack)
	for i := range One(dice, 5, 1, 0, 9) {
		row := rules.BookRow{Row: ownRow(dice, "art", i), School: school, Level: rng.Die(dice, 7), Delay: rng.Draw(dice, 4)}
		if i > 0 && Rarely(dice, 8) {
			row.Use, row.School = rules.BlankBook, ""
		} else {
			row.Spell, row.ImprovesAt = ownSpell(dice), One(dice, item.Unskilled, item.Basic)
			if row.Spell.ImprovedDice != "" || len(row.Spell.ImprovedConditions) > 0 || row.Spell.Bursts {
				row.ImprovesAt = item.Basic
			}
		}
		r.Books.Rows = append(r.Books.Rows, row)
		if covered {
			r.Books.Covers = append(r.Books.Covers, rules.Cover{Look: rules.Look(fmt.Sprintf("hue %c", 'a'+i))})
		}
	}
}

// ownSpell returns one of NetHack's spells, which may have another family or other dice, or one that the game carries out.
func ownSpell(dice rng.Source) rules.Spell {
	spell := One(dice, Games()[0].Books.Rows...).Spell
	spell.Conditions, spell.ImprovedConditions = slices.Clone(spell.Conditions), slices.Clone(spell.ImprovedConditions)
	spell.BlockedBy, spell.Traits = slices.Clone(spell.BlockedBy), slices.Clone(spell.Traits)
	switch {
	case Rarely(dice, 6):
		return rules.Spell{}
	case spell.Strike == rules.StrikeFireball || spell.Strike == rules.StrikeDig:
		spell.Family = One(dice, rules.FamilyBeam, rules.FamilyRay)
	case spell.Strike != "":
		spell.Family = One(dice, rules.FamilyBeam, rules.FamilyRay, rules.FamilyChain)
		spell.Bursts = spell.Bursts && spell.Family != rules.FamilyChain
		if spell.Dice != "" || spell.Strike == rules.StrikeSlow {
			spell.Dice = One[rules.Dice](dice, "3d6", "Nd4+1", "d2-5")
		}
		if spell.Strike == rules.StrikeMissile {
			spell.Strike = One(dice, rules.StrikeFire, rules.StrikeMissile)
		}
	}
	return spell
}

func ownLights(dice rng.Source, r *rules.Ruleset) {
	lights := []rules.LampRow{
		{
			Row:   rules.Row{Kind: "torch", Frequency: 5, Traits: rules.Traits{rules.BurnsAway, rules.Stacks}},
			Power: rules.PowerOil, NewFuel: rules.Span{Base: 100}, Radius: 2, Warnings: []int{10},
			Dims: []rules.Dim{{Fuel: 25, Radius: 1}}, RefuelsFrom: rules.Set[rules.Kind]{"torch"},
		},
		{Row: rules.Row{Kind: "lantern", Frequency: 1, Price: 12}, Power: One(dice, rules.PowerBattery, rules.PowerOil), Radius: 4},
		{Row: rules.Row{Kind: "phial", Frequency: 1, Traits: rules.Traits{rules.Everlasting}}, Power: rules.PowerOil},
	}
	r.Lamps.Rows = One(dice, lights, lights[:1], lights[1:], nil)
}

func ownClasses(dice rng.Source, r *rules.Ruleset) {
	for _, class := range Some(dice, 3, item.Potion, item.Wand, item.Ring, "rune") {
		own := rules.ClassRow{Class: class, Use: One(dice, rules.Consumed, rules.Charged, "")}
		own.Beatitudes = One(dice, rules.Beatitudes{}, rules.Beatitudes{Cursed: 1, Uncursed: 2, Blessed: 1})
		disguised := !Rarely(dice, 3)
		for i := range One(dice, 3, 1) {
			row := rules.GearRow{Row: ownRow(dice, "wonder", i)}
			if own.Use == rules.Charged {
				row.Charges = "d4+3"
			}
			own.Rows = append(own.Rows, row)
			if disguised {
				own.Looks = append(own.Looks, rules.Look(fmt.Sprintf("tint %c", 'a'+i)))
			}
		}
		r.Classes = append(r.Classes, own)
	}
}

func schoolsOf(r *rules.Ruleset) (schools rules.Set[rules.School]) {
	for _, row := range r.Books.Rows {
		if row.School != "" {
			schools.Add(row.School)
		}
	}
	return schools
}
