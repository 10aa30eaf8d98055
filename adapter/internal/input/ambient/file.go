package ambient

import "strings"

// The sources of a Value, beside a variable's "$NAME" and a file's path.
const (
	FromArgument = "argument"
	FromCommand  = "command"
	FromDefault  = "default"
)

// Value is a setting and where it was learnt. One that is not set is the zero Value, so cmp.Or
// spells a tool's order of precedence.
type Value struct{ Text, Source string }

func (v Value) orNone() Value {
	if v.Text == "" {
		return Value{}
	}
	return v
}

// File is a tool's settings file.
type File struct {
	Path, Text string

	// sections is filled by the first Get, and shared by the File's copies.
	sections map[string]map[string]string
}

// Value returns text as something learnt from the file.
func (f File) Value(text string) Value { return Value{text, f.Path}.orNone() }

// Get returns a key of a file made of "[section]" and "key = value" lines, as INI, dotenv and
// plain TOML files are. The last one counts. Keys before any heading are in the section "".
func (f File) Get(section, key string) Value { return f.Value(f.section(section)[key]) }

func (f File) section(name string) map[string]string {
	if f.Text != "" && len(f.sections) == 0 {
		f.parse()
	}
	return f.sections[name]
}

func (f File) parse() {
	section := map[string]string{}
	f.sections[""] = section
	for line := range strings.FieldsFuncSeq(f.Text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = strings.TrimSpace(line)
		if heading, ok := strings.CutPrefix(line, "["); ok {
			heading, _, _ = strings.Cut(heading, "]")
			if f.sections[heading] == nil {
				f.sections[heading] = map[string]string{}
			}
			section = f.sections[heading]
		} else if key, value, ok := strings.Cut(strings.TrimPrefix(line, "export "), "="); ok {
			section[strings.TrimSpace(key)] = unquote(strings.TrimSpace(value))
		}
		// Python, which reads the files of gcloud and pip, also takes "Key: value" under a heading.
		if end := strings.IndexAny(line, "=:"); end > 0 && len(f.sections) > 1 {
			section[strings.ToLower(strings.TrimSpace(line[:end]))] = unquote(strings.TrimSpace(line[end+1:]))
		}
	}
}

// unquote returns a value without its quotes, or the comment after it.
func unquote(value string) string {
	if strings.IndexAny(value, "\"'`") == 0 {
		quoted, _, _ := strings.Cut(value[1:], value[:1])
		return quoted
	}
	value, _, _ = strings.Cut(value, " #")
	return strings.TrimSpace(value)
}
