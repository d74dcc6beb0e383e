package evaluate

import "example.com/openchess.git/formula/notation/internal/series"

// Beginning returns the generating function below x^known, or as far as it can be known, and makes
// that the evaluator's own. It belongs inside [Evaluator.Run].
func (d *Definition) Beginning(e *Evaluator, known int64) series.Series {
	x := expansion{Definition: d, e: e}
	x.expand(known)
	e.Series = func() series.Series { return x.known }
	return x.known
}
