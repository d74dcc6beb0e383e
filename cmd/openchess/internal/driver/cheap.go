package driver

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"strconv"
	"time"

	"example.com/openchess.git/internal/limit"
)

//go:embed cheap.py
var cheapScript string

// CheapTerms yields the answers of a Python function to n, n+1, ..., and then a limit error once it has run some
// millions of lines. A failure counts as a limit too: so far out, it is most often one of depth or memory.
func CheapTerms(ctx context.Context, folder, file, function string, timeout time.Duration, n int) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		program, err := Script(cheapScript, file, function)
		if err != nil {
			yield(nil, err)
			return
		}
		defer program.Close()
		program.Folder, program.Timeout = folder, timeout

		enough := errors.New("enough")
		err = program.Stream(ctx, strconv.Itoa(n), func(line string) error {
			term, ok := new(big.Int).SetString(line, 10)
			if !ok {
				return fmt.Errorf("cannot read %.40q from Python", line)
			}
			if !yield(term, nil) {
				return enough
			}
			return nil
		})
		if _, isFailure := errors.AsType[*Failure](err); isFailure {
			err = limit.Errorf("%v", err)
		}
		if !errors.Is(err, enough) {
			yield(nil, err)
		}
	}
}
