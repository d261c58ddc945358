// Package spell casts the spells that the hero has learned from books.
package spell
