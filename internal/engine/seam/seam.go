// Package seam lets other packages reach rules that are private to the package of a class, so that the class
// need not export them. The class's package sets its variable when it is loaded, and nothing changes it later.
// A package that reads a variable must therefore be linked with that class.
package seam

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
)

// Books has the rules of package spellbook. The item of each act is a *spellbook.Book.
var Books interface {
	// ReadFor opens the book for a long study.
	ReadFor(a act.Act, turns int) item.Result
	// Backfire lets the book strike a monster that has failed to read it.
	Backfire(a act.Act, m *item.Monster)
	// Blank turns the book into blank paper.
	Blank(a act.Act)
}
