package limit

// ErrNeedless is the refusal of a method that may reach a term, but would take longer than a plainer
// one. It does not bind a caller who asked for that method by name.
var ErrNeedless = Errorf("a plainer method is quicker for this term")
