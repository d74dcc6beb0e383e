// Package atomicfile replaces a file whole, or not at all.
package atomicfile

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
	"strconv"
)

// Replace replaces the file's content with what write writes. If write fails or ctx ends first, the file stays as it
// was. A path that cannot be written is reported before write is called. A symbolic link is followed, even if its
// target does not exist yet. A device, a pipe or a stream that is open already cannot be replaced, and is written
// directly.
func Replace(ctx context.Context, path string, write func(io.Writer) error) error {
	if stream := openStream(path); stream != nil {
		return write(stream)
	}
	target := follow(path)
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return viaTemporary(ctx, target, nil, write)
	}
	if err != nil {
		return failed(path, err)
	}
	info, err := old.Stat()
	if err == nil && !info.Mode().IsRegular() {
		return cmp.Or(write(writer{old, path}), failed(path, old.Close()))
	}
	if err := cmp.Or(err, old.Close()); err != nil {
		return failed(path, err)
	}
	return viaTemporary(ctx, target, info, write)
}

// openStream returns the open stream of this process that path names, or nil. Writing through the stream keeps its
// offset and mode, so output is appended to a log that the shell opened with >>.
func openStream(path string) *os.File {
	named, err := os.Stat(path)
	if err != nil {
		return nil
	}
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && os.SameFile(info, named) {
			return stream
		}
	}
	folder, name := filepath.Split(path)
	if descriptor, err := strconv.Atoi(name); err == nil && (folder == "/dev/fd/" || folder == "/proc/self/fd/") {
		return os.NewFile(uintptr(descriptor), path)
	}
	return nil
}

// follow returns the path at which a chain of symbolic links ends. Unlike
// [filepath.EvalSymlinks], it does not need a file to be there.
func follow(path string) string {
	const maxLinks = 255 // ends a loop of links, which opening the path then reports
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(path)
			target = folder + target // filepath.Join would drop "..", which is wrong after a linked folder
		}
		path = target
	}
	return path
}

func viaTemporary(ctx context.Context, path string, old fs.FileInfo, write func(io.Writer) error) error {
	folder, _ := filepath.Split(path)
	name := fmt.Sprintf("%s.openchess-%x", folder, rand.Uint64())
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
