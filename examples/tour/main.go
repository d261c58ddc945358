// Tour tells a short story in the game's words: a wizard studies a book and casts its spell, a cursed
// book backfires, a scroll of fire goes off, and a lamp flickers out and is refilled.
//
// Usage:
//
//	go run ./examples/tour [-seed N] [-rules NAME] [-lang TAG]
//
// The same flags always give the same story. Indented lines are the library's messages, and the
// others are the tour's narration.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

// run returns the exit status, which is 2 for wrong arguments.
func run(args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("tour", flag.ContinueOnError)
	flags.SetOutput(stderr)
	seed := flags.Int64("seed", 1, "the `number` that seeds the dice")
	game := flags.String("rules", rules.Names()[0], "the `ruleset`: "+strings.Join(rules.Names(), ", "))
	tag := flags.String("lang", "en", "the `language`: en or zh-CN")
	fail := func(status int, err error) int {
		_, _ = fmt.Fprintln(stderr, "tour:", err) // there is nowhere else to report it
		return status
	}
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case flags.NArg() > 0:
		return fail(2, fmt.Errorf("unexpected argument %q: the flags are -seed, -rules and -lang", flags.Arg(0)))
	}
	ruleset, err := rules.Named(*game)
	if err != nil {
		return fail(2, err)
	}
	language, err := message.Lookup(*tag)
	if err != nil {
		return fail(2, err)
	}
	text, err := tell(*seed, ruleset, language)
	if err == nil {
		_, err = io.WriteString(stdout, text)
	}
	if err != nil {
		return fail(1, err)
	}
	return 0
}
