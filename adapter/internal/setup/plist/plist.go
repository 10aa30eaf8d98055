// Package plist writes Apple property lists.
package plist

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Prefix starts the identifier of each of regohook's profiles and launchd jobs.
const Prefix = "io.github.regohook."

const doctype = `<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">`

// Marshal writes the value's JSON form as an XML property list. Its numbers must be whole.
func Marshal[T any](value T) ([]byte, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	var tree any
	if err := json.Unmarshal(text, &tree); err != nil {
		return nil, err
	}
	var out strings.Builder
	out.WriteString(xml.Header + doctype + "\n<plist version=\"1.0\">\n")
	write(&out, "", tree)
	return []byte(out.String() + "</plist>\n"), nil
}

func write(out *strings.Builder, margin string, value any) {
	switch value := value.(type) {
	case map[string]any:
		out.WriteString(margin + "<dict>\n")
		for _, key := range slices.Sorted(maps.Keys(value)) {
			writeText(out, margin+"\t", "key", key)
			write(out, margin+"\t", value[key])
		}
		out.WriteString(margin + "</dict>\n")
	case []any:
		out.WriteString(margin + "<array>\n")
		for _, item := range value {
			write(out, margin+"\t", item)
		}
		out.WriteString(margin + "</array>\n")
	case string:
		writeText(out, margin, "string", value)
	case float64:
		fmt.Fprintf(out, "%s<integer>%.0f</integer>\n", margin, value)
	case bool:
		fmt.Fprintf(out, "%s<%t/>\n", margin, value)
	}
}

func writeText(out *strings.Builder, margin, tag, text string) {
	out.WriteString(margin + "<" + tag + ">")
	_ = xml.EscapeText(out, []byte(text)) // a Builder never fails
	out.WriteString("</" + tag + ">\n")
}
