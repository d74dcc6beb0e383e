package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/atomicfile"
	"example.com/openchess.git/cmd/openchess/internal/lookup"
	"example.com/openchess.git/cmd/openchess/internal/oeis"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/reports"
)

func proveCommand(find *lookup.Finder) *cobra.Command {
	var coq string
	var out destination
	cmd := &cobra.Command{
		Use:   "prove (LEFT RIGHT | EQUATION)",
		Short: "Prove that two formulas agree for every n",
		Long: `Prove or refute that two formulas give the same sequence, or that an equation
holds for every n. Each is a text, or @FILE. An equation may end in a range,
such as "for n >= 1". If RIGHT is a recurrence without starting values, the
claim is that LEFT satisfies it.

The status is 0 if it is proved, 1 if it is refuted, and 3 if neither, or if
--coq could not write the proof.`,
		Example: `  openchess prove 'Sum_{k=0..n} binomial(n,k)^2 = binomial(2n,n)'
  openchess prove 'G.f.: (1-sqrt(1-4x))/(2x)' '(n+1)*a(n) = 2*(2n-1)*a(n-1)'
  openchess prove @guess.txt 'a(n) = (n-3)*!n + 2 for n >= 1' --coq Open.v`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < 1 || len(args) > 2 {
				return fmt.Errorf("prove got %d arguments, but takes one equation or two formulas, each in quotes", len(args))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if coq != "" && (!strings.HasSuffix(coq, ".v") || strings.HasSuffix(out.path, ".v")) {
				return errors.New("--coq needs a file whose name ends in .v, such as Proof.v, and -o one whose name does not")
			}
			texts, err := readClaim(find, args)
			if err := cmp.Or(err, spare(find.Inputs, "--coq", coq)); err != nil {
				return err
			}
			return out.write(cmd, find, func(w io.Writer, format reports.Format) error {
				proof, err := prove(cmd.Context(), texts)
				if err != nil {
					return err
				}
				outcome := exitWith(proof.Outcome, notation.Proved, notation.Disproved)
				if coq != "" {
					if isCovered, err := writeCoq(cmd, coq, proof); err != nil {
						return err
					} else if !isCovered && outcome == nil {
						outcome = statusInconclusive
					}
				}
				return cmp.Or(writeProof(w, format, proof), outcome)
			})
		},
	}
	cmd.Flags().StringVar(&coq, "coq", "", "also write the proof to `FILE.v`, for coqc to check")
	out.addFlags(cmd, reports.Markdown, reports.HTML, reports.JSON)
	return cmd
}

func readClaim(find *lookup.Finder, args []string) (texts []string, err error) {
	for _, arg := range args {
		text, err := find.Text(arg)
		if err != nil {
			return nil, err
		}
		if text == arg && strings.Contains(arg, ".") && isFile(arg) {
			return nil, fmt.Errorf("%s is a file; to read it, write @%[1]s, or give it to check if it is an OEIS entry", arg)
		}
		texts = append(texts, text)
	}
	return texts, nil
}

func prove(ctx context.Context, texts []string) (proof *notation.Proof, err error) {
	if len(texts) == 1 {
		proof, err = notation.ProveEquation(ctx, texts[0], notation.ProveOptions{})
	} else {
		proof, err = notation.Prove(ctx, texts[0], texts[1], notation.ProveOptions{})
	}
	if err != nil && slices.ContainsFunc(texts, oeis.Opens) {
		err = errors.New("that is an OEIS entry; 'openchess check FILE' tests its lines, and proves them from each other")
	}
	return proof, err
}

// writeCoq writes the Coq file. If there can be none, it says why and reports false.
func writeCoq(cmd *cobra.Command, path string, proof *notation.Proof) (isCovered bool, _ error) {
	source, err := proof.Coq(cmd.Context())
	if err != nil {
		warn(cmd, fmt.Sprintf("%s was not written: %v", path, err))
		return false, cmd.Context().Err()
	}
	return true, atomicfile.Replace(cmd.Context(), path, func(w io.Writer) error {
		_, err := w.Write(source)
		return err
	})
}

func writeProof(w io.Writer, format reports.Format, p *notation.Proof) error {
	if format != reports.JSON {
		return p.Document().Write(w, format)
	}
	report := struct {
		Schema     int              `json:"schema"`
		Verdict    notation.Outcome `json:"verdict"`
		Statement  []string         `json:"statement"`
		First      int64            `json:"first,string"`
		FailsAt    *int64           `json:"fails_at,string,omitempty"`
		Left       string           `json:"left,omitempty"`
		Right      string           `json:"right,omitempty"`
		ProvedFrom *int64           `json:"proved_from,string,omitempty"`
		Reason     string           `json:"reason,omitempty"`
	}{1, p.Outcome, p.Statement, p.First, nil, p.Left, p.Right, p.ProvedFrom, p.Reason}
	if p.Outcome == notation.Disproved {
		report.FailsAt = &p.FailsAt
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}
