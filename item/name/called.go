package name

// This file reads the names that a player has given.

// ownWords reads the player's names, and the notes after them. It starts at "called" or "named".
func (p *parser) ownWords(text string) *ParseError {
	words, isCalled := cutWord(text, "called")
	if !isCalled {
		words, _ = cutWord(text, "named")
	}
	if words == "" {
		return &ParseError{Err: ErrUnknown, Word: text}
	}
	whole := 0
	for _, name := range p.nicknames {
		name = tidy(name)
		if _, found := cutPrefix(words, name); found && isCalled {
			whole = max(whole, len(name))
		}
	}
	words = p.cutLastNotes(words, whole)
	if !isCalled {
		p.Name = words
		return nil
	}
	if at := indexWord(words[whole:], "named"); at >= 0 && whole+at+len(" named ") < len(words) {
		words, p.Name = words[:whole+at], words[whole+at+len(" named "):]
	}
	p.call(words)
	return nil
}

// call records the player's name for the kind, which is the noun if that says no more than a game's
// would.
func (p *parser) call(text string) {
	p.Called = text
	switch {
	case p.doubt != nil:
	case p.Novel && p.Form == ByKind:
		p.Form, p.Kind = Called, ""
	case p.Form == Unseen, p.Form == Described && isTool(p.Class):
		p.Form = Called
	}
}
