package brute

import (
	"errors"
	"fmt"

	"example.com/openchess.git/internal/limit"
)

// maxSearchSide bounds the n*n bytes with which Search marks squares.
const maxSearchSide = 20_000

// Search is the plain search, straight from the rules: go up or else right, and back
// out of dead ends. It returns every square of a path, or nil for a closed position.
// It takes up to n*n steps, and refuses n above 20,000; [Position.Path] has no limit.
func (p Position) Search() ([]Square, error) {
	n := p.Size()
	if n > maxSearchSide {
		return nil, limit.Errorf("the plain search takes boards up to n = %d, not %d", maxSearchSide, n)
	}
	var path []Square
	visited := make([]bool, n*n)
	enter := func(s Square) bool {
		index := (s.Column-1)*n + s.Row - 1
		if !p.IsEmpty(s) || visited[index] {
			return false
		}
		visited[index] = true
		path = append(path, s)
		return true
	}

	enter(p.start())
	for len(path) > 0 {
		here := path[len(path)-1]
		if here == p.goal() {
			return path, nil
		}
		if !enter(Square{here.Column, here.Row + 1}) && !enter(Square{here.Column + 1, here.Row}) {
			path = path[:len(path)-1]
		}
	}
	return nil, nil
}

// CheckPath returns nil if the squares lead from the start to the goal by single steps
// right or up, and are all empty. It shares no code with the searches but IsEmpty.
func (p Position) CheckPath(path []Square) error {
	if len(path) == 0 {
		return errors.New("the path has no squares")
	}
	if first := path[0]; first != p.start() {
		return fmt.Errorf("the path starts at %v, not %v", first, p.start())
	}
	for i, s := range path {
		if !p.IsEmpty(s) {
			return fmt.Errorf("%v is not an empty square", s)
		}
		if i > 0 && path[i-1] != (Square{s.Column - 1, s.Row}) && path[i-1] != (Square{s.Column, s.Row - 1}) {
			return fmt.Errorf("%v to %v is not one step right or up", path[i-1], s)
		}
	}
	if last := path[len(path)-1]; last != p.goal() {
		return fmt.Errorf("the path ends at %v, not %v", last, p.goal())
	}
	return nil
}
