package problemfile

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestMain puts Python's own folder first on the PATH. The tests start it often, and the
// wrapper of a version manager takes ten times as long to start as Python does.
func TestMain(m *testing.M) {
	if python, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output(); err == nil {
		_ = os.Setenv("PATH", filepath.Dir(strings.TrimSpace(string(python)))+string(os.PathListSeparator)+os.Getenv("PATH"))
	}
	os.Exit(m.Run())
}
