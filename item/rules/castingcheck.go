package rules

// This file validates [Casting].

func (r *Ruleset) checkCasting() *fault {
	c := &r.Casting
	return every(
		within("energyPerLevel", c.EnergyPerLevel, 0, 1000),
		within("hungerPerEnergy", c.HungerPerEnergy, 0, 1000),
		oneOf("lapse", c.Lapse), oneOf("amulet", c.Amulet),
		counts("fadeWarnings", c.FadeWarnings), need(len(c.FadeWarnings) <= 4, "fadeWarnings", "there are more than four"),
		counts("practice", c.Practice), need(len(c.Practice) <= 4, "practice", "there are more than four numbers"),
		counts("slots", c.Slots), need(len(c.Slots) <= 3, "slots", "there are more than three numbers"),
		distinct("roles", c.Roles),
		each("roles", c.Roles, func(caster *Caster) *fault { return r.checkRoleNamed(&caster.Role) }),
		need(c.Default.Role == "", "default.role", "the default is for every role that has no row"),
		c.eachCaster(r.checkCaster),
	)
}

func (r *Ruleset) checkCaster(c *Caster) *fault {
	const noSpell = "the book teaches no spell"
	return every(
		need(c.Attribute == "" || c.Attribute == Intelligence || c.Attribute == Wisdom, "attribute", `a role casts with "int" or "wis"`),
		c.Base.check("base"), c.Suit.check("suit"), c.Shield.check("shield"), c.Rescue.check("rescue"), c.Knack.check("knack"),
		need(!r.Books.teachesNothing(c.Special), "special", noSpell),
		need(c.Knack == 0 || c.Special != "", "knack", `it has no effect without "special"`),
		r.checkSchool(&c.Exempt).in("exempt"), each("expert", c.Expert, r.checkSchool),
		each("skilled", c.Skilled, r.checkSchool),
		noneOr("peak", c.Peak), need(c.Peak != restricted, "peak", `it is at least "basic"; a role's "schools" say what it can train`),
		count("ownBlast", c.OwnBlast),
		distinct("claims", c.Claims),
		each("claims", c.Claims, func(claim *Claim) *fault {
			return every(
				need(!r.Books.teachesNothing(claim.Spell), "spell", noSpell),
				need(claim.School != "", "school", "it needs one"), r.checkSchool(&claim.School).in("school"))
		}),
	)
}

func (h Handicap) check(field string) *fault { return within(field, int(h), -1000, 1000) }
