// Command verdicts writes a Coq file that lists package brute's verdicts on every small
// position and on planted larger ones. The file compiles only if they are all right by the
// formal definition.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"example.com/openchess.git/brute"
	"example.com/openchess.git/proof"
)

const everyUpTo = 6

// plantedSizes end on both sides of the word size of the bit-parallel search.
var plantedSizes = []int{7, 8, 9, 12, 16, 40, 64, 65}

const source = `From OpenChess Require Import Decide.

Definition verdicts : list verdict := [
%s
].

(* On a disagreement, the error shows the verdicts that are wrong. *)
Theorem brute_is_right : forall v, In v verdicts -> is_right v.
Proof. apply none_misjudged. vm_compute. reflexivity. Qed.
`

func main() {
	positions, err := positions()
	if err != nil {
		log.Fatal(err)
	}
	lines := make([]string, len(positions))
	for i, p := range positions {
		lines[i] = fmt.Sprintf("(%s, %t)", strings.ReplaceAll(p.String(), " ", ";"), p.IsOpen())
	}
	if _, err := fmt.Printf(source, strings.Join(lines, ";\n")); err != nil {
		log.Fatal(err)
	}
	fmt.Fprintf(os.Stderr, "%d verdicts of package brute: every position to n = %d, and planted ones of sizes %v\n",
		len(positions), everyUpTo, plantedSizes)
}

func positions() ([]brute.Position, error) {
	var all []brute.Position
	for n := 1; n <= everyUpTo; n++ {
		parts, err := brute.Positions(n)
		if err != nil {
			return nil, err
		}
		for _, part := range parts {
			all = slices.AppendSeq(all, part)
		}
	}
	for _, n := range plantedSizes {
		planted, err := proof.Trials(n)
		if err != nil {
			return nil, err
		}
		all = append(all, planted...)
	}
	return all, nil
}
