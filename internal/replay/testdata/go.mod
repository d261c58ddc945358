// This file keeps the recordings out of the library's module zip.
module github.com/inkwick/inkwick/internal/replay/testdata

go 1.26.0
