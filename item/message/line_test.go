package message_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/scroll"
)

func BenchmarkLine(b *testing.B) {
	s := sceneOf()
	one, stack := &scroll.Scroll{Kind: "identify"}, &scroll.Scroll{Kind: "fire", State: item.State{Count: 3}}
	for b.Loop() {
		message.English.Line(s, one)
		message.English.Line(s, stack)
	}
}
