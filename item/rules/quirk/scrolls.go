package quirk

// Quirks of scrolls.
const (
	// VanishAlwaysTold says that a scroll disappears even if its effect goes on to tell of the
	// paper.
	VanishAlwaysTold Quirk = "vanish-always-told"
	// ProofWeaponsOnly lets confused enchant weapon proof nothing but a weapon.
	ProofWeaponsOnly Quirk = "proof-weapons-only"
	// ToolsStayWelded keeps enchant weapon from uncursing a tool that is stuck to the hand.
	ToolsStayWelded Quirk = "tools-stay-welded"
	// EnchantedStaysCursed leaves a curse on armor that an uncursed scroll enchants.
	EnchantedStaysCursed Quirk = "enchanted-stays-cursed"
	// UncurseSilent keeps remove curse from identifying itself by lifting a known curse.
	UncurseSilent Quirk = "uncurse-silent"
	// ConfusedKeepsBeatitudeKnown leaves beatitudes known after confused remove curse has changed
	// them.
	ConfusedKeepsBeatitudeKnown Quirk = "confused-keeps-beatitude-known"
	// CursedIdentifyWorks lets a cursed, unknown scroll of identify do more than identify itself.
	CursedIdentifyWorks Quirk = "cursed-identify-works"
	// AlwaysAnnounce makes a scroll that announces itself do so even when it is known.
	AlwaysAnnounce Quirk = "always-announce"
	// EmptyPackAnnounces makes identify announce itself to an empty pack, instead of saying that
	// it is empty.
	EmptyPackAnnounces Quirk = "empty-pack-announces"
	// IdentifyAlwaysRolls rolls the number of items to identify even when none will be.
	IdentifyAlwaysRolls Quirk = "identify-always-rolls"
	// IdentifyAlwaysAsks asks which items to identify even when the number covers them all.
	IdentifyAlwaysAsks Quirk = "identify-always-asks"
	// ChargeLearnsLast identifies charging after its effect instead of before.
	ChargeLearnsLast Quirk = "charge-learns-last"
	// OrbIgnoresBeatitude charges a crystal ball to at most 6 and leaves its beatitude alone.
	OrbIgnoresBeatitude Quirk = "orb-ignores-beatitude"
	// ForgetRoundsToNearest rounds the number of discoveries that amnesia takes without a die.
	ForgetRoundsToNearest Quirk = "forget-rounds-to-nearest"
	// MailUnasked lets mail break the illiterate conduct without asking.
	MailUnasked Quirk = "mail-unasked"
	// RadianceFixed keeps a scroll of light from changing the beatitude of radiant gear.
	RadianceFixed Quirk = "radiance-fixed"
	// NoBriefLight words light that cannot last, as under water, like any other.
	NoBriefLight Quirk = "no-brief-light"
	// LevelTeleportUnclear keeps a level teleport from identifying its scroll.
	LevelTeleportUnclear Quirk = "level-teleport-unclear"
	// TamingShallow keeps taming from making a pet tamer.
	TamingShallow Quirk = "taming-shallow"
	// ShortTouch gives fewer charges of confusing touch.
	ShortTouch Quirk = "short-touch"
	// InvisibleHandsGlow shows the glow of confuse monster to an invisible hero.
	InvisibleHandsGlow Quirk = "invisible-hands-glow"
	// CorneredHoldsBack makes a cornered monster wait, like any other, until it is badly hurt
	// before it reads.
	CorneredHoldsBack Quirk = "cornered-holds-back"
	// MonsterTeleportUncalled offers no name for a scroll of teleportation that a monster reads.
	MonsterTeleportUncalled Quirk = "monster-teleport-uncalled"
	// LightHarmless keeps a scroll of light from hurting those who hate light.
	LightHarmless Quirk = "light-harmless"
	// SteedUntamed leaves the steed out of taming.
	SteedUntamed Quirk = "steed-untamed"
	// TamingUnreported makes taming say nothing and never identify itself.
	TamingUnreported Quirk = "taming-unreported"
	// EngulferNoShield drops a scroll of earth's load on a swallowed hero, not on the engulfer.
	EngulferNoShield Quirk = "engulfer-no-shield"
	// EmptyFallSilent says nothing when blessed earth finds no square to fall on.
	EmptyFallSilent Quirk = "empty-fall-silent"
	// EscapeAsksAgain takes a cancelled genocide prompt as an empty answer.
	EscapeAsksAgain Quirk = "escape-asks-again"
	// SpeciesEscapeAsksAgain is [EscapeAsksAgain] for the genocide of a species, but not of a class.
	SpeciesEscapeAsksAgain Quirk = "species-escape-asks-again"
	// GenocideFreePass lets five bad answers end a cursed genocide harmlessly.
	GenocideFreePass Quirk = "genocide-free-pass"
	// AmuletSparesMonsters lets a monster teleport freely with the Amulet. The Wizard's tower
	// still hinders it.
	AmuletSparesMonsters Quirk = "amulet-spares-monsters"
	// DarknessToldFirst tells of darkness before it puts the pack's lights out.
	DarknessToldFirst Quirk = "darkness-told-first"
	// ShopkeeperNoRoll lets taming appease a shopkeeper without a saving throw.
	ShopkeeperNoRoll Quirk = "shopkeeper-no-roll"
	// EmptyClassFree asks again, at no cost, when blessed genocide gets an empty answer.
	EmptyClassFree Quirk = "empty-class-free"
	// EngulferKeepsLight leaves a swallowed hero's lamps lit by darkness, and lets a blind one
	// light the level outside.
	EngulferKeepsLight Quirk = "engulfer-keeps-light"
)

var scrolls = []Quirk{
	VanishAlwaysTold, ProofWeaponsOnly, ToolsStayWelded, UncurseSilent, ConfusedKeepsBeatitudeKnown,
	CursedIdentifyWorks, AlwaysAnnounce, EmptyPackAnnounces, IdentifyAlwaysRolls,
	IdentifyAlwaysAsks, ChargeLearnsLast, OrbIgnoresBeatitude, ForgetRoundsToNearest, MailUnasked,
	RadianceFixed, NoBriefLight, LevelTeleportUnclear, TamingShallow, ShortTouch,
	InvisibleHandsGlow, CorneredHoldsBack, MonsterTeleportUncalled, LightHarmless, SteedUntamed,
	TamingUnreported, EngulferNoShield, EmptyFallSilent, EscapeAsksAgain, GenocideFreePass,
	AmuletSparesMonsters, DarknessToldFirst, ShopkeeperNoRoll, EmptyClassFree, EngulferKeepsLight,
	EnchantedStaysCursed, SpeciesEscapeAsksAgain,
}
