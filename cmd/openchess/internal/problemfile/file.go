// Package problemfile reads a user's problem file, and turns it into a problem like any other. docs/problems.md
// describes the format, which must stay backward compatible. Package usercode runs what the file names.
package problemfile

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/cmd/openchess/internal/tomltree"
	"example.com/openchess.git/cmd/openchess/internal/usercode"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/proof/claim"
)

// Extension ends the name of every problem file.
const Extension = ".toml"

const (
	longestFile                  = 1 << 18              // bytes
	usualTimeout, longestTimeout = 10, 7 * 24 * 60 * 60 // seconds
)

// A File is a problem file that was read without error. Reading it runs none of its programs.
type File struct {
	// Problem has the file's path as its ID.
	Problem claim.Problem

	// Inputs are the file's own path and the paths that it names. They include each word of a command, since any word
	// may be a path.
	Inputs []string

	space    *usercode.Workspace
	sizes    *node     // which each family reads for itself, since their limits differ
	named    *node     // the table of rules
	objects  *family   // nil if the file names no kind at its top
	families []*family // those under [families]
	rules    []rule    // those that are used
}

// Split cuts a name such as "mine.toml:avoiders" or "mine.toml/knuth" into the path of a problem
// file and the part of it that is meant, which may be empty. It reports false for any other name.
func Split(name string) (path, part string, ok bool) {
	isFile := func(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }
	if isFile(name) {
		return name, "", true
	}
	if i := strings.LastIndexAny(name, ":/"); i >= 0 && isFile(name[:i]) {
		return name[:i], name[i+1:], true
	}
	return "", "", false
}

// Read reads the file at the path. An error in it names its line. The caller must close the file.
func Read(ctx context.Context, path string) (*File, error) {
	content, err := readText(path)
	if err != nil {
		return nil, err
	}
	if len(content) > longestFile {
		return nil, limit.Errorf("%s is too long: a problem file has at most %d KiB", path, longestFile>>10)
	}
	folder, err := realFolder(path)
	if err != nil {
		return nil, err
	}
	return parse(ctx, path, folder, content)
}

// realFolder returns the absolute path of a file's folder. It has no symbolic link, so that ".." leads to the same place
// for us as for the programs that run there.
func realFolder(path string) (string, error) {
	folder, _ := filepath.Split(path)
	if runtime.GOOS == "windows" { // where ".." does not follow links
		return filepath.Abs(folder)
	}
	if !filepath.IsAbs(folder) {
		current, err := os.Getwd()
		if err != nil {
			return "", err
		}
		folder = current + "/" + folder // Join would cancel a link against a ".."
	}
	return filepath.EvalSymlinks(folder)
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close() //nolint:errcheck // it was only read
	return text.ReadAll(file)
}

func parse(ctx context.Context, path, folder, content string) (*File, error) {
	f := &File{Inputs: []string{path}}
	err := tomltree.Read(content, func(top *node) {
		checkKeys(top, slices.Concat(topKeys, []string{"sizes", "rules", "families", "claims", "sequences"})...)
		f.Problem = claim.Problem{ID: path, Title: oneLine(top.Field("title").StringOr(filepath.Base(path))), Define: f.define}
		f.space = usercode.NewWorkspace(folder, time.Duration(top.Field("timeout").IntOr(usualTimeout, 1, longestTimeout))*time.Second)
		f.readObjects(top)
		f.readRules(top.Field("rules"))
		for _, entry := range top.Field("families").Table() {
			f.readFamily(entry)
		}
		for _, entry := range top.Field("claims").List("[[claims]]") {
			f.readClaim(entry)
		}
		for _, entry := range top.Field("sequences").List("[[sequences]]") {
			f.readSequence(ctx, entry)
		}
		if len(f.Problem.Claims)+len(f.Problem.Sequences) == 0 {
			top.Failf("the file has no [[claims]] and no [[sequences]]; 'openchess init' writes an example")
		}
	})
	if err != nil {
		return nil, fmt.Errorf("%s, %w", path, err)
	}
	return f, nil
}

// summarize adds a sentence to the problem's summary.
func (f *File) summarize(sentence string) {
	f.Problem.Summary = strings.TrimSpace(f.Problem.Summary + " " + sentence)
}

// input resolves a path that the file names, and adds it to the inputs.
func (f *File) input(path string) string {
	f.Inputs = append(f.Inputs, f.space.Path(path))
	return f.space.Path(path)
}

// Sequence returns the sequence with the name, or the first if the name is empty.
func (f *File) Sequence(name string) (claim.Sequence, error) {
	var names []string
	for _, sequence := range f.Problem.Sequences {
		if name == "" || strings.EqualFold(sequence.Name, name) {
			return sequence, nil
		}
		names = append(names, sequence.Name)
	}
	if len(names) == 0 {
		return claim.Sequence{}, fmt.Errorf("%s has no sequence; add one under [[sequences]]", f.Problem.ID)
	}
	return claim.Sequence{}, fmt.Errorf("%s has no sequence %q; it has %s", f.Problem.ID, name, strings.Join(names, ", "))
}

// Ready returns an error if a program that the file uses cannot be found. It starts none of them.
func (f *File) Ready() error {
	for _, r := range f.rules {
		if r.Program.Missing != nil {
			return r.Program.Missing
		}
	}
	return nil
}

// Close stops the programs that still run.
func (f *File) Close() { f.space.Close() }

// Finish lets the programs end, and returns an error if their answers cannot be trusted after all.
func (f *File) Finish(ctx context.Context) error { return f.space.Finish(ctx) }
