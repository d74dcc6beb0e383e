package domain

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"example.com/openchess.git/internal/fingerprint"
	"example.com/openchess.git/internal/growth"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/reports"
)

// A Family is a set of objects of each size, which is listed by a function, cut out of a [Kind], or decoded from one.
// Only a family that comes from a kind is sampled. Start from [Listed], [Kind.Family] or [Decoded].
type Family[V any] struct {
	claim.Scope
	MaxSize claim.PerDepth // the greatest size to sample

	// Show, if set, prints an object in place of fmt.Sprint.
	Show func(V) string

	// Shortcut, if set, does the work of one check or census for a whole part at once, as in the process that holds
	// the objects. If it returns an error, as it must where an object fails the check, the rules are asked instead.
	Shortcut func(ctx context.Context, part shortcut.Part) ([]shortcut.Group[V], error)

	every   func(ctx context.Context, n int) iter.Seq2[V, error] // nil unless a function lists the family
	filters []Rule[V]
	source  *source[V] // nil if nothing can be drawn
}

// An item is an object of a family, or a draw that may stand for one.
type item[V any] struct {
	size   int
	object V
	drawn  any // if not nil, an object of the source, which takes the place of object
}

// Listed returns the family whose objects of size n the function yields, each once, and in memory of its own. The
// depths bound the number of objects as for a [Kind], and the size by 20, 40 and 80. Two objects are equal if their
// contents are.
func Listed[V any](name string, every func(n int) iter.Seq[V]) Family[V] {
	return ListedBy(name, func(ctx context.Context, n int) iter.Seq2[V, error] {
		return func(yield func(V, error) bool) {
			seen := map[fingerprint.Hash]bool{}
			var last V
			var lastKey fingerprint.Hash
			for object := range every(n) {
				key, err := fingerprint.Of(object), ctx.Err()
				switch {
				case len(seen) > 0 && fingerprint.Of(last) != lastKey:
					err = fmt.Errorf("the family %s changed an object after it had yielded it; yield a copy", name)
				case seen[key]:
					err = fmt.Errorf("the family %s yields %v twice", name, object)
				case len(seen) == growth.MostListed:
					err = limit.Errorf("the family %s has over %d objects of size %d", name, growth.MostListed, n)
				}
				if !yield(object, err) || err != nil {
					return
				}
				seen[key], last, lastKey = true, object, key
			}
		}
	})
}

// ListedBy is like [Listed], for a function that can fail, and that sees to it that no object comes twice.
// It must end after its first error.
func ListedBy[V any](name string, every func(ctx context.Context, n int) iter.Seq2[V, error]) Family[V] {
	largest := claim.PerDepth{Quick: 20, Standard: 40, Deep: 80}
	return Family[V]{Scope: claim.Scope{Name: name, From: 1, To: largest, Budget: budget()}, every: every}
}

// Family returns the family of all objects of the kind.
func (k Kind[V]) Family() Family[V] { return whole[V](k) }

// AnyFamily is [Kind.Family] for a program that picks its kind as it runs. Each object holds a V.
func (k Kind[V]) AnyFamily() Family[any] { return whole[any](k) }

// whole returns all objects of the kind as values of the type V, which is S or an interface.
func whole[V, S any](k Kind[S]) Family[V] {
	f := DecodedBy(k, k.Name(), func(_ context.Context, objects []S) ([]*V, error) {
		return listOf(len(objects), func(i int) *V { return new(any(objects[i]).(V)) }), nil
	})
	f.source.isDecoded, f.source.boards = false, func(object V) []reports.Board { return k.Boards(any(object).(S)) }
	return f
}

// Decoded returns the family of what the function makes of the objects of a kind. The function returns false for
// those that stand for nothing. It runs on all cores, and must not change its argument. The family cannot be counted,
// since an object may have many sources; see [Family.DrawnAs].
func Decoded[S, V any](kind Kind[S], name string, decode func(S) (V, bool)) Family[V] {
	return DecodedBy(kind, name, onAllCores(func(drawn S) *V {
		if object, ok := decode(drawn); ok {
			return &object
		}
		return nil
	}))
}

// DecodedBy is like [Decoded], for a function that takes a batch as [Rule.Answers] does, and gives nil for nothing.
func DecodedBy[S, V any](kind Kind[S], name string, decode func(ctx context.Context, drawn []S) ([]*V, error)) Family[V] {
	sizes := kind.shape.Sizes()
	return Family[V]{
		Scope: claim.Scope{Name: name, From: sizes.least, To: sizes.listed}, MaxSize: sizes.sampled,
		source: sourceOf(kind, decode),
	}
}

// DrawnAs returns the listed family with larger objects, which are drawn and shrunk as those of a [Decoded] family.
func (f Family[V]) DrawnAs(decoded Family[V]) Family[V] {
	f.source, f.MaxSize = decoded.source, decoded.MaxSize
	return f
}

// Where returns the family, under a new name, of the objects for which the rule is true.
func (f Family[V]) Where(name string, rule Rule[V]) Family[V] {
	f.Name, f.filters = name, append(slices.Clone(f.filters), rule)
	return f
}

// UpTo returns the family with every size up to n listed, at every depth.
func (f Family[V]) UpTo(n int) Family[V] {
	f.To, f.Budget, f.Affords = claim.Always(n), claim.PerDepth{}, nil
	return f
}

// IsCountable reports whether each object is listed exactly once.
func (f Family[V]) IsCountable() bool {
	return f.every != nil || f.source != nil && !f.source.isDecoded
}

// onMembers returns a function that applies g to each item that is an object of the family, and gives the result
// outside for the others.
func onMembers[V, Result any](f Family[V], outside Result, g batchFunc[V, Result]) batchFunc[item[V], Result] {
	for _, filter := range slices.Backward(f.filters) {
		g = where(filter, outside, g)
	}
	return compose(f.objectsOf, outside, g)
}

// objectsOf returns the objects that the items stand for. The items of a batch are all listed, or all drawn.
func (f Family[V]) objectsOf(ctx context.Context, items []item[V]) ([]*V, error) {
	if len(items) > 0 && items[0].drawn != nil {
		return f.source.decode(ctx, items)
	}
	return listOf(len(items), func(i int) *V { return &items[i].object }), nil
}

func (f Family[V]) show(object V) string {
	if f.Show == nil {
		return fmt.Sprint(object)
	}
	return f.Show(object)
}

// showItem prints the item's object or, if it has none, what was drawn.
func (f Family[V]) showItem(ctx context.Context, c item[V]) string {
	if objects, err := f.objectsOf(ctx, []item[V]{c}); err == nil && objects[0] != nil {
		return f.show(*objects[0])
	}
	return fmt.Sprint(c.drawn)
}
