// Package output replaces a file whole, or not at all.
package output

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Replace gives the file what write writes. If write fails or ctx ends first, the file is
// as it was. A path that cannot be written is found before write is called.
// A device or a pipe cannot be replaced, and is written directly.
func Replace(ctx context.Context, path string, write func(io.Writer) error) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return viaTemporary(ctx, target, nil, write)
	}
	if err != nil {
		return failed(path, err)
	}
	info, err := old.Stat()
	if stdout, _ := os.Stdout.Stat(); err == nil && os.SameFile(info, stdout) {
		return cmp.Or(old.Close(), write(os.Stdout)) // as /dev/stdout, which may be a log to append to
	}
	if err == nil && !info.Mode().IsRegular() {
		return cmp.Or(write(writer{old, path}), failed(path, old.Close()))
	}
	if err := cmp.Or(err, old.Close()); err != nil {
		return failed(path, err)
	}
	return viaTemporary(ctx, target, info, write)
}

func viaTemporary(ctx context.Context, path string, old fs.FileInfo, write func(io.Writer) error) error {
	name := filepath.Join(filepath.Dir(path), fmt.Sprintf(".openchess-%x", rand.Uint64()))
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return failed(path, err)
	}
	discard := func() {
		_ = file.Close()
		_ = os.Remove(name) // fails, harmlessly, after the rename
	}
	defer discard()
	defer context.AfterFunc(ctx, discard)() // the process may exit before write returns

	if old != nil {
		if err := file.Chmod(old.Mode().Perm()); err != nil {
			return failed(path, err)
		}
	}
	if err := cmp.Or(write(writer{file, path}), ctx.Err()); err != nil {
		return err
	}
	if err := cmp.Or(file.Sync(), file.Close()); err != nil {
		return failed(path, err)
	}
	return failed(path, os.Rename(name, path))
}

// A writer reports errors under the path that the user gave.
type writer struct {
	file *os.File
	path string
}

func (w writer) Write(p []byte) (int, error) {
	n, err := w.file.Write(p)
	return n, failed(w.path, err)
}

func failed(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %q: %w", path, cmp.Or(errors.Unwrap(err), err))
}
