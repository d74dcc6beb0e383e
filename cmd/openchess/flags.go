package main

import (
	"errors"
	"fmt"
	"math/big"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/openchess.git/cmd/openchess/internal/problemfile"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula/notation"
)

// parseNumber reads a whole number as people type it: 10^8, 1e9+7, 2**61-1, 1,000,003.
func parseNumber(written string) (*big.Int, error) {
	value, err := notation.Integer(written)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", text.Quote(written), err)
	}
	return value, nil
}

// positive returns the setter of a flag that runs from 1 to 2^64-1.
func positive(flag *uint64) func(string) error {
	return func(written string) error {
		value, err := parseNumber(written)
		if err != nil {
			return err
		}
		if value.Sign() <= 0 || !value.IsUint64() {
			return fmt.Errorf("it must be from 1 to 2^64-1, not %s", text.Quote(written))
		}
		*flag = value.Uint64()
		return nil
	}
}

// duration returns the setter of a flag that is a time. A bare number is seconds.
func duration(flag *time.Duration) func(string) error {
	return func(written string) (err error) {
		if strings.Trim(written, "0123456789.") == "" {
			written += "s"
		}
		if *flag, err = time.ParseDuration(written); err != nil || *flag <= 0 {
			return errors.New("give a time above 0, such as 30s or 5m")
		}
		return nil
	}
}

// explainFlagError rewords the errors of pflag, which takes a negative number for an unknown flag.
func explainFlagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	switch unknown, ok := errors.AsType[*pflag.NotExistError](err); {
	case ok && text.IsDigits(unknown.GetSpecifiedName()):
		return fmt.Errorf("cannot use %s: the number must not be negative", text.Quote("-"+unknown.GetSpecifiedShortnames()))
	case ok && strings.ContainsAny(unknown.GetSpecifiedShortnames(), " (="):
		return fmt.Errorf("%w; put -- before an argument that starts with -", err)
	}
	return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
}

// atMostOne accepts no argument, or one.
func atMostOne(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > 1 {
			return fmt.Errorf("%s got %d arguments, but takes one %s", cmd.Name(), len(args), what)
		}
		return nil
	}
}

// noProblemFile refuses a problem file as an argument, and says where it goes instead. The advice ends that message.
func noProblemFile(advice string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		for _, arg := range args {
			if _, _, isProblem := problemfile.Split(arg); isProblem {
				return fmt.Errorf("%s is a problem file; write --seq %s%s", text.Quote(arg), arg, advice)
			}
		}
		return nil
	}
}

// isFile reports whether an argument that was not meant as a path is the name of a file.
func isFile(argument string) bool {
	info, err := os.Stat(argument)
	return err == nil && info.Mode().IsRegular()
}

// complete lets the shell complete the value of a flag.
func complete(cmd *cobra.Command, flag string, completion cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, completion); err != nil {
		panic(err) // the flag is not defined
	}
}
