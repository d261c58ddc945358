// This file keeps the folder out of the module zip.
module github.com/inkwick/inkwick/ci

go 1.24.0
