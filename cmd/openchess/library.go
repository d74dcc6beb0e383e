package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/openchess.git/cmd/openchess/internal/entry"
)

func addLibraryFlag(cmd *cobra.Command) {
	cmd.Flags().String("oeis", "", "take cited entries from `DIR`, a copy of oeis/oeisdata")
}

// openLibrary returns the entries that formulas may cite. Without --oeis there are none.
func openLibrary(cmd *cobra.Command) (*entry.Library, error) {
	library := &entry.Library{}
	if flag := cmd.Flag("oeis"); flag.Changed {
		if err := library.UseCopy(flag.Value.String()); err != nil {
			return nil, fmt.Errorf("--oeis: %w", err)
		}
	}
	return library, nil
}

// errUnknownBFile is the error for a file that is named as the b-file of a sequence that is not in the catalog. Its
// name says that it does not hold the default sequence.
func errUnknownBFile(oeis string) error {
	return fmt.Errorf("the file is named as the b-file of %s, which is not in the catalog; "+
		"say which sequence it is with --seq or --formula", oeis)
}

// withFaultsOf adds to the error of a formula, which may be nil, why entries that it cites could not be read.
func withFaultsOf(library *entry.Library, err error) error {
	if faults := errors.Join(library.Faults()...); err != nil && faults != nil {
		return fmt.Errorf("%w; %w", err, faults)
	}
	return err
}
