package brute_test

import (
	"context"
	"fmt"
	"log"

	"example.com/openchess.git/brute"
)

func ExamplePosition_Path() {
	position, err := brute.NewPosition([]int{2, 3, 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.IsOpen(), position.Path())
	// Output: true [(1, 1) (2, 1) (2, 2) (3, 2) (3, 3)]
}

func ExampleCountByFrontier() {
	fmt.Println(brute.CountByFrontier(context.Background(), 12))
	// Output: 395592428 <nil>
}
