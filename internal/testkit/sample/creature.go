package sample

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Center is the hero's square.
var Center = item.Point{X: 10, Y: 10}

// Reach is the most moves from the [Center] to a [Square].
const Reach = 6

// Conditions are grouped by how often they should come up: one that makes most actions
// refuse must be rare, or the rules behind the refusal are never reached.
var (
	usualForHero = []item.Condition{item.Confused, item.Humanoid, item.HasGold, item.Novice}
	oddForHero   = []item.Condition{
		item.Blind, item.Deaf, item.Stunned, item.Hallucinating, item.Glib, item.Slimed, item.Invisible, item.Punished,
		item.Polymorphed, item.Studying, item.FireResistant, item.ColdResistant, item.MagicResistant,
		item.PoisonResistant, item.PoisonImmune, item.SleepResistant, item.HalfPhysical, item.HalfSpell, item.FreeAction,
		item.TeleportControl, item.Unchanging, item.FoodSense, item.NoSmell, item.Nonhuman, item.WearsGloves,
		item.WearsLenses, item.WearsSunglasses, item.WearsDunceCap, item.WearsHardHelmet, item.WearsSoftHelmet,
		item.ShirtShowing, item.HasAmulet, item.HasMarker, item.Illiterate, item.Petless, item.Weaponless, item.Paimon,
		item.Gifted, item.Fast, item.Levitating, item.Sick, item.Vomiting, item.Stoned, item.ShockResistant,
		item.DrainResistant, item.Reflecting, item.DoubleSpell, item.Wrapped, item.MindBlocked,
	}
	rareForAnyone = []item.Condition{
		item.Swallowed, item.Underwater, item.Babbling, item.NoHands, item.NoFreeHand, item.CannotWield, item.Mute,
		item.Formless, item.Intangible, item.Demon, item.GoldGolem, item.LightHating, item.FireHeals, item.FireSlows,
		item.Stuck, item.Overtaxed, item.Undead, item.Nonliving, item.Shapechanger,
	}
	usualForMonster = []item.Condition{item.Humanoid, item.Spellcaster, item.Peaceful, item.Cornered}
	oddForMonster   = []item.Condition{
		item.Blind, item.Confused, item.Stunned, item.Slimed, item.Fleeing, item.Helpless, item.FireResistant,
		item.ColdResistant, item.MagicResistant, item.PoisonResistant, item.SleepResistant, item.TeleportControl,
		item.Mindless, item.WearsGloves, item.WearsHardHelmet, item.WearsSoftHelmet, item.HasAmulet, item.Sensed,
		item.Holding, item.Held, item.KnowsBarred, item.Shopkeeper, item.AtPost, item.Untameable, item.Implacable,
		item.Fearless, item.Fast, item.ShockResistant, item.DrainResistant, item.Reflecting, item.Small,
	}
)

func conditions(dice rng.Source, usual, odd []item.Condition) (is item.Conditions) {
	is.Add(Some(dice, 3, usual...)...)
	if Rarely(dice, 2) {
		is.Add(Some(dice, 5, odd...)...)
	}
	if Rarely(dice, 4) {
		is.Add(Some(dice, 6, rareForAnyone...)...)
	}
	return is
}

// Hero returns a valid hero, who stands at the [Center].
func Hero(dice rng.Source, r *rules.Ruleset) item.Hero {
	attribute := func() int { return 14 + Around(dice, 11) }
	h := item.Hero{
		Race: race(dice, r), Alignment: One(dice, item.Neutral, item.Lawful, item.Chaotic),
		Level: rng.Die(dice, 30), Int: attribute(), Wis: attribute(), Cha: attribute(), Luck: Around(dice, 13),
		At: Center, Is: conditions(dice, usualForHero, oddForHero),
		Gold: One(dice, 0, 1, 75, 5000), MaxEnergy: rng.Draw(dice, 200), MaxHP: rng.Die(dice, 200),
		FireWard: One(dice, 0, 0, 90, 99), AcidWard: One(dice, 0, 0, 99), PoisonResistance: One(dice, 0, 0, 40, 100),
		Touch: One(dice, 0, 1, 45), Record: Around(dice, 30),
		Skills: map[item.School]item.Skill{},
	}
	h.HP = h.MaxHP - h.Level // which may be below 0
	h.Energy = rng.Draw(dice, h.MaxEnergy+1)
	if len(r.Roles) > 0 {
		role := &r.Roles[rng.Draw(dice, len(r.Roles))]
		h.Role = role.Role
		for _, school := range Some(dice, 2, role.Schools...) {
			h.Skills[school] = One(dice, item.Basic, item.Skilled, item.Expert, item.Restricted)
		}
	}
	if Rarely(dice, 2) {
		caster(dice, &h)
	}
	return h
}

// caster sets the fields that only spells read.
func caster(dice rng.Source, h *item.Hero) {
	h.Str, h.Dex, h.AC = One(dice, 12, 3, 18), 14+Around(dice, 11), 10-rng.Draw(dice, 30)
	h.Nutrition, h.HasNutrition = One(dice, 900, 11, 5), Rarely(dice, 2)
	h.PeakEnergy, h.Protection, h.ColdWard = h.MaxEnergy+One(dice, 0, 40), One(dice, 0, 5), One(dice, 0, 99)
	h.Drained, h.Facing = Some(dice, 4, rules.Strength, rules.Wisdom), Direction(dice)
}

// Direction returns a step to a neighboring square, or none.
func Direction(dice rng.Source) item.Point { return item.Point{X: Around(dice, 1), Y: Around(dice, 1)} }

// race returns "human", or now and then one that the ruleset treats apart.
func race(dice rng.Source, r *rules.Ruleset) rules.Race {
	races := rules.Set[rules.Race]{"human"}
	if Rarely(dice, 4) {
		races.Add(r.Books.UnletteredRaces...)
		for i := range r.Books.Rows {
			if born := r.Books.Rows[i].Race; born != "" {
				races.Add(born)
			}
		}
	}
	return One(dice, races...)
}

// Square returns a square within [Reach] of the [Center], and more often than not beside it.
func Square(dice rng.Source) item.Point {
	reach := One(dice, 1, 1, 2, Reach)
	return Center.Add(item.Point{X: Around(dice, reach), Y: Around(dice, reach)})
}

// Monster returns a monster on a [Square] other than the hero's, with an empty pack.
func Monster(dice rng.Source) item.Monster {
	m := item.Monster{
		Noun: One(dice, "jackal", "gnome lord", "Medusa"), At: Square(dice),
		Is:    conditions(dice, usualForMonster, oddForMonster),
		Level: rng.Draw(dice, 31), MagicResistance: One(dice, 0, 30, 100),
		MaxHP: rng.Die(dice, 100), Int: 14 + Around(dice, 11), Gold: One(dice, 0, 200), AC: One(dice, 10, 0, -10),
	}
	m.HP = m.MaxHP - One(dice, 0, m.MaxHP/2, m.MaxHP-1)
	if m.At == Center {
		m.At.X++
	}
	if !Rarely(dice, 4) {
		m.Is.Add(item.Seen, item.InView, item.InLine)
	}
	if m.Is.Has(item.Peaceful) {
		m.Tameness = One(dice, 0, 5, 20)
	}
	return m
}

// Place returns a level of one of the ruleset's regions.
func Place(dice rng.Source, r *rules.Ruleset) (p item.Place) {
	if Rarely(dice, 3) {
		if len(r.Loot.Regions) > 0 {
			p.Region = One(dice, r.Loot.Regions...).Region
		}
		p.Is = Some(dice, 5, item.NoTeleport, item.NoRockfall, item.Unmappable, item.Sokoban, item.Tower, item.Sanctum,
			item.Endgame, item.WaterPlane, item.OnAltar, item.OnLava, item.RoughGround, item.Maze, item.Mines)
	}
	return p
}

// Memory returns a valid memory of a few spells, discoveries, names and wards.
func Memory(dice rng.Source, r *rules.Ruleset) *item.Memory {
	m := &item.Memory{Wards: Some(dice, 4, wards...)}
	for range rng.Draw(dice, 12) {
		class := One(dice, item.Book, item.Scroll, item.Lamp)
		if !Has(r, class) {
			continue
		}
		t := class.Of(One(dice, r.Rows(class)...).Kind)
		if Rarely(dice, 4) {
			m.Call(t, "mine")
		} else {
			m.Discover(t)
		}
		if class == item.Book && r.Books.Find(t.Kind).Use == rules.SpellBook && m.Spell(t.Kind) == nil {
			m.Spells = append(m.Spells, item.Spell{Kind: t.Kind, Turns: One(dice, 20000, 0, 1, 900, 1500, item.Forever)})
		}
	}
	return m
}
