package syntax

// Options say how to read a line.
type Options struct {
	Entry   string  // the OEIS number of the sequence, which may stand for its letter
	Name    bool    // whether the line is the name of that entry
	Reading Reading // 0 for the conventions
}

// Parse reads a line whole, or fails with an [*Error].
func Parse(text string, options Options) (line *Line, err error) {
	p := &parser{text: text, options: options, line: Line{Text: text}}
	defer p.catch(&err)
	p.scan(withoutCredits(text))
	p.joinPhrases()
	p.splitWords()
	p.begin()
	p.survey()
	p.line.Sequence = p.names.sequence
	p.resolve(p.attachConditions(p.clauses()))
	return &p.line, nil
}
