package scan

import "strings"

// A Pattern describes tokens in a row, such as "for all? <letter> in Z|N". Spaces set its elements apart.
// An element lists texts or classes with | between them, and ends in ? if it may be missing.
// The classes are <letter>, <word>, <numeral> and <brackets>, which takes a pair with all between them.
type Pattern string

// Match returns the position after a pattern, if that stands at the given one. It never goes back.
func (s *Stream) Match(position int, pattern Pattern) (after int, ok bool) {
	for rest := string(pattern); rest != ""; {
		var element string
		element, rest = cut(rest, ' ')
		choices, isOptional := strings.CutSuffix(element, "?")
		length := s.length(position, choices)
		if length == 0 && !isOptional {
			return 0, false
		}
		position += length
	}
	return position, true
}

// length returns how many tokens the first choice that matches takes, or 0.
func (s *Stream) length(position int, choices string) int {
	if position < 0 || position >= s.To {
		return 0
	}
	for t := &s.tokens[position]; choices != ""; {
		var choice string
		switch choice, choices = cut(choices, '|'); {
		case choice == "<brackets>" && t.partner > 0:
			return t.partner + 1 - position
		case choice == "<letter>" && t.IsLetter(), choice == "<word>" && t.Kind == Word,
			choice == "<numeral>" && t.Kind == Numeral, sameWord(choice, t.Text):
			return 1
		}
	}
	return 0
}

// cut is [strings.Cut], several times as quick on the few bytes of a pattern's element.
func cut(text string, separator byte) (before, after string) {
	for i := range len(text) {
		if text[i] == separator {
			return text[:i], text[i+1:]
		}
	}
	return text, ""
}

// Has reports whether a pattern stands at a position.
func (s *Stream) Has(position int, pattern Pattern) bool {
	_, ok := s.Match(position, pattern)
	return ok
}

// Sees reports whether a pattern comes next.
func (s *Stream) Sees(pattern Pattern) bool { return s.Has(s.From, pattern) }

// Accept takes a pattern, if it comes next.
func (s *Stream) Accept(pattern Pattern) bool {
	after, ok := s.Match(s.From, pattern)
	if ok {
		s.Spend(1)
		s.From = after
	}
	return ok
}

// Skip takes a pattern for as long as it comes next.
func (s *Stream) Skip(pattern Pattern) {
	for found := true; found; {
		found = s.Accept(pattern)
	}
}

// Expect takes a pattern, and gives up if it does not come next.
func (s *Stream) Expect(pattern Pattern) {
	if !s.Accept(pattern) {
		s.Unexpected(s.Peek())
	}
}
