//go:build testdeps

package inkwick

// No build has this file's tag, so no program links anything through it. But "go get" reads the file, and so
// records the checksums that a game needs in order to import the packages that depend on other modules.
import (
	_ "github.com/inkwick/inkwick/item/dump"
	_ "github.com/inkwick/inkwick/item/itemtest"
	_ "github.com/inkwick/inkwick/item/message"
)
