package apitest_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// baseline is the scene of the operations for which NetHack 5.0.0's own cost is known; docs/speed.md
// has the figures. It is a game in progress, with shuffled looks, skills and discoveries. Each operation has its own loop, as it had in that game, since a
// call through a function value would be a fair part of the quickest.
type baseline struct {
	*item.Scene
	book        *spellbook.Book
	stack, dear *scroll.Scroll
	burning     *lamp.Lamp
	line        []byte
	stackLine   string
	sum         uint64
}

func newBaseline(tb testing.TB) *baseline {
	tb.Helper()
	known := item.State{Known: item.Knowledge{Look: true, Beatitude: true}}
	b := &baseline{
		Scene:   item.NewScene(rng.New(1)),
		book:    &spellbook.Book{Kind: spellbook.Identify, State: known},
		stack:   &scroll.Scroll{Kind: scroll.EnchantArmor, State: known},
		dear:    &scroll.Scroll{Kind: scroll.Fire, State: item.State{MarkedUp: true}},
		burning: &lamp.Lamp{Kind: lamp.Oil, Lit: true},
	}
	b.Hero.Level, b.Hero.Int, b.stack.Count = 10, 18, 2
	b.Hero.Skills, b.Hero.Practice = spell.Training(b.Rules, b.Hero.Role)
	if err := b.Deal(); err != nil {
		tb.Fatal(err)
	}
	for i := range 10 {
		b.Memory.Discover(item.Book.Of(b.Rules.Books.Rows[i].Kind), item.Scroll.Of(b.Rules.Scrolls.Rows[i+1].Kind))
	}
	b.Memory.Discover(b.book.Type())
	b.stackLine = "2 uncursed scrolls labeled " + string(b.Look(b.stack.Type()))
	return b
}

// Each operation runs n times and reports whether its last result was right.
var baselineOperations = []struct {
	name string
	run  func(b *baseline, n int) bool
}{
	{"reference", func(b *baseline, n int) bool {
		x := uint64(1)
		for range n {
			x ^= x << 13
			x ^= x >> 7
			x ^= x << 17
		}
		b.sum = x
		return x != 0
	}},
	{"draw", func(b *baseline, n int) bool {
		face := -1
		for range n {
			face = rng.Draw(b.Dice, 20)
		}
		return face >= 0 && face < 20
	}},
	{"random-book", func(b *baseline, n int) (right bool) {
		for range n {
			book, err := spellbook.Random(b.Scene)
			right = err == nil && book.Kind != ""
		}
		return right
	}},
	{"start-study", func(b *baseline, n int) bool {
		var err error
		for range n {
			b.Memory.Study = item.Study{}
			_, err = b.book.Read(b.Scene)
		}
		return err == nil && b.Memory.Study.Left == 12
	}},
	{"line", func(b *baseline, n int) bool { return b.format(b.book, n, "an uncursed spellbook of identify") }},
	{"stack-line", func(b *baseline, n int) bool { return b.format(b.stack, n, b.stackLine) }},
	{"price", func(b *baseline, n int) (right bool) {
		for range n {
			price, err := shop.Keeper{}.Price(b.Scene, b.dear)
			right = err == nil && price == 178
		}
		return right
	}},
	{"lamp-turn", func(b *baseline, n int) bool {
		var err error
		for range n {
			b.burning.Fuel = 1000
			err = b.burning.Burn(b.Scene, item.InPack(), 1)
		}
		return err == nil && b.burning.Fuel == 999
	}},
}

func (b *baseline) format(it item.Item, n int, want string) bool {
	var err error
	for range n {
		b.line, err = name.Append(b.line[:0], b.Scene, it)
	}
	return err == nil && string(b.line) == want
}

func BenchmarkBaseline(b *testing.B) {
	for _, op := range baselineOperations {
		scene := newBaseline(b)
		scene.Host = item.HostFunc(func(e item.Event) { scene.sum += uint64(len(message.English.Text(scene.Scene, e))) })
		b.Run(op.name, func(b *testing.B) {
			b.ReportAllocs()
			if !op.run(scene, b.N) {
				b.Fatal("wrong result")
			}
		})
	}
}

func TestBaselineOperationsAllocateNothingWithoutAHost(t *testing.T) {
	for _, op := range baselineOperations {
		scene, right := newBaseline(t), false
		if n := testing.AllocsPerRun(100, func() { right = op.run(scene, 1) }); n > 0 || !right {
			t.Errorf("%s allocates %v times; its result is right: %v", op.name, n, right)
		}
	}
}
