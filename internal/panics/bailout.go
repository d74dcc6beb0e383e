package panics

// Bailout calls try, and returns the value of its panic if that has the type T. Any other panic goes on.
//
// A recursive parser or evaluator gives up by such a panic, so that its steps need not pass an error up. It is caught
// before it leaves the entry point.
func Bailout[T any](try func()) (reason T, bailed bool) {
	defer func() {
		cause := recover()
		if reason, bailed = cause.(T); cause != nil && !bailed {
			panic(cause)
		}
	}()
	try()
	return reason, false
}
