package text

import "fmt"

// Quote returns a user's text in quotes, cut short if it would swamp a message.
func Quote(text string) string {
	const longest = 40
	if runes := []rune(text[:min(len(text), 4*longest+1)]); len(runes) > longest {
		text = string(runes[:longest]) + "..."
	}
	return fmt.Sprintf("%q", text)
}

// IsDigits reports whether text is one or more ASCII digits.
func IsDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}
