// Package message words events and items, in English and Simplified Chinese.
//
//	scene.Host = item.HostFunc(func(e item.Event) {
//		if text := message.English.Text(scene, e); text != "" {
//			fmt.Println(text)
//		}
//	})
//
// A [Catalogue] has one line for each id of package notice. Some are empty, since the game
// shows such things as damage in its own way. Items are named as the hero knows them, and a hero
// who can see makes out what is in the pack. [item.Gear] and monsters go by the Noun that the game
// gave them, so that must tell no more than the hero knows. What a player has typed is put in as
// it is.
//
//   - Choose a language: [English], [Chinese], [Lookup].
//   - Word things: [Catalogue.Text], [Catalogue.Noun], [Catalogue.Line], [Catalogue.Format], and for
//     menus [Catalogue.Kind], [Catalogue.Look], [Catalogue.School], [Catalogue.Ward], [Catalogue.Option].
//   - Change a line or name a home-made kind: [Catalogue.With]. Polymorph the hero: [Catalogue.WithBody].
//   - Add a language: [Catalogue.Lines], [Parse], [New].
//
// # Writing lines
//
// [Lines] has three sorts of key, in which letter case does not matter:
//
//	lamp.burnt-out = {@Yours} {many?have|has} gone out.    an event's line
//	@yours = {@whose} {things}                             a phrase, for lines to use
//	book/force bolt = 力冲击                               a term, which is plain text
//
// A term translates one word. Its key starts with book/, scroll/, lamp/, marker/ or potion/ for a
// kind; with look/, school/, ward/, option/ or body/; with noun/ for gear, a monster or a class of
// item; with state/ for the beatitude, erosion or slot in an inventory line; or with plural/ for a
// plural that English rules would get wrong. A word that has no term stays as it is.
//
// In a line or phrase, {value} and {@phrase} are filled in, with a capital if they are written
// with one. {question?yes|no} chooses, and |no may be left out. Any value can be a question: it
// asks whether the value is not empty. A backslash makes the next {, |, } or \ plain text.
//
// The event's own arguments, each a fault in the line of an event that does not carry it:
//
//	{n} {zero?} {one?} {negative?}   N; one is also true of -1
//	{about}                          the kind or spell About
//	{word} {species} {ward}          Word as it is, as a noun, and as a ward
//
// The hero and the creature Who:
//
//	{blind?} {deaf?} {hallucinating?} {gloves?}
//	{hand} {hands} {fingers} {head} {face} {eyes} {nose} {skin} {bones} {feet} {toes}
//	{monster?} {noticed?} {creature}
//	{proper?}                        the creature's noun needs no article: its last word
//	                                 has a capital, or it starts with the, a, an or your
//
// The item. Its values are empty where the hero does not know them; see [name.Line].
//
//	{thing} {things}                 its plain word, such as "scroll"; plural for a stack
//	{kind} {kinds} {look} {label} {called} {name}
//	{of-kind?} {by-kind?} {labeled?} {described?}      the form of its noun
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
// {weak-runes?} asks whether a book's runes cannot hold a reader, as under [rules.FailureBaffles].
//
// Last, {vowel?an|a} asks whether the next word of its line, phrase or branch starts with a vowel.
//
// Both languages have these phrases: @noun and @line; @item ("one of the jackal's scrolls of
// fire"), @yours ("your lamp") and @one ("a red spellbook"); and @who. English also has @s and @is
// for verbs that agree with the item, and @does for those that agree with the creature.
package message
