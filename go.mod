module github.com/inkwick/inkwick

go 1.26.0

require (
	golang.org/x/exp v0.0.0-20261121134650-e1094eeca1b5
	pgregory.net/rapid v1.3.0
)
