package problemfile

import (
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"
	"os"
	"slices"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/cmd/openchess/internal/states"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/proof/claim"
)

func (f *File) addStates(_ context.Context, field *node, d *draft) error {
	path, err := field.stringOr("")
	if err != nil {
		return err
	}
	if info, err := os.Stat(f.locate(path)); err != nil || info.IsDir() {
		return field.errorf("there is no file %s beside the problem file; states names a Python file with start, step and accept",
			text.Quote(path))
	}
	if d.First < 0 {
		return field.errorf("states count walks of n >= 0 steps, but the sequence starts at n = %d", d.First)
	}
	f.Inputs = append(f.Inputs, f.locate(path))
	var running *driver.Program
	machine := states.FromPython(path, func() (_ *driver.Program, err error) {
		if running, err = driver.States(path); err != nil {
			return nil, fmt.Errorf("cannot run %s: %w", path, err)
		}
		running.Folder, running.Timeout = f.folder, f.timeout
		return running, nil
	})
	f.closers = append(f.closers, func() {
		if running != nil {
			running.Close()
		}
	})
	d.Methods = append(d.Methods, claim.Method{
		Name: "states", How: "the total weight of the walks of n steps through the states in " + path,
		Checked: f.checkedTerms(d.First, usualTerms), Counter: machine, Hooks: &claim.Hooks{Cheaply: machine.Cheaply},
	})
	return nil
}

// Machine returns the states of a problem file's sequence, or nil if it has none.
func Machine(s claim.Sequence) *states.Machine {
	for _, method := range s.Methods {
		if machine, ok := method.Counter.(*states.Machine); ok {
			return machine
		}
	}
	return nil
}

// withExactStates makes an agreement take the counts of the states in one exact run. What
// it is to check is the user's transitions, and the first such run uses them all.
func withExactStates(s claim.Sequence) claim.Sequence {
	s.Methods = slices.Clone(s.Methods)
	for i, method := range s.Methods {
		if machine, ok := method.Counter.(*states.Machine); ok {
			s.Methods[i].Counter = claim.Incremental(s.First, math.MaxInt, func(ctx context.Context) iter.Seq2[*big.Int, error] {
				return machine.From(ctx, big.NewInt(int64(s.First)), 0)
			})
		}
	}
	return s
}
