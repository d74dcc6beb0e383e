// Package lookup finds what a user names: a problem, a claim or a sequence of the catalog or of a problem file, or the
// text of a formula.
package lookup

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/problemfile"
	"example.com/openchess.git/cmd/openchess/internal/query"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/proof/catalog"
	"example.com/openchess.git/proof/claim"
)

// A Finder looks names up, and remembers which files it has read. The zero Finder is ready, and must be closed.
type Finder struct {
	Inputs []string // the paths of those files, and of the files that they name
	files  []*problemfile.File
	opened []*os.File
}

// Close closes the files, and stops the programs of the problem files.
func (f *Finder) Close() {
	for _, file := range f.files {
		file.Close()
	}
	for _, file := range f.opened {
		_ = file.Close() // it was only read
	}
}

// Finish is [problemfile.File.Finish] for each problem file.
func (f *Finder) Finish(ctx context.Context) (err error) {
	for _, file := range f.files {
		err = cmp.Or(err, file.Finish(ctx))
	}
	return err
}

// file reads a problem file, once. It runs none of its programs.
func (f *Finder) file(ctx context.Context, path string) (*problemfile.File, error) {
	if i := slices.IndexFunc(f.files, func(file *problemfile.File) bool { return file.Problem.ID == path }); i >= 0 {
		return f.files[i], nil
	}
	file, err := problemfile.Read(ctx, path)
	if err == nil {
		f.files, f.Inputs = append(f.files, file), append(f.Inputs, file.Inputs...)
	}
	return file, err
}

// Problem returns a problem of the catalog, or that of a problem file.
func (f *Finder) Problem(ctx context.Context, name string) (claim.Problem, error) {
	path, _, isFile := problemfile.Split(name)
	if !isFile {
		problem, err := catalog.Problem(name)
		return problem, withHint(err)
	}
	file, err := f.file(ctx, path)
	if err != nil {
		return claim.Problem{}, err
	}
	return file.Problem, nil
}

// Sequence returns a sequence of the catalog, or of a problem file.
func (f *Finder) Sequence(ctx context.Context, name string) (query.Query, error) {
	path, part, isFile := problemfile.Split(name)
	if !isFile {
		sequence, err := catalog.Sequence(name)
		return query.Query{Sequence: sequence}, withHint(err)
	}
	file, err := f.file(ctx, path)
	if err != nil {
		return query.Query{}, err
	}
	sequence, err := file.Sequence(part)
	return query.Query{Sequence: sequence, InFile: name}, err
}

func withHint(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w; see 'openchess list', or give a problem file that ends in %s", err, problemfile.Extension)
}

// Text returns an argument itself or, for @FILE, the content of that file.
func (f *Finder) Text(argument string) (string, error) {
	path, isFile := strings.CutPrefix(argument, "@")
	if !isFile {
		return argument, nil
	}
	file, err := f.Open(path)
	if err != nil {
		return "", err
	}
	return text.ReadAll(file)
}

// Open opens a file to read.
func (f *Finder) Open(path string) (*os.File, error) {
	file, err := os.Open(path)
	if err == nil {
		f.opened, f.Inputs = append(f.opened, file), append(f.Inputs, path)
	}
	return file, err
}
