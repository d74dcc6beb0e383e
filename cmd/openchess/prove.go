package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/output"
	"example.com/openchess.git/cmd/openchess/internal/typed"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/reports"
)

type proveOptions struct {
	coq string
	out destination
}

func proveCommand() *cobra.Command {
	var o proveOptions
	cmd := &cobra.Command{
		Use:   "prove (LEFT RIGHT | EQUATION)",
		Short: "Prove that two formulas agree for every n",
		Long: `Prove or refute that two formulas give the same sequence, or that an equation
holds for every n. Each is a text, or @FILE. An equation may end in a range,
such as "for n >= 1". If RIGHT is a recurrence without starting values, the
claim is that LEFT satisfies it.

The status is 0 if it is proved, 1 if it is refuted, and 3 if neither.`,
		Example: `  openchess prove 'Sum_{k=0..n} binomial(n,k)^2 = binomial(2n,n)'
  openchess prove 'G.f.: (1-sqrt(1-4x))/(2x)' '(n+1)*a(n) = 2*(2n-1)*a(n-1)'
  openchess prove @guess.txt 'a(n) = (n-3)*!n + 2 for n >= 1' --coq Open.v`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < 1 || len(args) > 2 {
				return fmt.Errorf("prove got %d arguments, but takes one equation or two formulas, each in quotes", len(args))
			}
			return nil
		},
		RunE: o.run,
	}
	cmd.Flags().StringVar(&o.coq, "coq", "", "also write the proof to `FILE.v`, for coqc to check")
	o.out.addFlags(cmd, reports.Markdown, reports.HTML, reports.JSON)
	return cmd
}

func (o *proveOptions) run(cmd *cobra.Command, args []string) error {
	texts, err := o.read(args)
	if err != nil {
		return err
	}
	return o.out.write(cmd, func(w io.Writer, format reports.Format) (status, error) {
		proof, err := proveTexts(cmd.Context(), texts)
		if err != nil {
			return statusFailed, err
		}
		result := map[notation.Outcome]status{
			notation.Proved: statusOK, notation.Disproved: statusRefuted, notation.Unproved: statusInconclusive,
		}[proof.Outcome]
		if o.coq != "" {
			if result, err = o.export(cmd, proof, result); err != nil {
				return statusFailed, err
			}
		}
		if format == reports.JSON {
			return result, writeProofJSON(w, proof)
		}
		return result, proof.Document().Write(w, format)
	})
}

// read returns the texts of the arguments. It refuses a file that an output would replace.
func (o *proveOptions) read(args []string) (texts []string, err error) {
	coq := destination{path: o.coq}
	if o.coq != "" && (!strings.HasSuffix(o.coq, ".v") || filepath.Clean(o.coq) == filepath.Clean(o.out.path)) {
		return nil, errors.New("--coq needs a file of its own whose name ends in .v, such as Proof.v")
	}
	for _, arg := range args {
		path, isFile := strings.CutPrefix(arg, "@")
		info, statErr := os.Stat(path)
		if !isFile && statErr == nil && info.Mode().IsRegular() && strings.Contains(path, ".") {
			return nil, fmt.Errorf("%s is a file; to read it, write @%[1]s", path)
		}
		if isFile && errors.Join(o.out.spare(info, statErr), coq.spare(info, statErr)) != nil {
			return nil, fmt.Errorf("%s is read, and the result would replace it", path)
		}
		text, err := typed.Read(arg)
		if err != nil {
			return nil, errors.Unwrap(err) // without the name of a flag
		}
		texts = append(texts, text)
	}
	return texts, nil
}

func proveTexts(ctx context.Context, texts []string) (*notation.Proof, error) {
	if len(texts) == 1 {
		return notation.ProveEquation(ctx, texts[0], notation.ProveOptions{})
	}
	return notation.Prove(ctx, texts[0], texts[1], notation.ProveOptions{})
}

// export writes the Coq file, or says why there is none. A proof that it does not cover makes the status inconclusive.
func (o *proveOptions) export(cmd *cobra.Command, proof *notation.Proof, result status) (status, error) {
	source, err := proof.Coq(cmd.Context())
	if err != nil {
		cmd.PrintErrf("openchess: %s was not written: %v\n", o.coq, err)
		if result == statusOK {
			result = statusInconclusive
		}
		return result, cmd.Context().Err()
	}
	return result, output.Replace(cmd.Context(), o.coq, func(w io.Writer) error {
		_, err := w.Write(source)
		return err
	})
}

func writeProofJSON(w io.Writer, p *notation.Proof) error {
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
