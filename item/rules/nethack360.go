package rules

import (
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
)

// NetHack360 returns the rules of NetHack 3.6.0.
func NetHack360() *Ruleset {
	r := NetHack367()
	r.Name = "nethack-3.6.0"
	r.Books.CurseInterrupts, r.Fire.AimedFactor, r.Writing.BlindResult = variant.InterruptNever, 0, variant.SeenNever
	for _, kind := range []Kind{"healing", "clairvoyance"} {
		row := r.Books.Find(kind)
		row.ImprovesAt, row.Spell.ImprovedConditions = unskilled, nil
	}
	r.Quirks.Add(
		quirk.DullIgnoresResistance, quirk.NovelUndiscovered,
		quirk.LateStrength, quirk.StuckTakesDouble, quirk.TransformingInOrder,
		quirk.OilLearnedUnseen, quirk.DilutedOilFull, quirk.BlindRefusalTakesTime, quirk.WrittenMailStale,
		quirk.LowOfferRolled, quirk.FeeNeedsNoEars, quirk.JoinKeepsMarkUp,
		quirk.ProofWeaponsOnly, quirk.ToolsStayWelded, quirk.EnchantedStaysCursed,
		quirk.SpeciesEscapeAsksAgain, quirk.GenocideFreePass,
	)
	return r
}
