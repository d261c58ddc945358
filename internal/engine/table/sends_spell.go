package table

import (
	"slices"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// spellSends returns the events of casting a book's spell. It includes those that follow when the host passes an
// event on to spell.Walk, fire.Explode or fire.HitPack.
func spellSends(r *rules.Ruleset, row *rules.BookRow) []Send {
	spell, improves := &row.Spell, row.Improvement != "" || row.ImprovesAt != item.Unskilled
	conditions := Conditions(nil, spell, improves)
	aimed := [][]Send{
		needs(notice.AskDirection), may(ids.SpellPath, ids.SpellBounce, ids.SpellPile), strikeSends(spell.Strike, conditions),
		only(improves && row.Improvement == rules.Explosions, burstSends(spell.Strike)),
	}
	effect := map[rules.Family][][]Send{
		"":                 {custom(notice.SpellCustom, item.Book.Of(row.Kind))},
		rules.FamilyScroll: {effectSends(r, spell.Scroll, chances{blessed: improves})},
		rules.FamilyStatus: {afflictions(conditions...)},
		rules.FamilyCure:   {cures(true, conditions...)},
		rules.FamilySearch: {
			only(spell.Subject == rules.SubjectObjects, needs(notice.QueryFind, ids.RevealObjects)),
			only(spell.Subject == rules.SubjectMonsters, may(notice.QueryFind), needs(ids.RevealMonsters),
				only(improves && spell.ImprovedDice != "", afflictions(item.Detecting))),
		},
		rules.FamilyReveal: {
			only(spell.Subject == rules.SubjectHidden, needs(ids.RevealHidden)),
			only(spell.Subject == rules.SubjectVicinity, needs(ids.RevealVicinity)),
		},
		rules.FamilyBeam:        append([][]Send{needs(ids.SpellBeam)}, aimed...),
		rules.FamilyRay:         append([][]Send{needs(ids.SpellRay)}, aimed...),
		rules.FamilyChain:       {needs(ids.SpellChain), may(ids.SpellPath), strikeSends(spell.Strike, conditions)},
		rules.FamilyProtection:  {needs(ids.SpellProtect)},
		rules.FamilyRestoration: {needs(ids.SpellRestore)},
		rules.FamilyFamiliar:    {needs(ids.SpellFamiliar)},
		rules.FamilyJump:        {needs(notice.AskJump, ids.SpellJump), may(notice.QueryJump)},
	}[spell.Family]
	return slices.Concat(
		needsIf(r.Casting.EnergyPerLevel > 0, ids.SpellEnergy),
		may(ids.SpellHunger, ids.BookPractice, notice.Confuse, ids.Stun),
		slices.Concat(effect...),
	)
}

// Conditions appends those that a spell gives or ends.
func Conditions(dst item.Conditions, spell *rules.Spell, improved bool) item.Conditions {
	for _, condition := range spell.Conditions {
		dst = append(dst, item.Condition(condition))
	}
	if improved {
		for _, condition := range spell.ImprovedConditions {
			dst = append(dst, item.Condition(condition))
		}
	}
	return dst
}

// strikeSends has a row for each [rules.Strike]. A healing also ends the conditions.
func strikeSends(strike rules.Strike, conditions item.Conditions) []Send {
	wounds := needs(notice.Damage)
	return slices.Concat(may(ids.FireAnger), slices.Concat(map[rules.Strike][][]Send{
		rules.StrikeForce:   {wounds, may(ids.SpellDoorBroken)},
		rules.StrikeMissile: {wounds},
		rules.StrikeFire:    {wounds, needs(ids.SpellPack), optional(blastSends())},
		rules.StrikeCold:    {wounds, needs(ids.SpellPack), may(ids.SpellDoorBroken, ids.ColdShatters)},
		rules.StrikeShock:   {wounds, needs(ids.SpellPack), may(ids.ShockExplodes, ids.ShockCrumbles)},

		rules.StrikeFireball: {needs(ids.SpellExplodeRay, ids.SpellExplodeSelf), blastSends()},
		rules.StrikeSleep:    {needs(notice.Sleep)},
		rules.StrikeHeal:     {needs(ids.Heal), cures(true, conditions...), cures(false, item.Blind), may(ids.ScrollAlignment)},
		rules.StrikeDrain:    {wounds, needs(ids.SpellDrain)},
		rules.StrikeTurn:     {wounds, needs(ids.ScrollScare), may(ids.SpellPack)},
		rules.StrikeDeath:    {needs(ids.SpellKills, ids.SpellKillsHero)},
		rules.StrikeSlow:     {needs(ids.StatusSlowed), may(ids.CureFast)},

		rules.StrikePolymorph: {needs(ids.SpellPolymorph, ids.SpellKillsShock)},
		rules.StrikeTeleport: {
			needs(notice.Teleport), may(ids.ScrollTeleportTo, notice.AskDestination, notice.QueryLanding),
		},
		rules.StrikeCancel: {needs(ids.StatusCancelled, ids.SpellPack), may(ids.ScrollRevert)},
		rules.StrikeKnock:  {needs(ids.SpellDoorUnlocked), may(ids.SpellPush, ids.SpellPack, ids.ScrollUnchain)},
		rules.StrikeLock:   {needs(ids.SpellDoorLocked), may(ids.SpellPack)},
		rules.StrikeFlesh:  {needs(ids.SpellPack), may(ids.CureStoned)},
		rules.StrikeDig:    {needs(ids.SpellDig, ids.SpellDigHole, notice.Damage)},
	}[strike]...))
}

// burstSends are the events of a spell of fire or cold that a skilled hero casts as explosions.
func burstSends(strike rules.Strike) []Send {
	fiery, cold := strike == rules.StrikeFire || strike == rules.StrikeFireball, strike == rules.StrikeCold
	return only(fiery || cold,
		needs(notice.AskBurst, ids.SpellExplodeBurst), may(notice.QueryAim, notice.QueryClear, notice.QueryScatter),
		only(fiery, blastSends()),
		only(cold, needs(ids.ColdTerrain, ids.ColdCaught, ids.FireNoise), may(ids.ColdSlow), optional(blastSends())),
	)
}

func optional(sends []Send) []Send {
	for i := range sends {
		sends[i].Needed = false
	}
	return sends
}

func afflictions(conditions ...item.Condition) (sends []Send) {
	for _, condition := range conditions {
		sends = append(sends, Send{&event.Afflict{Notice: item.Notice{ID: StatusID(condition)}, Status: condition}, true})
	}
	return sends
}

func cures(needed bool, conditions ...item.Condition) (sends []Send) {
	for _, condition := range conditions {
		sends = append(sends, Send{&event.Cure{Notice: item.Notice{ID: CureID(condition)}, Status: condition}, needed})
	}
	return sends
}

// StatusID returns the id with which a spell gives a condition. A few have an id, and so a message, of their own.
func StatusID(condition item.Condition) notice.ID {
	for _, id := range [...]notice.ID{ids.StatusHasted, ids.StatusLevitating, ids.StatusInvisible, ids.StatusDetecting} {
		if Find(id).Event.(*event.Afflict).Status == condition {
			return id
		}
	}
	return ids.Status
}

// CureID is [StatusID] for the end of a condition.
func CureID(condition item.Condition) notice.ID {
	for _, id := range [...]notice.ID{
		ids.CureBlind, ids.CureDeaf, ids.CureSick, ids.CureSlimed, ids.CureVomiting, ids.CureStoned, ids.CureFast,
	} {
		if Find(id).Event.(*event.Cure).Status == condition {
			return id
		}
	}
	return ids.Cure
}
