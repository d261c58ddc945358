//go:build testdeps

package inkwick

// No build has this file's tag, so no program links rapid through it. But "go get" reads the file, and so
// records the checksum that a game needs in order to import package itemtest.
import _ "pgregory.net/rapid"
