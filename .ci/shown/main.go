// Command shown does the part of .ci/api that reads Go code.
//
//	shown list CHECKOUT   prints what the user docs show of the API, which is the snapshot .ci/api.shown
//	shown check CHECKOUT  fails for each change since that snapshot that CHANGELOG.md does not name
//
// The changelog names a change under "Unreleased", as pkg.Name or pkg.Type.Member.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 2 && args[0] == "list":
		facts, err := list(args[1])
		if err == nil {
			fmt.Println(strings.Join(facts, "\n"))
		}
		return err
	case len(args) == 2 && args[0] == "check":
		return check(args[1])
	}
	return errors.New("usage: shown list|check CHECKOUT")
}

func check(dir string) error {
	snapshot, snapshotErr := os.ReadFile(filepath.Join(dir, ".ci", "api.shown"))
	changelog, changelogErr := os.ReadFile(filepath.Join(dir, "CHANGELOG.md"))
	loaded, err := load(dir, false)
	if err := errors.Join(snapshotErr, changelogErr, err); err != nil {
		return err
	}
	if breaks := untold(string(snapshot), exports(loaded), string(changelog)); len(breaks) > 0 {
		return fmt.Errorf("the last release's docs showed these, and \"Unreleased\" in CHANGELOG.md does not name them:\n%s", strings.Join(breaks, "\n"))
	}
	return nil
}
