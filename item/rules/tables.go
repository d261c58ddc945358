package rules

import (
	"embed"
	"strconv"
	"strings"
)

// tables has a folder for each game, with the tables in which it differs from its
// base. They are tab-separated, with a header line.
//
//go:embed tables
var tables embed.FS

// become names the ruleset after a game and gives it that game's own tables.
func (r *Ruleset) become(name string) *Ruleset {
	r.Name = name
	spells := r.Books.spells() // a game casts as its base does
	load(&r.Books.Rows, name, "books", record.book)
	r.Books.setSpells(spells)
	load(&r.Books.Covers, name, "covers", record.cover)
	load(&r.Books.Novels, name, "novels", func(c record) string { return c["title"] })
	load(&r.Scrolls.Rows, name, "scrolls", record.scroll)
	load(&r.Scrolls.Labels, name, "labels", func(c record) Look { return Look(c["look"]) })
	load(&r.Lamps.Rows, name, "lamps", record.lamp)
	return r
}

// readTable returns "" if the game has no such table of its own.
func readTable(game, table string) string {
	text, _ := tables.ReadFile("tables/" + game + "/" + table + ".tsv")
	return string(text)
}

// load replaces rows with a table of the game, if it has that table.
func load[R any](rows *[]R, game, table string, decode func(record) R) {
	head, body, found := strings.Cut(readTable(game, table), "\n")
	if !found {
		return
	}
	columns, cells := strings.Split(head, "\t"), record{}
	*rows = nil
	for line := range strings.Lines(body) {
		for i, cell := range strings.Split(strings.TrimSuffix(line, "\n"), "\t") {
			cells[columns[i]] = cell
		}
		*rows = append(*rows, decode(cells))
	}
}

// A record is one line of a table, by column.
type record map[string]string

// number reads an empty cell as 0.
func (c record) number(column string) int {
	n, _ := strconv.Atoi(c[column])
	return n
}

func (c record) traits() (traits Traits) {
	for trait := range strings.FieldsSeq(c["traits"]) {
		traits = append(traits, Trait(trait))
	}
	return traits
}

func (c record) row() Row {
	return Row{
		Kind: Kind(c["kind"]), Frequency: c.number("frequency"), Price: c.number("price"), Weight: c.number("weight"),
		Look: Look(c["look"]), Color: Color(c["color"]), Traits: c.traits(),
	}
}

func (c record) book() BookRow {
	return BookRow{
		Row: c.row(), Use: Use(c["use"]), School: School(c["school"]), Level: c.number("level"), Delay: c.number("delay"),
		ExtraCharges: c.number("extra charges"), ImprovesAt: Skill(c["improves at"]),
		Related: Kind(c["related"]), RelatedAt: Skill(c["related at"]), AdeptAt: Skill(c["adept at"]),
		Letter: c["letter"], Race: Race(c["race"]),
	}
}

func (c record) cover() Cover {
	return Cover{Look: Look(c["look"]), Material: Material(c["material"]), Color: Color(c["color"]), Traits: c.traits()}
}

func (c record) scroll() ScrollRow {
	return ScrollRow{Row: c.row(), Effect: Effect(c["effect"]), Ink: c.number("ink"), School: School(c["school"])}
}

func (c record) lamp() LampRow {
	return LampRow{Row: c.row(), Power: Power(c["power"]), Material: Material(c["material"])}
}
