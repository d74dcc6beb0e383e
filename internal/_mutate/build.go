package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/printer"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ast/astutil"
	"golang.org/x/tools/go/packages"
)

// A suite is the compiled tests of one package.
type suite struct{ binary, folder string }

// build compiles the tests of the packages once, with all their mutants in them. It writes only to scratch.
func build(ctx context.Context, patterns []string, scratch string) ([]mutant, []suite, error) {
	config := &packages.Config{Context: ctx, Mode: packages.LoadSyntax | packages.NeedModule}
	pkgs, err := packages.Load(config, patterns...)
	if err != nil {
		return nil, nil, err
	}
	if packages.PrintErrors(pkgs) > 0 || len(pkgs) == 0 {
		return nil, nil, errors.New("the packages do not compile")
	}
	overlay := filepath.Join(scratch, "overlay.json")
	mutants, err := writeOverlay(pkgs, overlay)
	if err != nil {
		return nil, nil, err
	}
	var suites []suite
	for i, pkg := range pkgs {
		binary := filepath.Join(scratch, strconv.Itoa(i)+".test")
		compile := exec.CommandContext(ctx, "go", "test", "-c", "-vet=off", "-overlay", overlay, "-o", binary, pkg.PkgPath)
		if output, err := compile.CombinedOutput(); err != nil {
			return nil, nil, fmt.Errorf("%w: %s", err, output)
		}
		if _, err := os.Stat(binary); err == nil { // a package without tests has no binary
			suites = append(suites, suite{binary, pkg.Dir})
		}
	}
	return mutants, suites, nil
}

// writeOverlay writes the rewritten sources, and the file that tells Go to compile them in place of the real ones.
func writeOverlay(pkgs []*packages.Package, path string) (mutants []mutant, err error) {
	module := pkgs[0].Module
	replacements := map[string]string{
		filepath.Join(module.Dir, "internal/mutant/mutant.go"): filepath.Join(module.Dir, "internal/_mutate/mutant/mutant.go"),
	}
	for _, pkg := range pkgs {
		for _, file := range pkg.Syntax {
			original := pkg.Fset.Position(file.Pos()).Filename
			if !slices.Contains(pkg.GoFiles, original) || !rewrite(pkg, file, &mutants) {
				continue
			}
			astutil.AddImport(pkg.Fset, file, module.Path+"/internal/mutant")
			var source bytes.Buffer
			replacements[original] = filepath.Join(filepath.Dir(path), strconv.Itoa(len(mutants))+".go")
			if err := printer.Fprint(&source, pkg.Fset, file); err != nil {
				return nil, err
			}
			if err := os.WriteFile(replacements[original], source.Bytes(), 0o666); err != nil {
				return nil, err
			}
		}
	}
	data, err := json.Marshal(map[string]map[string]string{"Replace": replacements})
	if err != nil {
		return nil, err
	}
	return mutants, os.WriteFile(path, data, 0o666)
}
