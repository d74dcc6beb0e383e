package lookup

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/problemfile"
	"example.com/openchess.git/proof/catalog"
	"example.com/openchess.git/proof/claim"
)

// A Choice is some claims to verify.
type Choice struct {
	Problems []claim.Problem // each with only its chosen claims
	IDs      []string        // the full ID of each problem or claim that was named
	InFull   []string        // the claims whose evidence is shown: those named, and the few of a problem file
}

// Claims returns the claims that the names stand for, among the problems or in problem files. It fails if a program
// that such a file needs is missing.
func (f *Finder) Claims(ctx context.Context, problems []claim.Problem, names []string) (c Choice, err error) {
	for _, name := range names {
		var id string
		if path, part, isFile := problemfile.Split(name); isFile {
			id, err = f.idInFile(ctx, path, part)
		} else {
			id, err = idAmong(problems, name)
		}
		if err != nil {
			return Choice{}, err
		}
		c.IDs, c.InFull = append(c.IDs, id), append(c.InFull, id)
	}
	problems = slices.Clone(problems)
	for _, file := range f.files {
		problems = append(problems, file.Problem)
		for _, own := range file.Problem.Claims {
			c.InFull = append(c.InFull, own.ID)
		}
	}
	for _, problem := range problems {
		isWhole := slices.Contains(c.IDs, problem.ID)
		isLeftOut := func(candidate claim.Claim) bool { return !isWhole && !slices.Contains(c.IDs, candidate.ID) }
		if problem.Claims = slices.DeleteFunc(slices.Clone(problem.Claims), isLeftOut); isWhole || len(problem.Claims) > 0 {
			c.Problems = append(c.Problems, problem)
		}
	}
	return c, nil
}

// idAmong returns the ID of a problem or a claim. A claim of the first problem needs no prefix.
func idAmong(problems []claim.Problem, name string) (string, error) {
	for _, problem := range problems {
		for _, c := range problem.Claims {
			if strings.EqualFold(c.ID, name) || strings.EqualFold(c.ID, problems[0].ID+"/"+name) {
				return c.ID, nil
			}
		}
	}
	if problem, err := catalog.Problem(name); err == nil {
		return problem.ID, nil
	}
	return "", fmt.Errorf("no problem or claim is called %q; see 'openchess list' and 'openchess list PROBLEM'", name)
}

// idInFile returns the ID of a claim of a problem file. Without a name, or for a sequence, it returns the problem's.
func (f *Finder) idInFile(ctx context.Context, path, name string) (string, error) {
	file, err := f.file(ctx, path)
	if err != nil {
		return "", err
	}
	for _, c := range file.Problem.Claims {
		if strings.EqualFold(c.ID, path+"/"+name) {
			return c.ID, file.Ready()
		}
	}
	if _, err := file.Sequence(name); name != "" && err != nil {
		return "", fmt.Errorf("%s has no claim %q; see 'openchess list %[1]s'", path, name)
	}
	return path, file.Ready()
}
