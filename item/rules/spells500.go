package rules

import "github.com/inkwick/inkwick/internal/variant"

// This file is casting in NetHack 5.0.0.

func casting500() Casting {
	type schools = Set[School]
	return Casting{
		Adjustments:    netHackAdjustments(),
		EnergyPerLevel: 5, HungerPerEnergy: 2, Lapse: variant.LapseDrains, FadeWarnings: []int{2000, 1000, 500, 100},
		Amulet: variant.TollDrains, Practice: []int{20, 80, 180, 320}, Slots: []int{1, 1, 2},
		Default: Caster{Attribute: Intelligence, Base: 5, Suit: 10, Shield: 2, Peak: expert},
		Roles: []Caster{
			{
				Role: Archeologist, Attribute: Intelligence, Base: 5, Suit: 10, Shield: 2, Special: "magic mapping", Knack: -4,
				Expert: schools{Divination},
			},
			{Role: Barbarian, Attribute: Intelligence, Base: 14, Suit: 8, Special: "haste self", Knack: -4},
			{
				Role: Caveman, Attribute: Intelligence, Base: 12, Suit: 8, Shield: 1, Special: "dig", Knack: -4,
				Skilled: schools{Matter},
			},
			{
				Role: Healer, Attribute: Wisdom, Base: 3, Suit: 10, Shield: 2, Rescue: -3, Special: "cure sickness", Knack: -4,
				Expert: schools{Healing}, Merciful: true, OwnBlast: 2,
			},
			{
				Role: Knight, Attribute: Wisdom, Base: 8, Suit: 9, Rescue: -2, Special: "turn undead", Knack: -4,
				Skilled: schools{Attack, Healing, Clerical}, Exempt: Clerical, OwnBlast: 2,
			},
			{
				Role: Monk, Attribute: Wisdom, Base: 8, Suit: 20, Shield: 2, Rescue: -2, Special: "restore ability", Knack: -4,
				Skilled: schools{Clerical, Escape}, Expert: schools{Healing}, OwnBlast: 5,
			},
			{
				Role: Priest, Attribute: Wisdom, Base: 3, Suit: 10, Shield: 2, Rescue: -2, Special: "remove curse", Knack: -4,
				Expert: schools{Healing, Divination, Clerical}, Claims: []Claim{{"light", Clerical}}, OwnBlast: 5,
			},
			{
				Role: Rogue, Attribute: Intelligence, Base: 8, Suit: 9, Shield: 1, Special: "detect treasure", Knack: -4,
				Skilled: schools{Divination, Escape, Matter},
			},
			{
				Role: Ranger, Attribute: Intelligence, Base: 9, Suit: 10, Shield: 1, Rescue: 2, Special: "invisibility", Knack: -4,
				Expert: schools{Divination},
			},
			{
				Role: Samurai, Attribute: Intelligence, Base: 10, Suit: 8, Special: "clairvoyance", Knack: -4,
				Skilled: schools{Clerical},
			},
			{
				Role: Tourist, Attribute: Intelligence, Base: 5, Suit: 10, Shield: 2, Rescue: 1, Special: "charm monster", Knack: -4,
				Skilled: schools{Escape},
			},
			{Role: Valkyrie, Attribute: Wisdom, Base: 10, Suit: 9, Rescue: -2, Special: "cone of cold", Knack: -4},
			{
				Role: Wizard, Attribute: Intelligence, Base: 1, Suit: 10, Shield: 3, Special: "magic missile", Knack: -4,
				Skilled: schools{Healing, Enchantment, Clerical}, Expert: schools{Attack, Divination, Escape, Matter}, Thrifty: true, OwnBlast: 5,
			},
		},
	}
}

func spells500() map[Kind]Spell {
	type (
		conditions = Set[Condition]
		traits     = Set[SpellTrait]
	)
	return map[Kind]Spell{
		"remove curse":    {Family: FamilyScroll, Scroll: EffectRemoveCurse, Traits: traits{Rescue}},
		"identify":        {Family: FamilyScroll, Scroll: EffectIdentify},
		"confuse monster": {Family: FamilyScroll, Scroll: EffectConfuseMonster},
		"detect food":     {Family: FamilyScroll, Scroll: EffectFoodDetection, Traits: traits{NeedsNoFood}},
		"charm monster":   {Family: FamilyScroll, Scroll: EffectTaming},
		"cause fear":      {Family: FamilyScroll, Scroll: EffectScareMonster},
		"create monster":  {Family: FamilyScroll, Scroll: EffectCreateMonster},
		"magic mapping":   {Family: FamilyScroll, Scroll: EffectMagicMapping},
		"light":           {Family: FamilyScroll, Scroll: EffectLight},

		"haste self": {Family: FamilyStatus, Conditions: conditions{"hasted"}, Dice: "d10+99", ImprovedDice: "d10+159"},
		"levitation": {
			Family: FamilyStatus, Conditions: conditions{"levitating"}, Dice: "d140+9",
			ImprovedConditions: conditions{"can-land"}, ImprovedDice: "d50+249",
		},
		"invisibility":   {Family: FamilyStatus, Conditions: conditions{"invisible"}, Dice: "6d100+100", BlockedBy: conditions{"wrapped"}},
		"cure blindness": {Family: FamilyCure, Conditions: conditions{"blind", "deaf"}, Traits: traits{Rescue}},
		"cure sickness":  {Family: FamilyCure, Conditions: conditions{"sick", "slimed", "vomiting"}, Traits: traits{Rescue}},

		"detect monsters": {Family: FamilySearch, Subject: "monsters", ImprovedDice: "d40+20"},
		"detect treasure": {Family: FamilySearch, Subject: "objects"},
		"detect unseen":   {Family: FamilyReveal, Subject: "hidden"},
		"clairvoyance":    {Family: FamilyReveal, Subject: "vicinity", BlockedBy: conditions{"mind-blocked"}},

		"magic missile":   {Family: FamilyRay, Strike: StrikeMissile, Dice: "Nd6", SelfDice: "4d6"},
		"sleep":           {Family: FamilyRay, Strike: StrikeSleep, Dice: "Nd25", SelfDice: "d50"},
		"finger of death": {Family: FamilyRay, Strike: StrikeDeath},
		"cone of cold":    {Family: FamilyRay, Strike: StrikeCold, Dice: "Nd6", SelfDice: "12d6", Bursts: true},
		"fireball":        {Family: FamilyRay, Strike: StrikeFireball, Dice: "12d6", SelfDice: "6d6", Bursts: true},

		"healing":        {Family: FamilyBeam, Strike: StrikeHeal, Dice: "6d4", ImprovedConditions: conditions{"blind", "deaf"}, Traits: traits{Rescue}},
		"extra healing":  {Family: FamilyBeam, Strike: StrikeHeal, Dice: "6d8", Conditions: conditions{"blind", "deaf"}, Traits: traits{Rescue}},
		"force bolt":     {Family: FamilyBeam, Strike: StrikeForce, Dice: "2d12"},
		"drain life":     {Family: FamilyBeam, Strike: StrikeDrain, Dice: "d8"},
		"turn undead":    {Family: FamilyBeam, Strike: StrikeTurn, Dice: "d8"},
		"slow monster":   {Family: FamilyBeam, Strike: StrikeSlow},
		"polymorph":      {Family: FamilyBeam, Strike: StrikePolymorph},
		"teleport away":  {Family: FamilyBeam, Strike: StrikeTeleport},
		"cancellation":   {Family: FamilyBeam, Strike: StrikeCancel},
		"knock":          {Family: FamilyBeam, Strike: StrikeKnock},
		"wizard lock":    {Family: FamilyBeam, Strike: StrikeLock},
		"stone to flesh": {Family: FamilyBeam, Strike: StrikeFlesh},
		"dig":            {Family: FamilyBeam, Strike: StrikeDig, Range: "d18+7"},

		"chain lightning": {Family: FamilyChain, Strike: StrikeShock, Dice: "2d6"},
		"protection":      {Family: FamilyProtection},
		"restore ability": {Family: FamilyRestoration, Traits: traits{Rescue, NeedsNoStrength}},
		"create familiar": {Family: FamilyFamiliar},
		"jumping":         {Family: FamilyJump, BlockedBy: conditions{"swallowed", "underwater", "stuck", "levitating"}},
	}
}

// spells returns the spell of each row.
func (b *Books) spells() map[Kind]Spell {
	spells := make(map[Kind]Spell, len(b.Rows))
	for i := range b.Rows {
		spells[b.Rows[i].Kind] = b.Rows[i].Spell
	}
	return spells
}

// setSpells gives each row that teaches a spell the one of its kind.
func (b *Books) setSpells(spells map[Kind]Spell) {
	for i := range b.Rows {
		if row := &b.Rows[i]; row.Use == SpellBook {
			row.Spell = spells[row.Kind]
		}
	}
}
