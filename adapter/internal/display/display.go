// Package display writes reports for a person at a terminal.
package display

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// Style is an ANSI text attribute.
type Style string

// The styles.
const (
	Bold   Style = "1"
	Faint  Style = "2"
	Red    Style = "1;31"
	Green  Style = "1;32"
	Yellow Style = "1;33"
)

// StyleOf is the style of a verdict or level.
func StyleOf(level string) Style {
	switch level {
	case "deny", "error":
		return Red
	case "ask", "defer", "warn":
		return Yellow
	case "allow":
		return Green
	default:
		return Faint
	}
}

// Screen is a destination for a report.
type Screen struct {
	io.Writer

	colour bool
}

// New wraps a writer. Colour is used only on a terminal, and not under NO_COLOR.
func New(w io.Writer) Screen {
	return Screen{Writer: w, colour: IsTerminal(w) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// IsTerminal reports whether a person is likely to be watching w.
func IsTerminal(w io.Writer) bool {
	if output, ok := w.(*Output); ok {
		w = output.To
	}
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Paint styles text where colour is on.
func (s Screen) Paint(style Style, text string) string {
	if !s.colour || text == "" {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// Line writes one formatted line. Pass text from a call or a policy through Safe first.
func (s Screen) Line(format string, values ...any) {
	_, _ = fmt.Fprintf(s, format+"\n", values...) // an Output keeps the error
}

// JSON writes a value indented, with characters that steer a terminal escaped.
func (s Screen) JSON(value any) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := io.WriteString(s, SafeJSON(text.String()))
	return err
}

// Safe escapes control characters, line breaks included, so that text stays text on one line.
func Safe(text string) string {
	return escape(text, func(char rune) string { return strings.Trim(strconv.QuoteRuneToASCII(char), "'") })
}

// SafeLines is Safe for each line, with the later lines indented.
func SafeLines(text, indent string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Safe(strings.ReplaceAll(line, "\t", "    "))
	}
	return strings.Join(lines, "\n"+indent)
}

// SafeJSON escapes the controls that JSON allows in a string. The value stays the same.
func SafeJSON(text string) string {
	return escape(text, func(char rune) string {
		if char < ' ' {
			return string(char) // layout between values
		}
		return fmt.Sprintf(`\u%04x`, char)
	})
}

func escape(text string, spell func(rune) string) string {
	var safe strings.Builder
	for _, char := range text {
		if unicode.IsControl(char) || unicode.Is(unicode.Bidi_Control, char) {
			safe.WriteString(spell(char))
		} else {
			safe.WriteRune(char)
		}
	}
	return safe.String()
}

// Pad fills text with spaces to a width. Pad before Paint, whose codes have no width.
func Pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-utf8.RuneCountInString(text)))
}
