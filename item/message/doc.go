// Package message turns events and items into text for the player. It comes with English and
// Simplified Chinese, and a game can change any word or add a language.
//
// Most games need only one call, in their host:
//
//	scene.Host = item.HostFunc(func(e item.Event) {
//		if text := message.English.Text(scene, e); text != "" {
//			fmt.Println(text)
//		}
//	})
//
// A [Catalogue] has one line of text for each id in package notice. Some lines are empty, because
// each game shows things such as damage in its own way.
//
// A message tells only what the hero knows about an item. A hero who is not blind is taken to see
// the items in the pack. Monsters and [item.Gear] are called by the Noun that your game gave them,
// so that Noun must not give away a secret. Text that a player has typed is inserted unchanged.
//
// # Changing the words
//
// [Catalogue.With] returns a copy of a catalogue with some lines replaced:
//
//	words, err := message.English.With(message.Lines{
//		"noun/scroll":    "rune",
//		"book.learned/*": "The spell of {about} is yours.",
//	})
//
// Every message and inventory line from words says "rune" in place of "scroll".
// [Catalogue.ParseWish] and [Catalogue.Answer] understand a player who types "rune".
//
// # Index
//
//   - To choose a language: [English], [Chinese], [Lookup].
//   - To get the text of an event: [Catalogue.Text].
//   - To name an item: [Catalogue.Line], [Catalogue.Noun], [Catalogue.Format].
//   - To get one word for a menu: [Catalogue.Kind], [Catalogue.Term], [Catalogue.Look],
//     [Catalogue.School], [Catalogue.Ward], [Catalogue.Option].
//   - To read what the player types: [Catalogue.ParseWish], [Catalogue.Answer],
//     [Catalogue.FindKind].
//   - To change lines, or add lines for your own scrolls, spells and events: [Catalogue.With].
//   - To add a language: [Parse], [New], [Catalogue.Lines].
//   - To find misspelt terms: [Catalogue.Check].
//   - To describe a hero who has paws or tentacles: [Catalogue.WithBody].
//
// The rest of this comment is the reference for writing lines.
//
// # Keys
//
// A key in [Lines] names the line for an event, a phrase, or a term. Letter case does not matter.
//
//	lamp.burnt-out = {@Yours} {many?have|has} gone out.    an event's line
//	@yours = {@whose} {things}                             a phrase, which lines can include
//	book/force bolt = 力冲击                               a term, which translates one word
//
// The key of an event's line has these forms:
//
//	book.learned             one id
//	book.learned/*           that id and all below it, such as book.learned/first
//	scroll.custom:insight    only events about that kind of item or spell; may follow /*
//	game.door-opens          an id of your own, which must start with "game."
//
// A key with a kind wins over one without. After that an id wins over a family, and a smaller
// family over a larger one.
//
// # Terms
//
// A term is plain text. A word that has no term stays as it is. A term's key is a prefix and the
// English word:
//
//	book/ scroll/ lamp/ marker/ potion/    a kind
//	noun/      a monster, a piece of gear, or a class: scroll, spellbook, lamp, lantern, marker
//	plural/    the plural of a noun or kind, where English rules would get it wrong
//	state/     a word in an inventory line, such as blessed, burnt or wielded
//	look/ school/ ward/ option/ body/
//
// Some lines say "book" and some say "spellbook". A term for either renames both, unless you give
// one for each. A class is also renamed inside a kind that has no term of its own, such as
// "magic lamp".
//
// A term can have attributes, in brackets after its key. You choose their names. An attribute is
// either a fact about the word or another form of it:
//
//	noun/spellbook [neuter, genitive: Buches] = Buch
//
// A line asks for a fact with {thing.neuter?das|der}, and for a form with {thing.genitive}. If a
// word lacks the form, the word itself is used. Attributes work with any placeholder that comes
// from a term. The word that an item's whole name agrees with is {noun}.
//
// # Placeholders
//
// In a line or a phrase, {value} inserts a value, {@phrase} inserts a phrase, and {noun/scroll}
// inserts a term. Write the name with a capital letter to capitalize the result. {question?yes|no}
// inserts one of two texts, and |no may be left out. A value can also be a question, which is true
// if the value is not empty. A backslash makes the next {, |, } or \ plain text.
//
// These come from the event. It is an error to use one in the line of an event that does not have
// it:
//
//	{n} {zero?} {one?} {negative?}   its number N; one is also true for -1
//	{about}                          the kind or spell in About
//	{word}                           its Word, unchanged
//	{species} {ward} {school}        its Word, as the term for a noun, a ward or a school
//	{blessed?} {cursed?}             the beatitude of your own scroll, or the strength
//	                                 of your own spell
//
// These describe the hero:
//
//	{blind?} {deaf?} {hallucinating?} {confused?} {gloves?}
//	{hand} {hands} {fingers} {head} {face} {eyes} {nose} {skin} {bones} {feet} {toes}
//
// These describe the creature in the event's Who:
//
//	{creature}                       its noun
//	{monster?} {noticed?}            it is not the hero; the hero sees or senses it
//	{proper?}                        its noun needs no article: the last word has a
//	                                 capital, or the first is the, a, an or your
//
// These describe the item. A value that the hero does not know is empty. See [name.Line] for
// details.
//
//	{thing} {things}                 its plain word, such as "scroll" or "torch";
//	                                 things is plural for a stack
//	{noun}                           the main word of its name, plural for a stack
//	{kind} {kinds} {look} {label} {called} {name}
//	{of-kind?} {by-kind?} {labeled?} {described?}      the form of its name
//	{book?} {scroll?} {lamp?} {marker?} {novel?} {lantern?}
//	{potion?} {armor?} {weapon?} {ring?} {wand?}
//	{floor?} {held?}                 it lies on the floor; a monster has it
//	{count} {stack?}                 the size of the stack before any was lost
//	{lost} {part?}                   how many were lost; some are left
//	{many?}                          its verb is plural, as for two lost or for gloves
//	{letter} {definite?} {empty?} {beatitude} {greased?} {burnt} {corroded} {proof} {plus}
//	{charges} {recharged} {fuel} {lit?} {slot}
//	{unpaid?} {for-sale?} {no-charge?} {listed?} {price} {one-coin?} {each?}
//
// {vowel?an|a} asks whether the next word in the same line, phrase or branch starts with a vowel.
// {weak-runes?} asks whether the ruleset has [rules.FailureBaffles], with which a book cannot
// paralyze its reader.
//
// # Phrases
//
// Both built-in languages have these phrases:
//
//	@noun     scrolls of fire
//	@line     2 uncursed scrolls of fire
//	@item     one of the jackal's scrolls of fire
//	@yours    your lamp
//	@one      a red spellbook
//	@who      the jackal
//
// English also has @s and @is for a verb that agrees with the item, and @does for one that agrees
// with the creature.
package message
