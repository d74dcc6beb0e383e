package driver

import (
	_ "embed"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

var (
	//go:embed openchess_host.py
	hostScript string

	//go:embed serve.py
	serveScript string

	//go:embed openchess_values.py
	valuesModule string

	//go:embed openchess_families.py
	familiesModule string

	//go:embed jobs.py
	jobsScript string
)

// complaintMark starts the line by which the script says why it has no answer.
const complaintMark = "!"

// An Argument is what a Python function is given for a line.
type Argument string

// The arguments.
const (
	Number  Argument = "number"
	Numbers Argument = "numbers" // each as an argument of its own
	List    Argument = "list"
	Rows    Argument = "rows"    // a list of n lists of n numbers
	Pickled Argument = "pickled" // the line is an [Object.Pickle]
	JSON    Argument = "json"
)

// A Function is the path of a Python file, and the name of a function in it.
type Function [2]string

// A Call says how a function is called.
type Call struct {
	Argument Argument
	Classes  []string // the Python files whose classes its arguments may hold

	// GivesObjects is set if each line that it answers is an [Object]. Otherwise it is as [AnswerText] writes it.
	GivesObjects bool
}

// Python returns a program that answers by calling the function. See [Script].
func Python(f Function, call Call) (*Program, error) {
	gives := "answers"
	if call.GivesObjects {
		gives = "objects"
	}
	arguments := append([]string{f[0], f[1], string(call.Argument), gives}, call.Classes...)
	return withModules(serveScript, arguments, module{"openchess_values", valuesModule})
}

// Script returns a program that runs one of our own Python scripts, which imports what it needs from
// openchess_host.py. The caller sets its Folder and Timeout. It returns an error if Python is not on the PATH.
func Script(script string, arguments ...string) (*Program, error) {
	return withModules(script, arguments)
}

// A module is Python code of our own.
type module struct{ name, text string }

// withModules is like Script, for one that imports more of our modules. Their texts go into the environment, since
// together they would be too long for a command on Windows.
func withModules(script string, arguments []string, modules ...module) (*Program, error) {
	python, err := findPython()
	if err != nil {
		return nil, err
	}
	var names []string
	environment := []string{"PYTHONHASHSEED=0"} // so that a set of strings has the same order in every run
	for _, m := range append(modules, module{"__main__", script}) {
		names, environment = append(names, m.name), append(environment, "MODULE_"+strings.ToUpper(m.name)+"="+m.text)
	}
	return &Program{
		Command:  append([]string{python, "-c", hostScript, strings.Join(names, " ")}, arguments...),
		IsAnswer: func(string) bool { return true },
		isPython: true, habit: atOnce, environment: environment,
	}, nil
}

func findPython() (string, error) {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" { // where python3 is usually a stub that opens a shop
		slices.Reverse(names)
	}
	missing := errors.New("it needs Python 3.9 or later, but there is no python3 or python on the PATH")
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			return name, nil
		}
		if errors.Is(err, exec.ErrDot) {
			missing = fmt.Errorf("it needs Python, and %s is in a relative folder of the PATH, which is not trusted; "+
				"put the folder's absolute path there", path)
		}
	}
	return "", missing
}
