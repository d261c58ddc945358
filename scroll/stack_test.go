package scroll_test

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func TestSplittingAndJoiningAgainRestoresAStack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := item.NewScene(rng.New(1))
		s.Rules = rapid.SampledFrom(games).Draw(t, "rules")
		stack := itemtest.Item(s.Rules, item.Scroll).Draw(t, "stack").(*scroll.Scroll)
		stack.Ref, stack.Artifact, stack.Count = 7, false, rapid.IntRange(2, item.MaxCount).Draw(t, "count")
		whole, n := *stack, rapid.IntRange(1, stack.Count-1).Draw(t, "n")

		part, err := stack.Split(n)
		if err != nil || part.Count != n || stack.Count != whole.Count-n || part.Ref != 0 || part.Slot != "" {
			t.Fatalf("split into %+v and %+v: %v", *stack, part, err)
		}
		if joined, err := stack.Join(s, &part); err != nil || !joined || *stack != whole || !part.Gone {
			t.Fatalf("merged into %+v, leaving %+v: %v", *stack, part, err)
		}
	})
}

func TestAnImpossibleSplitChangesNothing(t *testing.T) {
	for _, n := range []int{-1, 0, 3, 4} {
		stack := scroll.Scroll{Kind: scroll.Light, State: item.State{Count: 3}}
		if _, err := stack.Split(n); !errors.Is(err, item.ErrInvalid) || stack.Count != 3 {
			t.Errorf("splitting %d off 3 leaves %d: %v", n, stack.Count, err)
		}
	}
	if _, err := (&scroll.Scroll{State: item.State{Count: 3, Gone: true}}).Split(1); !errors.Is(err, item.ErrGone) {
		t.Errorf("a stack that is gone: %v", err)
	}
	if _, err := (*scroll.Scroll)(nil).Split(1); !errors.Is(err, item.ErrInvalid) {
		t.Errorf("nil: %v", err)
	}
}

func TestStacksThatDifferStayApart(t *testing.T) {
	for name, differ := range map[string]func(a, b *scroll.Scroll){
		"kind":      func(a, _ *scroll.Scroll) { a.Kind = scroll.Fire },
		"beatitude": func(a, _ *scroll.Scroll) { a.Beatitude = item.Cursed },
		"owner":     func(a, _ *scroll.Scroll) { a.Unpaid = true },
		"handling":  func(a, _ *scroll.Scroll) { a.Handled = true },
		"artifacts": func(a, b *scroll.Scroll) { a.Artifact, b.Artifact = true, true },
		"too many":  func(a, _ *scroll.Scroll) { a.Count = item.MaxCount },
	} {
		a, b := scroll.Scroll{Kind: scroll.ScareMonster}, scroll.Scroll{Kind: scroll.ScareMonster}
		differ(&a, &b)
		before := [...]scroll.Scroll{a, b}
		if joins(t, &a, &b) || joins(t, &b, &a) || before != [...]scroll.Scroll{a, b} {
			t.Errorf("%s: merging was not refused, or left %+v and %+v", name, a, b)
		}
	}
	if one := (&scroll.Scroll{Kind: scroll.Light}); joins(t, one, one) {
		t.Error("a stack joins itself")
	}
}

func TestAMarkUpSurvivesMerging(t *testing.T) {
	stack, dear := scroll.Scroll{Kind: scroll.Light}, scroll.Scroll{Kind: scroll.Light, State: item.State{MarkedUp: true}}
	if !joins(t, &stack, &dear) || !stack.MarkedUp || stack.Count != 2 {
		t.Errorf("merged into %+v", stack)
	}
}

func joins(t *testing.T, stack, other *scroll.Scroll) bool {
	t.Helper()
	joined, err := stack.Join(item.NewScene(rng.New(1)), other)
	if err != nil {
		t.Fatal(err)
	}
	return joined
}
