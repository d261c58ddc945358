module github.com/inkwick/inkwick/examples/delve

go 1.26.0

require (
	codeberg.org/anaseto/gruid v0.28.0
	github.com/gdamore/tcell/v2 v2.13.10
	github.com/rivo/uniseg v0.4.7
	github.com/inkwick/inkwick v0.0.0
	golang.org/x/sys v0.41.0
)

require (
	github.com/gdamore/encoding v1.0.1 // indirect
	github.com/lucasb-eyer/go-colorful v1.3.0 // indirect
	golang.org/x/exp v0.0.0-20261121134650-e1094eeca1b5 // indirect
	golang.org/x/net v0.50.0 // indirect
	golang.org/x/term v0.40.0 // indirect
	golang.org/x/text v0.34.0 // indirect
)

replace github.com/inkwick/inkwick => ../..
