module github.com/inkwick/inkwick

go 1.24.0

require (
	golang.org/x/exp v0.0.0-20251023183803-a4bb9ffd2546
	golang.org/x/text v0.34.0
	pgregory.net/rapid v1.3.0
)

require golang.org/x/net v0.50.0
