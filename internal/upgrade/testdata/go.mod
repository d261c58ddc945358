// This file keeps the stored games out of the library's module zip.
module stored

go 1.24.0
