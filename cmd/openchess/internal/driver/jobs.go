package driver

import (
	"context"
	"encoding/json"
	"fmt"
)

// A Job is work that Python does in one process, where the objects are.
type Job struct {
	Do     Work       `json:"do"`
	Family Family     `json:"family,omitzero"`
	Rules  []Function `json:"rules"`
	Law    string     `json:"law,omitempty"`   // to Tally: same, always, implies, sum, or tally for none
	Onto   Family     `json:"onto,omitzero"`   // to Match
	Images Family     `json:"images,omitzero"` // to Match, in place of a rule: the lines of the images, in order
	Last   int        `json:"last,omitempty"`  // to Meter: the sizes run from the family's to this
	Lines  int        `json:"lines,omitempty"` // to Meter: the job fails after so many
}

// A Work is a kind of job. Each replies with values of one type.
type Work string

// The kinds of job.
const (
	Tally   Work = "tally"   // domain.Group; the job fails if an object breaks the law
	ListAll Work = "list"    // Object; a failure names its object
	Match   Work = "match"   // one claim.Matching
	Compare Work = "compare" // one []int: for each rule, the first that is the very same function
	Define  Work = "define"  // claim.Definition, for each rule
	Meter   Work = "meter"   // the lines of Python that Every has run so far, after each size and at the limit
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

// Worker returns a program that does jobs. See [Script].
func Worker() (*Program, error) {
	return withModules(jobsScript, nil, module{"openchess_values", valuesModule}, module{"openchess_families", familiesModule})
}

// Do has a copy of the worker do the job, and hands each value of the reply to take.
func Do[Reply any](ctx context.Context, worker *Program, job Job, take func(Reply) error) error {
	if job.Rules == nil {
		job.Rules = []Function{}
	}
	question, err := json.Marshal(job)
	if err != nil {
		return err
	}
	return worker.Stream(ctx, string(question), func(line string) error {
		var reply Reply
		if err := json.Unmarshal([]byte(line), &reply); err != nil {
			return fmt.Errorf("the reply of Python cannot be read: %w", err)
		}
		return take(reply)
	})
}
