package states

import (
	"testing"

	"example.com/openchess.git/cmd/openchess/internal/driver/pythontest"
)

func TestMain(m *testing.M) { pythontest.Main(m) }
