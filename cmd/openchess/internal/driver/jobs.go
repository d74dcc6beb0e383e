package driver

import (
	"context"
	"encoding/json"
	"iter"
)

// A Job is work that Python does in one process, where the objects are.
type Job struct {
	Do     Work       `json:"do"`
	Family Family     `json:"family,omitzero"`
	Rules  []Function `json:"rules,omitempty"`
	Law    Law        `json:"law,omitempty"`   // to Tally
	Onto   Family     `json:"onto,omitzero"`   // to Match
	Images Family     `json:"images,omitzero"` // to Match, in place of a rule: the lines of the images, in order
	Last   int        `json:"last,omitempty"`  // to Meter: the sizes run from the family's to this
	Lines  int        `json:"lines,omitempty"` // to Meter and Terms: the job fails once Python has run so many
}

// A Work is a kind of job. Each replies with values of one type.
type Work string

// The kinds of job.
const (
	Tally   Work = "tally"   // domain.Group; the job fails if an object breaks the law
	Objects Work = "objects" // Object; a failure names its object
	Match   Work = "match"   // one shortcut.Matching
	Compare Work = "compare" // int: for each rule, the first that is the very same function
	Define  Work = "define"  // claim.Definition, for each rule
	Meter   Work = "meter"   // the lines of Python that Every has run so far, after each size
	Terms   Work = "terms"   // *big.Int: the rule's answers to N, N+1, ...
)

// A Law is what the answers of a tally's rules must obey.
type Law string

// The laws. The last two ask nothing of the answers.
const (
	Same    Law = "same"
	Always  Law = "always"
	Implies Law = "implies"
	Sum     Law = "sum"    // the answers are added up
	Census  Law = "census" // each answer is counted
)

// A Family is the objects of one size, or a part of them. It has one of Every, Kind and Lines.
type Family struct {
	N     int        `json:"n"`
	Where []Function `json:"where,omitempty"`

	Every Function `json:"every,omitzero"`
	Most  int      `json:"most"` // objects that Every may yield

	// IsTrusted is set if another job sees to it that Every yields no object twice, and no more than Most.
	IsTrusted bool `json:"trusted"`

	Kind    string `json:"kind,omitempty"`
	Letters int    `json:"letters"`
	Start   uint64 `json:"start"`
	Count   uint64 `json:"count"`

	Lines    []string `json:"lines,omitzero"`
	Argument Argument `json:"argument,omitempty"`
	Classes  []string `json:"classes,omitempty"` // as in a [Call]
}

// An Object is a Python value.
type Object struct {
	Pickle string `json:"pickle"` // in base 64
	Shown  string `json:"shown"`
	JSON   string `json:"json"` // empty if JSON cannot hold it
	IsNone bool   `json:"none"`
}

// Worker returns a program that does jobs.
func Worker() *Program { return script("openchess_values openchess_families jobs") }

// Do has a copy of the worker do the job, and yields the values of its reply. It ends after an error.
func Do[Reply any](ctx context.Context, worker *Program, job Job) iter.Seq2[Reply, error] {
	question, _ := json.Marshal(job) // it holds only strings and numbers
	return func(yield func(Reply, error) bool) {
		for line, err := range worker.Stream(ctx, string(question)) {
			var reply Reply
			if err == nil {
				err = json.Unmarshal([]byte(line), &reply)
			}
			if !yield(reply, err) || err != nil {
				return
			}
		}
	}
}

// Collect is like [Do]. It returns the values that came before any error.
func Collect[Reply any](ctx context.Context, worker *Program, job Job) (replies []Reply, _ error) {
	for reply, err := range Do[Reply](ctx, worker, job) {
		if err != nil {
			return replies, err
		}
		replies = append(replies, reply)
	}
	return replies, nil
}
