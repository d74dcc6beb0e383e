package driver

import _ "embed"

//go:embed states.py
var statesScript string

// States returns a program that explores the states of a Python file. states.py lists its questions.
func States(file string) (*Program, error) { return Script(statesScript, file) }
