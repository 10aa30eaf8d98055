package git

import "strings"

// parseConfig reads the settings of one config file.
func parseConfig(text string) Config {
	config, section := Config{}, ""
	text = strings.ReplaceAll(text, "\r\n", "\n") + "\n"
	for {
		if text = strings.TrimLeft(text, " \t\r\n"); text == "" {
			return config
		}
		switch text[0] {
		case '#', ';':
			_, text, _ = strings.Cut(text, "\n")
		case '[':
			section, text = parseHeader(text[1:])
		default:
			end := strings.IndexAny(text, "=\n#;")
			setting := Setting{section + "." + strings.ToLower(strings.TrimSpace(text[:end])), "true"}
			if text = text[end:]; text[0] == '=' {
				setting.Value, text = parseValue(text[1:])
			}
			config = append(config, setting)
		}
	}
}

// parseHeader reads `section]` or `section "subsection"]` from text, which ends in a newline.
func parseHeader(text string) (section, rest string) {
	end := strings.IndexAny(text, "]\"\n")
	section = strings.ToLower(strings.TrimSpace(text[:end]))
	if text[end] != '"' {
		return section, text[end+1:]
	}
	var subsection []byte
	for end++; text[end] != '"' && text[end] != '\n'; end++ {
		if text[end] == '\\' && text[end+1] != '\n' {
			end++
		}
		subsection = append(subsection, text[end])
	}
	return section + "." + string(subsection), strings.TrimPrefix(text[end+1:], "]")
}

// parseValue reads a value, with its quotes, escapes and continued lines, from text, which ends in a newline.
func parseValue(text string) (value, rest string) {
	var read []byte
	quoted, length := false, 0 // length leaves out the blanks at the end
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n' || !quoted && (c == '#' || c == ';'):
			return string(read[:length]), text[i:]
		case !quoted && (c == ' ' || c == '\t'):
			if len(read) > 0 {
				read = append(read, c)
			}
			continue
		case c == '"':
			quoted = !quoted
		case c != '\\':
			read = append(read, c)
		default:
			i++
			if escape := strings.IndexByte("ntb", text[i]); escape >= 0 {
				read = append(read, "\n\t\b"[escape])
			} else if text[i] != '\n' {
				read = append(read, text[i])
			}
		}
		length = len(read)
	}
	return string(read[:length]), ""
}
