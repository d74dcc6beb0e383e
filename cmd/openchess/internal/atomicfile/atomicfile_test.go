//go:build unix

package atomicfile

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func mustReplace(t *testing.T, path, content string) {
	t.Helper()
	err := Replace(t.Context(), path, func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want || err != nil {
		t.Errorf("%s holds %q, %v; want %q", path, got, err, want)
	}
}

func TestADanglingLinkIsFollowed(t *testing.T) {
	folder := t.TempDir()
	for link, target := range map[string]string{"first": "second", "second": "target"} {
		if err := os.Symlink(target, filepath.Join(folder, link)); err != nil {
			t.Fatal(err)
		}
	}
	mustReplace(t, filepath.Join(folder, "first"), "new")
	wantContent(t, filepath.Join(folder, "target"), "new")
	if _, err := os.Readlink(filepath.Join(folder, "first")); err != nil {
		t.Errorf("the link is gone: %v", err)
	}
}

func TestAnOpenStreamIsAddedTo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	mustReplace(t, path, "old ")
	log, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close() //nolint:errcheck // its content is checked
	stderr := os.Stderr
	os.Stderr = log
	defer func() { os.Stderr = stderr }()
	mustReplace(t, path, "first ")

	os.Stderr = stderr
	descriptor, err := syscall.Dup(int(log.Fd()))
	if err != nil {
		t.Fatal(err)
	}
	mustReplace(t, fmt.Sprintf("/dev/fd/%d", descriptor), "second")
	wantContent(t, path, "old first second")
}
