#!/bin/sh
# Compiles the proof in a temporary folder, holds package brute against it, and fails
# unless every Theorem rests on no axiom and no admitted step.
set -eu

if ! command -v coqc >/dev/null; then
	echo "Coq is not installed. On Debian or Ubuntu: sudo apt-get install coq" >&2
	echo "Elsewhere, see https://rocq-prover.org/install; the proof is written for Coq 8.16." >&2
	exit 2
fi

cd "$(dirname "$0")"
build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT
cp ./*.v "$build"
go run ../internal/verdicts >"$build/Verdicts.v"
cd "$build"

files=$(coqdep -Q . OpenChess -sort ./*.v)
for file in $files; do
	echo "coqc $(basename "$file")"
	coqc -Q . OpenChess "$file"
done

# Main.theorem and Main.closed_iff_wall are named here, so that they cannot go missing.
theorems=$(
	{
		printf '%s\n' Main.closed_iff_wall Main.theorem
		grep -o '^ *Theorem [A-Za-z0-9_]*' ./*.v | sed 's|^\./||; s|\.v: *Theorem |.|'
	} | sort -u
)
{
	echo "From OpenChess Require Main Verdicts."
	for theorem in $theorems; do echo "Print Assumptions $theorem."; done
} >Assumptions.v
coqc -Q . OpenChess Assumptions.v >assumptions.txt

for _ in $theorems; do echo "Closed under the global context"; done >expected.txt
if ! cmp -s expected.txt assumptions.txt; then
	echo "A theorem rests on an assumption:" >&2
	grep -v "^Closed under the global context" assumptions.txt >&2
	exit 1
fi
for theorem in $theorems; do echo "$theorem: Closed under the global context"; done
