// Package sequence declares the sequences of the catalog. Each gets its published terms, and the
// claim that its methods agree with those and with each other.
package sequence

import (
	"cmp"
	"embed"
	"fmt"
	"strings"

	"example.com/openchess.git/proof/claim"
)

//go:embed oeis
var bFiles embed.FS

// A Declaration is a sequence with what its claim needs.
type Declaration struct {
	// These are as in a [claim.Sequence]. If OEIS is set, the folder oeis must have its b-file.
	Name, OEIS, Title string
	First             int
	Digits            func(n float64) float64
	Methods           []claim.Method

	// Shared is as in a [claim.Agreement].
	Shared string

	// Claim needs only its ID. It gets the agreement as its first check, and any Gist or Statement that it lacks.
	Claim claim.Claim
}

// Attach returns the problem with the sequences, and with their claims ahead of its own.
func Attach(sequences []Declaration, problem claim.Problem) claim.Problem {
	var claims []claim.Claim
	for _, d := range sequences {
		s := claim.Sequence{Name: d.Name, OEIS: d.OEIS, Title: d.Title, First: d.First, Digits: d.Digits, Methods: d.Methods}
		gist, sources := fmt.Sprintf("%d methods", len(d.Methods)), "The methods "+d.methodNames()
		if d.OEIS != "" {
			s.Published = published(d.OEIS)
			gist, sources = gist+" and "+d.OEIS, sources+", and the terms of "+d.OEIS+","
		}
		c := d.Claim
		c.Gist = cmp.Or(c.Gist, gist+" agree")
		c.Statement = cmp.Or(c.Statement, sources+" agree on a(n): "+d.Title+".")
		c.Checks = append([]claim.Check{claim.Agreement{Sequence: s, Shared: d.Shared}}, c.Checks...)
		problem.Sequences, claims = append(problem.Sequences, s), append(claims, c)
	}
	problem.Claims = append(claims, problem.Claims...)
	return problem
}

func (d Declaration) methodNames() string {
	var names []string
	for _, method := range d.Methods {
		names = append(names, method.Name)
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

func published(number string) string {
	text, err := bFiles.ReadFile("oeis/b" + number[1:] + ".txt")
	if err != nil {
		panic("sequence: internal error: " + err.Error())
	}
	return string(text)
}
