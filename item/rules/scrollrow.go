package rules

// A ScrollRow is one kind of scroll.
type ScrollRow struct {
	Row
	// Effect is what reading the scroll does. Kinds may share one.
	Effect Effect `json:"effect,omitempty"`

	// Spell is what reading the scroll does, if it has no Effect. Reading it identifies its kind, and
	// confusion changes nothing. If both are empty, the host gets an event.Special.
	Spell Spell `json:"spell,omitzero"`

	// Ink is the base cost of writing the scroll with a marker. With 0 it cannot be written.
	Ink int `json:"ink,omitempty"`

	// School, if it is set, is the one in which reading the scroll gives practice.
	School School `json:"school,omitempty"`
}

// An Effect is what reading a scroll does. Package scroll describes each.
type Effect string

// EffectCustom leaves the scroll to the game, whose host gets an event.Special.
const EffectCustom Effect = ""

// The effects of NetHack's scrolls.
const (
	EffectEnchantArmor   Effect = "enchant-armor"
	EffectDestroyArmor   Effect = "destroy-armor"
	EffectConfuseMonster Effect = "confuse-monster"
	EffectScareMonster   Effect = "scare-monster"
	EffectRemoveCurse    Effect = "remove-curse"
	EffectEnchantWeapon  Effect = "enchant-weapon"
	EffectCreateMonster  Effect = "create-monster"
	EffectTaming         Effect = "taming"
	EffectGenocide       Effect = "genocide"
	EffectLight          Effect = "light"
	EffectTeleportation  Effect = "teleportation"
	EffectGoldDetection  Effect = "gold-detection"
	EffectFoodDetection  Effect = "food-detection"
	EffectIdentify       Effect = "identify"
	EffectMagicMapping   Effect = "magic-mapping"
	EffectAmnesia        Effect = "amnesia"
	EffectFire           Effect = "fire"
	EffectEarth          Effect = "earth"
	EffectPunishment     Effect = "punishment"
	EffectCharging       Effect = "charging"
	EffectStinkingCloud  Effect = "stinking-cloud"
	EffectMail           Effect = "mail"
	EffectBlank          Effect = "blank"
)

// Find returns the row of a kind, or nil.
func (s *Scrolls) Find(kind Kind) *ScrollRow {
	for i := range s.Rows {
		if s.Rows[i].Kind == kind {
			return &s.Rows[i]
		}
	}
	return nil
}

// Blank returns the kind of the blank scroll, or "".
func (s *Scrolls) Blank() Kind {
	for i := range s.Rows {
		if s.Rows[i].Effect == EffectBlank {
			return s.Rows[i].Kind
		}
	}
	return ""
}
