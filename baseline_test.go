package inkwick_test

import (
	"errors"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// An operation is one of those for which NetHack 5.0.0's own cost is known; docs/speed.md has the
// figures. It has a nil host.
type operation struct {
	name string
	run  func() error
}

func baselineOperations() []operation {
	s := item.NewScene(rng.New(1))
	s.Hero.Level, s.Hero.Int = 10, 18
	s.Memory.Discover(item.Book.Of(spellbook.Identify))
	var (
		known   = item.State{Known: item.Knowledge{Look: true, Beatitude: true}}
		book    = &spellbook.Book{Kind: spellbook.Identify, State: known}
		stack   = &scroll.Scroll{Kind: scroll.EnchantArmor, State: known}
		dear    = &scroll.Scroll{Kind: scroll.Fire, State: item.State{MarkedUp: true}}
		burning = &lamp.Lamp{Kind: lamp.Oil, Lit: true}
		line    = make([]byte, 0, 100)
	)
	stack.Count = 2
	return []operation{
		{"random-book", func() (err error) {
			_, err = spellbook.Random(s)
			return err
		}},
		{"start-study", func() error {
			s.Memory.Study = item.Study{}
			_, err := book.Read(s)
			return expect(s.Memory.Study.Left == 12, err)
		}},
		{"line", func() (err error) {
			line, err = name.Append(line[:0], s, book)
			return expect(string(line) == "an uncursed spellbook of identify", err)
		}},
		{"stack-line", func() (err error) {
			line, err = name.Append(line[:0], s, stack)
			return expect(string(line) == "2 uncursed scrolls labeled ZELGO MER", err)
		}},
		{"price", func() error {
			price, err := shop.Keeper{}.Price(s, dear)
			return expect(price == 178, err)
		}},
		{"lamp-turn", func() error {
			burning.Fuel = 1000
			return burning.Burn(s, item.InPack(), 1)
		}},
	}
}

var errWrongResult = errors.New("wrong result")

func expect(right bool, err error) error {
	if err == nil && !right {
		return errWrongResult
	}
	return err
}

var sink uint64

func BenchmarkBaseline(b *testing.B) {
	// The first two are too quick for a call through a function value or b.Loop.
	b.Run("reference", func(b *testing.B) {
		x := uint64(1)
		for range b.N {
			x ^= x << 13
			x ^= x >> 7
			x ^= x << 17
		}
		sink = x
	})
	b.Run("draw", func(b *testing.B) {
		dice, sum := item.NewScene(rng.New(1)).Dice, 0
		for range b.N {
			sum += rng.Draw(dice, 20)
		}
		sink = uint64(sum)
	})
	for _, op := range baselineOperations() {
		b.Run(op.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := op.run(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestBaselineOperationsAllocateNothing(t *testing.T) {
	for _, op := range baselineOperations() {
		if n := testing.AllocsPerRun(100, func() {
			if err := op.run(); err != nil {
				t.Fatalf("%s: %v", op.name, err)
			}
		}); n > 0 {
			t.Errorf("%s allocates %v times", op.name, n)
		}
	}
}
