//go:build deep

package main

import (
	"errors"
	"os"
	"strconv"
	"testing"

	"example.com/openchess.git/proof/catalog"
)

func TestDeepScripts(t *testing.T) { runScripts(t, true) }

func TestDeepTheCommittedReportIsFresh(t *testing.T) {
	if strconv.IntSize < 64 {
		t.Skip("gonum's counts reach less far with 32 bits")
	}
	want, readErr := os.ReadFile("../../reports/verification.md")
	got, err := execute(t, catalog.Problems(), "--seed", "1", "--format", "markdown")
	if err := errors.Join(readErr, err); err != nil || got != string(want) {
		t.Errorf("reports/verification.md is stale (%v); run make report", err)
	}
}
