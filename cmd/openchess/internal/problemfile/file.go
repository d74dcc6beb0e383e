// Package problemfile reads a user's problem file, and turns it into a problem like any other. docs/problems.md
// describes the format, which must stay backward compatible.
package problemfile

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/proof/claim"
)

// Extension ends the name of every problem file.
const Extension = ".toml"

const (
	longestFile    = 1 << 18 // bytes
	usualTimeout   = 10      // seconds
	longestTimeout = 7 * 24 * 60 * 60
)

// A File is a problem file that was read without error. Reading it runs none of its programs.
type File struct {
	// Problem has the file's path as its ID.
	Problem claim.Problem

	// Inputs are the file's own path and the paths that it names. They include each word of a command, since any word
	// may be a path.
	Inputs []string

	folder         string // absolute
	timeout        time.Duration
	objects        family // nil if the file names no kind at its top
	families       []namedFamily
	sizes          sizes
	rules          *node
	runners        []*runner
	worker, lister worker   // which differ in their patience
	closers        []func() // stop the programs that belong to no runner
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
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	f := &File{Problem: claim.Problem{ID: path}, Inputs: []string{path}, folder: folder}
	if err := f.read(ctx, content); err != nil {
		return nil, fmt.Errorf("%s, %w", path, err)
	}
	return f, nil
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close() //nolint:errcheck // it was only read
	content, err := text.ReadAll(file)
	if err == nil && len(content) > longestFile {
		return "", limit.Errorf("%s is too long: a problem file has at most %d KiB", path, longestFile>>10)
	}
	return content, err
}

// topKeys are the keys that stand under no heading.
var topKeys = []string{"title", "objects", "letters", "timeout"}

func (f *File) read(ctx context.Context, content string) error {
	top, err := parse(content)
	if err != nil {
		return err
	}
	if err := top.table(append(topKeys, "sizes", "rules", "families", "claims", "sequences")...); err != nil {
		return err
	}
	if f.Problem.Title, err = top.field("title").stringOr(filepath.Base(f.Problem.ID)); err != nil {
		return err
	}
	f.Problem.Title = oneLine(f.Problem.Title)
	seconds, err := top.field("timeout").integerOr(usualTimeout, 1, longestTimeout)
	if err != nil {
		return err
	}
	f.timeout = time.Duration(seconds) * time.Second
	f.worker, f.lister, f.Problem.Define = f.newWorker(f.timeout), f.newWorker(listingPatience*f.timeout), f.define
	if err := f.readObjects(top); err != nil {
		return err
	}
	if err := f.readRules(top.field("rules")); err != nil {
		return err
	}
	if err := f.readFamilies(top.field("families")); err != nil {
		return err
	}
	if err := eachEntry(top.field("claims"), "[[claims]]", f.readClaim); err != nil {
		return err
	}
	readSequence := func(entry *node) error { return f.readSequence(ctx, entry) }
	if err := eachEntry(top.field("sequences"), "[[sequences]]", readSequence); err != nil {
		return err
	}
	if len(f.Problem.Claims) == 0 && len(f.Problem.Sequences) == 0 {
		return top.errorf("the file has no [[claims]] and no [[sequences]]; 'openchess init' writes an example")
	}
	return nil
}

func eachEntry(list *node, example string, read func(entry *node) error) error {
	entries, err := list.list(example)
	for _, entry := range entries {
		if err := read(entry); err != nil {
			return err
		}
	}
	return err
}

// addClaim prefixes the claim's ID with the problem's, and adds the claim. It refuses a duplicate ID.
func (f *File) addClaim(entry *node, c claim.Claim) error {
	id := c.ID
	c.ID = f.Problem.ID + "/" + id
	if slices.ContainsFunc(f.Problem.Claims, func(other claim.Claim) bool { return strings.EqualFold(other.ID, c.ID) }) {
		return entry.errorf("there are two claims with the id %q", id)
	}
	f.Problem.Claims = append(f.Problem.Claims, c)
	return nil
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
	for _, r := range f.runners {
		if _, err := r.program(); err != nil {
			return err
		}
	}
	return nil
}

// Close stops the programs that still run.
func (f *File) Close() {
	for _, r := range f.runners {
		r.close()
	}
	for _, stop := range f.closers {
		stop()
	}
}

// locate resolves a path relative to the problem file's folder.
func (f *File) locate(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(f.folder, path)
}
