package diagrams

import (
	"context"
	"math/big"

	"example.com/openchess.git/proof/catalog/internal/grid"
)

// An army is the pieces of one side, its king aside.
type army struct {
	size        int
	bishopPairs int // 1 if it has both bishops, and otherwise 0
	twins       int // how many of a pair of rooks and a pair of knights it has
}

func armies() (all []army) {
	for queens := range 2 {
		for rooks := range 3 {
			for bishops := range 3 {
				for knights := range 3 {
					all = append(all, army{queens + rooks + bishops + knights, bishops / 2, rooks/2 + knights/2})
				}
			}
		}
	}
	return all
}

// mostTwins is the most pairs of rooks and of knights in two armies.
const mostTwins = 4

// A muster stands for some choices of a white and a black army, all with the same number of pieces.
type muster struct {
	pieces int

	// shares adds up the choices that have 0, 1 and 2 pairs of bishops. Swapping twins changes
	// no diagram, so a choice counts 2^mostTwins, halved for each pair of twins that it has.
	shares [3]int64
}

// newMuster takes the choices with so many pieces in all, of which White has fewest to most.
func newMuster(pieces, fewest, most int) muster {
	m, all := muster{pieces: pieces}, armies()
	for _, w := range all {
		for _, b := range all {
			if w.size+b.size == pieces && fewest <= w.size && w.size <= most {
				m.shares[w.bishopPairs+b.bishopPairs] += 1 << (mostTwins - w.twins - b.twins)
			}
		}
	}
	return m
}

// placements counts the ways to put any of the choices on free cells of the two colours. Each pair
// of bishops takes a light and a dark cell, and then the other pieces take any cells.
func (m muster) placements(light, dark int) *big.Int {
	sum := new(big.Int)
	for pairs, share := range m.shares {
		others := falling(light+dark-2*pairs, m.pieces-2*pairs)
		sum.Add(sum, product(big.NewInt(share), falling(light, pairs), falling(dark, pairs), others))
	}
	return sum.Rsh(sum, mostTwins)
}

// falling returns n (n-1) ... (n-k+1), or 0 unless 0 <= k <= n.
func falling(n, k int) *big.Int {
	if k < 0 || k > n {
		return new(big.Int)
	}
	return new(big.Int).MulRange(int64(n-k+1), int64(n))
}

func product(factors ...*big.Int) *big.Int {
	p := big.NewInt(1)
	for _, factor := range factors {
		p.Mul(p, factor)
	}
	return p
}

// upperBound returns U(men) by the given census. The pawns of a quadruplet are taken
// to leave as many light cells as dark ones, or one fewer.
func upperBound(ctx context.Context, take census, men int) (*big.Int, error) {
	tallies, err := take(ctx, chessboard(), men)
	if err != nil {
		return nil, err
	}
	sum := new(big.Int)
	for _, q := range chessboard().quadruplets(men) {
		free := chessboard().cells() - q.pawns[white] - q.pawns[black]
		whites, blacks := q.pieces[white]-1, q.pieces[black]-1
		pieces := newMuster(whites+blacks, whites, whites).placements(free/2, free-free/2)
		kings := falling(free-whites-blacks, 2)
		sum.Add(sum, product(new(big.Int).SetUint64(tallies[q].weight), pieces, kings))
	}
	return sum, nil
}

// A room counts the free light and dark cells: on the whole board, and on the ranks of the pawns.
type room struct{ all, forPawns [2]int }

// add counts the cell as free, or for a change of -1 as taken.
func (r *room) add(b board, c grid.Cell, change int) {
	colour := (c.X + c.Y) % 2
	r.all[colour] += change
	if c.Y > 0 && c.Y < b.ranks-1 {
		r.forPawns[colour] += change
	}
}

// roomsBesideKings counts the ways to place two kings that do not touch, by the room that they leave.
func (b board) roomsBesideKings() map[room]int64 {
	cells := grid.Board{Rows: b.ranks, Columns: b.files}.Cells()
	var empty room
	for _, c := range cells {
		empty.add(b, c, 1)
	}
	rooms := map[room]int64{}
	for _, first := range cells {
		for _, second := range cells {
			if across, up := first.X-second.X, first.Y-second.Y; across*across+up*up > 2 {
				left := empty
				left.add(b, first, -1)
				left.add(b, second, -1)
				rooms[left]++
			}
		}
	}
	return rooms
}

// exactByFormula returns E(men). It places the kings, then the pawns, then the armies.
func exactByFormula(ctx context.Context, b board, men int) (*big.Int, error) {
	sum, rooms := new(big.Int), b.roomsBesideKings()
	for pawns := range min(men-2, 2*b.files) + 1 {
		var colourings int64
		for whites := max(0, pawns-b.files); whites <= min(b.files, pawns); whites++ {
			colourings += int64(choose(pawns, whites))
		}
		m := newMuster(men-2-pawns, 0, men)
		for r, kings := range rooms {
			for light := range pawns + 1 {
				dark := pawns - light
				cells := int64(choose(r.forPawns[0], light) * choose(r.forPawns[1], dark))
				pieces := m.placements(r.all[0]-light, r.all[1]-dark)
				sum.Add(sum, product(big.NewInt(kings*colourings), big.NewInt(cells), pieces))
			}
		}
	}
	return sum, ctx.Err()
}
