package claim

import (
	"encoding/json"
	"io"
)

// These types are the JSON report. Other programs rely on their fields: add, but never rename.

type jsonReport struct {
	Schema  int               `json:"schema"`
	Seed    uint64            `json:"seed,string"`
	Depth   Depth             `json:"depth"`
	Verdict Verdict           `json:"verdict"`
	Answers map[string]string `json:"answers,omitempty"`
	Replay  string            `json:"replay,omitempty"`
	Claims  []jsonClaim       `json:"claims"`
}

type jsonClaim struct {
	ID             string      `json:"id"`
	Statement      string      `json:"statement"`
	Gist           string      `json:"gist,omitempty"`
	Expected       Verdict     `json:"expected"`
	Verdict        Verdict     `json:"verdict"`
	Cases          uint64      `json:"cases,string"`
	Counterexample string      `json:"counterexample,omitempty"`
	Obstacle       string      `json:"obstacle,omitempty"`
	Theorem        string      `json:"theorem,omitempty"`
	Checks         []jsonCheck `json:"checks,omitempty"`
}

type jsonCheck struct {
	Kind     Kind        `json:"kind"`
	Over     string      `json:"over"`
	Cases    uint64      `json:"cases,string"`
	Distinct uint64      `json:"distinct,string,omitempty"`
	Sizes    []int       `json:"sizes,omitempty"`
	Classes  []jsonClass `json:"classes,omitempty"`
	Proved   bool        `json:"proved,omitempty"`

	// These are of an agreement.
	Methods       map[string][2]int   `json:"methods,omitempty"`
	Moduli        map[string][]string `json:"moduli,omitempty"`
	Recomputed    []int               `json:"recomputed,omitempty"`
	NotRecomputed []int               `json:"not_recomputed,omitempty"`
}

type jsonClass struct {
	Class   string `json:"name"`
	Drawn   int    `json:"drawn"`
	Least   int    `json:"least"`
	Largest int    `json:"largest,omitempty"`
}

func (r Report) writeJSON(w io.Writer) error {
	report := jsonReport{
		Schema: 1, Seed: r.Options.Seed, Depth: r.Options.Depth, Verdict: r.Verdict(),
		Answers: map[string]string{}, Claims: []jsonClaim{},
	}
	if r.Replay != nil {
		report.Replay = r.Replay("")
	}
	for _, outcome := range r.Problems {
		if outcome.Answer != "" {
			report.Answers[outcome.Problem.ID] = outcome.Answer
		}
		for _, result := range outcome.Results {
			report.Claims = append(report.Claims, result.json())
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}

func (r Result) json() jsonClaim {
	claim := jsonClaim{
		ID: r.Claim.ID, Statement: r.Claim.Statement, Expected: r.Claim.expected(), Verdict: r.Verdict,
		Gist: r.Claim.Gist, Cases: r.cases(), Obstacle: r.Obstacle, Theorem: r.Claim.Formal.Theorem,
	}
	if r.Counterexample != nil {
		claim.Counterexample = r.Counterexample.Error()
	}
	for _, evidence := range r.Evidence {
		claim.Checks = append(claim.Checks, evidence.json())
	}
	return claim
}

func (e Evidence) json() jsonCheck {
	check := jsonCheck{Kind: e.Kind, Over: e.Over, Cases: e.Cases, Distinct: e.Distinct, Proved: e.isProved}
	if e.Sizes.Known {
		check.Sizes = []int{e.Sizes.From, e.Sizes.To}
	}
	for _, coverage := range e.Coverage {
		check.Classes = append(check.Classes, jsonClass(coverage))
	}
	if t := e.comparison; t != nil {
		check.Recomputed, check.NotRecomputed = t.compared(t.published), t.notRecomputed()
		check.Methods, check.Moduli = map[string][2]int{}, map[string][]string{}
		for _, column := range t.computed {
			if indices := column.indices(); len(indices) > 0 {
				check.Methods[column.Name] = [2]int{indices[0], indices[len(indices)-1]}
			}
			if len(column.moduli) > 0 {
				check.Moduli[column.Name] = column.moduli
			}
		}
	}
	return check
}
