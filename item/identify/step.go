package identify

// A Step is something to do before reading. Its value, such as "take-off-armor", never changes, so it can key
// a translation. docs/ids.md lists the values. Later releases may add more.
type Step string

// Text returns the step as an English sentence for the player.
func (s Step) Text() string { return stepTexts[s] }

const (
	testBeatitude        Step = "test-beatitude"
	clearSenses          Step = "clear-senses"
	avoidConfusion       Step = "avoid-confusion"
	beConfused           Step = "be-confused"
	takeOffArmor         Step = "take-off-armor"
	unwieldWeapon        Step = "unwield-weapon"
	dropBelongings       Step = "drop-belongings"
	wearHardHelmet       Step = "wear-hard-helmet"
	avoidPeacefuls       Step = "avoid-peacefuls"
	carryNoUnpaid        Step = "carry-no-unpaid"
	beReadyToFight       Step = "be-ready-to-fight"
	beReadyToSwim        Step = "be-ready-to-swim"
	planForBall          Step = "plan-for-ball"
	pickUpWithCare       Step = "pick-up-with-care"
	wearArmorToImprove   Step = "wear-armor-to-improve"
	wieldWeaponToImprove Step = "wield-weapon-to-improve"
	carryCursed          Step = "carry-cursed"
	carryUnidentified    Step = "carry-unidentified"
	carryChargeable      Step = "carry-chargeable"
	standByMonsters      Step = "stand-by-monsters"
	goSomewhereNew       Step = "go-somewhere-new"
)

var stepTexts = map[Step]string{
	testBeatitude:        "Find out first whether it is cursed, since the harm depends on that.",
	clearSenses:          "Wait until you can tell clearly what happens.",
	avoidConfusion:       "Do not read it while confused.",
	beConfused:           "Read it while confused, which makes the worst case milder.",
	takeOffArmor:         "Take off armor that you value, or that is enchanted past its safe limit.",
	unwieldWeapon:        "Put away a weapon that you value, or that is enchanted past its safe limit.",
	dropBelongings:       "Leave your scrolls, books and potions two squares away.",
	wearHardHelmet:       "Wear a hard helmet, since rocks may fall.",
	avoidPeacefuls:       "Stand away from peaceful monsters.",
	carryNoUnpaid:        "Carry nothing unpaid, since it may teleport you out of the shop.",
	beReadyToFight:       "Be ready to fight.",
	beReadyToSwim:        "Be ready to swim.",
	planForBall:          "Have a way to shed a ball and chain.",
	pickUpWithCare:       "Pick it up with care: it may turn to dust, which in a shop costs its price.",
	wearArmorToImprove:   "Wear only the piece of armor that you want enchanted.",
	wieldWeaponToImprove: "Wield the weapon that you want enchanted.",
	carryCursed:          "Wear or wield the items that you want uncursed.",
	carryUnidentified:    "Carry the items that you want identified.",
	carryChargeable:      "Carry something that you want charged.",
	standByMonsters:      "Stand by monsters that would make good pets.",
	goSomewhereNew:       "Read it on a level that you have not explored.",
}
