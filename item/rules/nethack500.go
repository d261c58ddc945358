package rules

import (
	"sync"

	"github.com/inkwick/inkwick/internal/upgrade"
	"github.com/inkwick/inkwick/internal/variant"
)

const defaultGame = "nethack-5.0.0"

// NetHack500 returns the rules of NetHack 5.0.0, which are the default.
func NetHack500() *Ruleset { return nethack500().Clone() }

var nethack500 = sync.OnceValue(func() *Ruleset {
	r := &Ruleset{
		Format: upgrade.Format,
		Books: Books{
			StudyMemory: 20001, StartMemory: 20000, RefreshBelow: 2000, Refresh: RefreshAskBefore,
			Wear: WearFades, FadeAt: 4, NewSpellFadeAt: 3,
			Pace: PaceByDelay, DullCovers: true, Failure: FailureParalyzes, BlindTurns: Span{250, 100},
			Backfires: []Backfire{
				BackfireTeleport, BackfireAggravate, BackfireBlind, BackfireGold, BackfireConfuse, BackfirePoison, BackfireExplode,
			},
			BookVariants: BookVariants{
				Study: variant.StudyOnce, Comprehension: variant.BeatitudeDecides, Poison: variant.PoisonPlain,
				CurseInterrupts: variant.InterruptAlways, Flip: variant.FlipDetailed, ShowRetention: true,
				Related: RelatedForNone, CastingRenews: variant.RenewsNothing, MonstersStudy: variant.MonstersNeverStudy,
			},
		},
		Scrolls: Scrolls{
			ConfusedForms: true, ScareCrumbles: true, NumberLimit: 99, Identify: IdentifyRolled, Amnesia: AmnesiaSkills,
			ScrollVariants: ScrollVariants{
				ArmorGain: variant.GainGraded, ArmorLoss: variant.LossErodes, Energy: variant.EnergySurge, WandBlast: variant.BlastByCharges,
				WishCapacity: 1, StoreBonus: 1, SpellLoss: variant.LoseRandomSpells,
				ConfusedLight: variant.LightMakesPets, Teleport: variant.TeleportSteered, Cloud: variant.CloudSpreads,
			},
		},
		Lamps: Lamps{
			Oil:     Row{Kind: "oil", Price: 250},
			NewFuel: Span{1000, 500}, Capacity: 1500, RefillLimit: 1000, Radius: 3, Warnings: []int{150, 100, 50, 25}, Overfills: true,
			LampVariants: LampVariants{
				CursedSpill: true, Tipping: true, BlindFailure: variant.FailsVaguely,
				Telltale: variant.TellsNever, EmptyNote: variant.NoteNothing, Rubbing: variant.RubSmokes, Djinni: variant.DjinniClassic,
			},
		},
		Fire: Fire{
			AimedFactor: 5, Lights: true,
			FireVariants: FireVariants{Destruction: variant.DestroyLimited, GearWard: true, MonsterGearBurns: true, MonstersRead: true},
		},
		Writing: Writing{
			Marker:     Row{Kind: "magic marker", Frequency: 15, Price: 50, Weight: 2, Color: "red", Traits: Traits{Magical}},
			NewCharges: Span{30, 70}, ScribeRange: 5,
			WritingVariants: WritingVariants{
				SpellHelps: true, Sureness: variant.SureByLabel,
				Labels: variant.LabelsEverSeen, PlayerNames: variant.NamesFirst, Blind: variant.BlindHard, BlindResult: variant.SeenIfAsked,
			},
		},
		Reports: Reports{Exercise: true, Conduct: true},
		Loot:    Loot{Regions: regions500(), Shops: shops500(), Hoards: hoards500(), GiftKnowledge: true},
		Roles:   roles500(), Casting: casting500(),
	}
	r.become(defaultGame)
	r.Books.Beatitudes, r.Scrolls.Beatitudes, r.Lamps.Beatitudes = Beatitudes{OneIn: 17}, Beatitudes{OneIn: 4}, Beatitudes{OneIn: 5, MagicOneIn: 2}
	r.Prices.Charisma = netHackCharisma()
	r.Books.setSpells(spells500())
	r.Loot.Tools = r.tools(1000, 340, 795)
	return r
})

func regions500() []RegionRow {
	return []RegionRow{
		mix(Dungeon, 10, 11, 20, 8, 7, 16, 16, 4, 4, 3, 1),
		mix(Gehennom, 20, 20, 16, 12, 10, 1, 1, 0, 8, 8, 4),
		mix(RogueLevel, 12, 12, 22, 0, 0, 22, 22, 0, 5, 5, 0),
		{Container, []Share{
			{Weight: 18, Class: gemClass}, {Weight: 15, Class: foodClass}, {Weight: 18, Class: potionClass}, {Weight: 18, Class: Scroll}, {Weight: 12, Class: Book},
			{Weight: 7, Class: goldClass}, {Weight: 6, Class: wandClass}, {Weight: 5, Class: ringClass}, {Weight: 1, Class: amuletClass},
		}},
	}
}

func hoards500() Hoards {
	type books = Set[Kind]
	return Hoards{
		WizardCrowning: books{"finger of death"}, MonkCrowning: books{"restore ability"}, SupplyChest: books{"healing"},
		OldVladTower: books{"invisibility"},
		VladTower: books{
			"invisibility", "cone of cold", "create familiar", "clairvoyance", "charm monster", "stone to flesh", "polymorph",
		},
	}
}

func generalStore() ShopRow {
	return ShopRow{GeneralStore, []Share{{Weight: 100}}, []Type{
		{Class: Scroll}, {Class: Book}, {Class: Lamp}, {Class: Marker}, {Class: potionClass},
		{Class: armorClass}, {Class: weaponClass}, {Class: wandClass}, {Class: ringClass}, {Class: toolClass}, {Class: foodClass}, {Class: gemClass}, {Class: amuletClass},
	}}
}

func shops500() []ShopRow {
	paper := []Type{{Class: Scroll}, {Class: Book}}
	return []ShopRow{
		generalStore(),
		{Bookstore, []Share{{Weight: 90, Class: Scroll}, {Weight: 10, Class: Book}}, paper},
		{RareBooks, []Share{{Weight: 90, Class: Book}, {Weight: 10, Class: Scroll}}, paper},
		{HardwareStore, []Share{{Weight: 100, Class: toolClass}}, []Type{{Class: Lamp}, {Class: Marker}}},
		{HealthStore, []Share{{Weight: 97, Class: otherClass}, {Weight: 2, Class: Scroll, Kind: "food detection"}, {Weight: 1, Class: otherClass}}, []Type{{Scroll, "food detection"}}},
		{
			LightingStore,
			lights(74, 9, Share{Weight: 7, Class: otherClass}, Share{Weight: 1, Class: Scroll, Kind: "light"}, Share{Weight: 1, Class: Book, Kind: "light"}),
			[]Type{{Class: Lamp}, {potionClass, "oil"}, {Scroll, "light"}, {Book, "light"}},
		},
		{PotionShop, []Share{{Weight: 100, Class: potionClass}}, []Type{{Class: potionClass}}},
		{OtherShop, []Share{{Weight: 100, Class: otherClass}}, nil},
	}
}

func roles500() []RoleRow {
	type schools = Set[School]
	seven := schools{Attack, Healing, Divination, Enchantment, Clerical, Escape, Matter}
	mapping := KitItem{Class: Scroll, Kind: "magic mapping"}
	return []RoleRow{
		{
			Role: Archeologist, Schools: schools{Attack, Healing, Divination, Matter},
			Kit: []KitStep{firstOf(oneIn(10, other), oneIn(4, oilLamp), oneIn(5, marker))},
		},
		{Role: Barbarian, Schools: schools{Attack, Escape}, Kit: all(oneIn(6, oilLamp))},
		{Role: Caveman, Schools: schools{Attack, Matter}},
		{
			Role: Healer, Schools: schools{Healing}, Trained: schools{Healing}, Adept: schools{Healing},
			Kit: all(blessedBook("healing"), blessedBook("extra healing"), blessedBook("stone to flesh"), oneIn(25, oilLamp)),
		},
		{Role: Knight, Schools: schools{Attack, Healing, Clerical}},
		{
			Role: Monk, Schools: seven, Trained: schools{Healing}, Shuns: []Type{{Scroll, "enchant weapon"}},
			Kit: []KitStep{
				firstOf(anyScroll),
				oneBookOf(90, "healing", "protection", "confuse monster"),
				firstOf(oneIn(4, marker), oneIn(10, oilLamp)),
			},
		},
		{
			Role: Priest, Traits: Traits{SeesBeatitude}, Schools: schools{Healing, Divination, Clerical}, Trained: schools{Clerical},
			Kit: append(all(anyBook, anyBook), firstOf(oneIn(5, marker), oneIn(10, oilLamp))),
		},
		{Role: Ranger, Schools: schools{Healing, Divination, Escape}},
		{Role: Rogue, Schools: schools{Divination, Escape, Matter}},
		{Role: Samurai, Schools: schools{Attack, Divination, Clerical}},
		{
			Role: Tourist, Traits: Traits{Gullible}, Schools: schools{Divination, Enchantment, Escape},
			Kit: append(all(mapping, mapping, mapping, mapping),
				firstOf(oneIn(25, other), oneIn(25, other), oneIn(25, other), oneIn(20, marker))),
		},
		{Role: Valkyrie, Schools: schools{Attack, Escape}, Kit: all(oneIn(6, oilLamp))},
		{
			Role: Wizard, Traits: Traits{Warned, Recognizes, Scribe},
			Schools: seven, Trained: schools{Attack, Enchantment}, Adept: seven,
			Kit: all(anyScroll, anyScroll, anyScroll, blessedBook("force bolt"), anyBook, marker),
		},
	}
}
