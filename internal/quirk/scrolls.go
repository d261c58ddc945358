package quirk

// Quirks of scrolls.
const (
	// VanishAlwaysTold always says that a scroll disappears when it is read, even if a later
	// message mentions the scroll.
	VanishAlwaysTold Quirk = "vanish-always-told"
	// ProofWeaponsOnly means that enchant weapon, read while confused, protects only a real weapon
	// from erosion.
	ProofWeaponsOnly Quirk = "proof-weapons-only"
	// ToolsStayWelded stops enchant weapon from uncursing a tool that is stuck to the hero's hand.
	ToolsStayWelded Quirk = "tools-stay-welded"
	// EnchantedStaysCursed leaves a curse on armor that an uncursed scroll enchants.
	EnchantedStaysCursed Quirk = "enchanted-stays-cursed"
	// UncurseSilent means that remove curse is not identified when it removes a curse that the hero
	// knew of.
	UncurseSilent Quirk = "uncurse-silent"
	// ConfusedKeepsBeatitudeKnown lets the hero still know the beatitudes of items that remove
	// curse has changed while the hero was confused.
	ConfusedKeepsBeatitudeKnown Quirk = "confused-keeps-beatitude-known"
	// CursedIdentifyWorks lets a cursed scroll of identify work on the pack even if its kind was
	// unknown. Without it, that scroll only identifies itself.
	CursedIdentifyWorks Quirk = "cursed-identify-works"
	// AlwaysAnnounce makes a scroll that says what it is do so even if its kind is already
	// identified.
	AlwaysAnnounce Quirk = "always-announce"
	// EmptyPackAnnounces makes identify say what it is when the pack is empty. Without it, the
	// message says that the pack is empty.
	EmptyPackAnnounces Quirk = "empty-pack-announces"
	// IdentifyAlwaysRolls rolls the number of items to identify even if none will be identified.
	IdentifyAlwaysRolls Quirk = "identify-always-rolls"
	// IdentifyAlwaysAsks asks which items to identify even if the scroll is enough for all of them.
	IdentifyAlwaysAsks Quirk = "identify-always-asks"
	// ChargeLearnsLast identifies a scroll of charging after its effect. Without it, the scroll is
	// identified first.
	ChargeLearnsLast Quirk = "charge-learns-last"
	// OrbIgnoresBeatitude gives a crystal ball at most 6 charges, and never changes the ball's
	// beatitude.
	OrbIgnoresBeatitude Quirk = "orb-ignores-beatitude"
	// ForgetRoundsToNearest rounds the number of kinds that amnesia makes the hero forget to the
	// nearest whole number. Without it, a die decides the rounding.
	ForgetRoundsToNearest Quirk = "forget-rounds-to-nearest"
	// MailUnasked lets a hero who has never read anything read mail without being asked to confirm.
	// That still breaks the illiterate conduct.
	MailUnasked Quirk = "mail-unasked"
	// RadianceFixed keeps a scroll of light from changing the beatitude of radiant gear.
	RadianceFixed Quirk = "radiance-fixed"
	// NoBriefLight gives the usual message for a scroll of light even where the light cannot last,
	// such as under water.
	NoBriefLight Quirk = "no-brief-light"
	// LevelTeleportUnclear means that teleporting to another level does not identify the scroll.
	LevelTeleportUnclear Quirk = "level-teleport-unclear"
	// TamingShallow stops taming from making a pet tamer.
	TamingShallow Quirk = "taming-shallow"
	// ShortTouch makes confuse monster last for fewer of the hero's melee hits.
	ShortTouch Quirk = "short-touch"
	// InvisibleHandsGlow shows the glow of confuse monster to an invisible hero.
	InvisibleHandsGlow Quirk = "invisible-hands-glow"
	// CorneredHoldsBack makes a cornered monster wait until it is badly hurt before it reads a
	// scroll, as other monsters do.
	CorneredHoldsBack Quirk = "cornered-holds-back"
	// MonsterTeleportUncalled does not ask the player to name a scroll of teleportation that a
	// monster has read.
	MonsterTeleportUncalled Quirk = "monster-teleport-uncalled"
	// LightHarmless keeps a scroll of light from hurting those who hate light.
	LightHarmless Quirk = "light-harmless"
	// SteedUntamed stops taming from affecting the monster that the hero rides.
	SteedUntamed Quirk = "steed-untamed"
	// TamingUnreported means that taming gives no message, and is never identified by its effect.
	TamingUnreported Quirk = "taming-unreported"
	// EngulferNoShield makes a scroll of earth hit a swallowed hero. Without it, the rock hits the
	// monster that has swallowed the hero.
	EngulferNoShield Quirk = "engulfer-no-shield"
	// EmptyFallSilent gives no message when a blessed scroll of earth finds no square to drop
	// anything on.
	EmptyFallSilent Quirk = "empty-fall-silent"
	// EscapeAsksAgain treats a cancelled genocide prompt as an empty answer, so the player is asked
	// again.
	EscapeAsksAgain Quirk = "escape-asks-again"
	// SpeciesEscapeAsksAgain is like [EscapeAsksAgain], but only when the prompt asks for one
	// species and not for a class.
	SpeciesEscapeAsksAgain Quirk = "species-escape-asks-again"
	// GenocideFreePass lets a cursed scroll of genocide end harmlessly after five bad answers.
	GenocideFreePass Quirk = "genocide-free-pass"
	// AmuletSparesMonsters lets a monster teleport freely while it carries the Amulet, the goal of
	// NetHack. The Wizard's tower still hinders it.
	AmuletSparesMonsters Quirk = "amulet-spares-monsters"
	// DarknessToldFirst gives the message about darkness before the lights in the pack go out.
	DarknessToldFirst Quirk = "darkness-told-first"
	// ShopkeeperNoRoll lets taming calm a shopkeeper without giving the shopkeeper a chance to
	// resist.
	ShopkeeperNoRoll Quirk = "shopkeeper-no-roll"
	// EmptyClassFree means that an empty answer to blessed genocide does not use up one of the
	// player's tries.
	EmptyClassFree Quirk = "empty-class-free"
	// EngulferKeepsLight affects a scroll of light that a swallowed hero reads. If the hero can
	// see, darkness leaves the lamps in the pack lit. If the hero is blind, the scroll lights the
	// level outside.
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
