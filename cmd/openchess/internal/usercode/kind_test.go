package usercode

import (
	"testing"
	"time"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/proof/domain"
)

// Python lists the built-in kinds for itself. Each part must be what the kind lists there.
func TestPythonListsEachPartAsTheKindDoes(t *testing.T) {
	w := NewWorkspace(t.TempDir(), time.Minute)
	defer w.Close()
	if w.worker.Missing != nil {
		t.Skip(w.worker.Missing)
	}
	checkPart(t, w, domain.Permutations(), driver.Family{Kind: "permutations", N: 8, Start: 5000, Count: 800})
	checkPart(t, w, domain.Permutations(), driver.Family{Kind: "permutations", N: 0, Count: 1})
	checkPart(t, w, domain.Words(3), driver.Family{Kind: "words", Letters: 3, N: 8, Start: 2100, Count: 800})
	checkPart(t, w, domain.Words(1000), driver.Family{Kind: "words", Letters: 1000, N: 2, Start: 990, Count: 20})
	checkPart(t, w, domain.Grids(2), driver.Family{Kind: "grids", Letters: 2, N: 4, Start: 1000, Count: 100})
}

func checkPart[V any](t *testing.T, w *Workspace, kind domain.Kind[V], part driver.Family) {
	t.Helper()
	listed, err := driver.Collect[driver.Object](t.Context(), w.worker, driver.Job{Do: driver.Objects, Family: part})
	if err != nil || uint64(len(listed)) != part.Count {
		t.Fatalf("%+v: got %d objects, %v", part, len(listed), err)
	}
	rank := -int(part.Start)
	for _, objects := range kind.Every(part.N) {
		for object := range objects {
			if rank == len(listed) {
				return
			}
			if rank++; rank > 0 && listed[rank-1].Shown != asPython(object) {
				t.Fatalf("%+v: Python has %s for %v", part, listed[rank-1].Shown, object)
			}
		}
	}
}
