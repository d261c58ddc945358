// Command schema writes docs/ruleset.schema.json from the types, constants and comments of the library.
// Run it from the root of the checkout:
//
//	go -C .ci generate ./schema
package main

import (
	"log"
	"os"
)

//go:generate go run .

// Both paths start in this folder, where go generate and go test run.
const (
	root       = "../.."
	schemaFile = root + "/docs/ruleset.schema.json"
)

func main() {
	document, err := generate()
	if err == nil {
		err = os.WriteFile(schemaFile, document, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
