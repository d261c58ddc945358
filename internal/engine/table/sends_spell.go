package table

import (
	"slices"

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
		needs(notice.AskDirection), may(notice.SpellPath, notice.SpellBounce, notice.SpellPile), strikeSends(spell.Strike, conditions),
		only(improves && row.Improvement == rules.Explosions, burstSends(spell.Strike)),
	}
	effect := map[rules.Family][][]Send{
		"":                 {custom(notice.SpellCustom, item.Book.Of(row.Kind))},
		rules.FamilyScroll: {effectSends(r, spell.Scroll, chances{blessed: improves})},
		rules.FamilyStatus: {afflictions(conditions...)},
		rules.FamilyCure:   {cures(true, conditions...)},
		rules.FamilySearch: {
			only(spell.Subject == rules.SubjectObjects, needs(notice.QueryFind, notice.RevealObjects)),
			only(spell.Subject == rules.SubjectMonsters, may(notice.QueryFind), needs(notice.RevealMonsters),
				only(improves && spell.ImprovedDice != "", afflictions(item.Detecting))),
		},
		rules.FamilyReveal: {
			only(spell.Subject == rules.SubjectHidden, needs(notice.RevealHidden)),
			only(spell.Subject == rules.SubjectVicinity, needs(notice.RevealVicinity)),
		},
		rules.FamilyBeam:        append([][]Send{needs(notice.SpellBeam)}, aimed...),
		rules.FamilyRay:         append([][]Send{needs(notice.SpellRay)}, aimed...),
		rules.FamilyChain:       {needs(notice.SpellChain), may(notice.SpellPath), strikeSends(spell.Strike, conditions)},
		rules.FamilyProtection:  {needs(notice.SpellProtect)},
		rules.FamilyRestoration: {needs(notice.SpellRestore)},
		rules.FamilyFamiliar:    {needs(notice.SpellFamiliar)},
		rules.FamilyJump:        {needs(notice.AskJump, notice.SpellJump), may(notice.QueryJump)},
	}[spell.Family]
	return slices.Concat(
		needsIf(r.Casting.EnergyPerLevel > 0, notice.SpellEnergy),
		may(notice.SpellHunger, notice.BookPractice, notice.Confuse, notice.Stun),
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
	return slices.Concat(may(notice.FireAnger), slices.Concat(map[rules.Strike][][]Send{
		rules.StrikeForce:   {wounds, may(notice.SpellDoorBroken)},
		rules.StrikeMissile: {wounds},
		rules.StrikeFire:    {wounds, needs(notice.SpellPack), optional(blastSends())},
		rules.StrikeCold:    {wounds, needs(notice.SpellPack), may(notice.SpellDoorBroken, notice.ColdShatters)},
		rules.StrikeShock:   {wounds, needs(notice.SpellPack), may(notice.ShockExplodes, notice.ShockCrumbles)},

		rules.StrikeFireball: {needs(notice.SpellExplodeRay, notice.SpellExplodeSelf), blastSends()},
		rules.StrikeSleep:    {needs(notice.Sleep)},
		rules.StrikeHeal:     {needs(notice.Heal), cures(true, conditions...), cures(false, item.Blind), may(notice.ScrollAlignment)},
		rules.StrikeDrain:    {wounds, needs(notice.SpellDrain)},
		rules.StrikeTurn:     {wounds, needs(notice.ScrollScare), may(notice.SpellPack)},
		rules.StrikeDeath:    {needs(notice.SpellKills, notice.SpellKillsHero)},
		rules.StrikeSlow:     {needs(notice.StatusSlowed), may(notice.CureFast)},

		rules.StrikePolymorph: {needs(notice.SpellPolymorph, notice.SpellKillsShock)},
		rules.StrikeTeleport: {
			needs(notice.Teleport), may(notice.ScrollTeleportTo, notice.AskDestination, notice.QueryLanding),
		},
		rules.StrikeCancel: {needs(notice.StatusCancelled, notice.SpellPack), may(notice.ScrollRevert)},
		rules.StrikeKnock:  {needs(notice.SpellDoorUnlocked), may(notice.SpellPush, notice.SpellPack, notice.ScrollUnchain)},
		rules.StrikeLock:   {needs(notice.SpellDoorLocked), may(notice.SpellPack)},
		rules.StrikeFlesh:  {needs(notice.SpellPack), may(notice.CureStoned)},
		rules.StrikeDig:    {needs(notice.SpellDig, notice.SpellDigHole, notice.Damage)},
	}[strike]...))
}

// burstSends are the events of a spell of fire or cold that a skilled hero casts as explosions.
func burstSends(strike rules.Strike) []Send {
	fiery, cold := strike == rules.StrikeFire || strike == rules.StrikeFireball, strike == rules.StrikeCold
	return only(fiery || cold,
		needs(notice.AskBurst, notice.SpellExplodeBurst), may(notice.QueryAim, notice.QueryClear, notice.QueryScatter),
		only(fiery, blastSends()),
		only(cold, needs(notice.ColdTerrain, notice.ColdCaught, notice.FireNoise), may(notice.ColdSlow), optional(blastSends())),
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
	for _, id := range [...]notice.ID{notice.StatusHasted, notice.StatusLevitating, notice.StatusInvisible, notice.StatusDetecting} {
		if Find(id).Event.(*event.Afflict).Status == condition {
			return id
		}
	}
	return notice.Status
}

// CureID is [StatusID] for the end of a condition.
func CureID(condition item.Condition) notice.ID {
	for _, id := range [...]notice.ID{
		notice.CureBlind, notice.CureDeaf, notice.CureSick, notice.CureSlimed, notice.CureVomiting, notice.CureStoned, notice.CureFast,
	} {
		if Find(id).Event.(*event.Cure).Status == condition {
			return id
		}
	}
	return notice.Cure
}
