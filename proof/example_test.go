package proof_test

import (
	"fmt"
	"log"

	"example.com/openchess.git/brute"
	"example.com/openchess.git/proof"
)

func ExampleWalls() {
	position, err := brute.NewPosition([]int{2, 1, 4, 5, 3, 6})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(proof.Walls(position))
	// Output: [[(1, 2) (2, 1)] [(6, 6)]]
}
