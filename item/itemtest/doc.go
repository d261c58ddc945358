// Package itemtest helps to test a game that is built on the library.
package itemtest
