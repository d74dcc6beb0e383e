package formula_test

import (
	"context"
	"fmt"
	"log"
	"math/big"
	"os"

	"example.com/openchess.git/formula"
	"example.com/openchess.git/reports"
)

func ExampleOpen() {
	ctx := context.Background()
	fmt.Println(formula.Open(ctx, big.NewInt(21), formula.Exact))
	fmt.Println(formula.Open(ctx, big.NewInt(100_000_000), 1_008_691_207))
	// Output:
	// 46103894894012765654 <nil>
	// 210286684 <nil>
}

func ExampleTable() {
	sheet, err := formula.Table{From: big.NewInt(3), To: big.NewInt(5)}.Sheet(context.Background())
	if err == nil {
		err = sheet.Write(os.Stdout, reports.CSV)
	}
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// n,factorial,left_factorial,closed,open
	// 3,6,4,4,2
	// 4,24,10,12,12
	// 5,120,34,50,70
}
