package main

import (
	"strings"
	"testing"
)

func TestHelpFitsEightyColumns(t *testing.T) {
	root := rootCommand(nil)
	for _, cmd := range append(root.Commands(), root) {
		for line := range strings.SplitSeq(cmd.Long+"\n"+cmd.UsageString(), "\n") {
			if len(line) > 80 && cmd.Name() != "help" { // cobra writes that one
				t.Errorf("%s: %q", cmd.Name(), line)
			}
		}
	}
}
