package lint

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/author/folder"
	"github.com/regohook/regohook/adapter/internal/engine/datafile"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// dataFiles finds what OPA reads from a data file without complaint, but not as its author meant.
func dataFiles(opened folder.Folder) []Finding {
	var findings []Finding
	for _, name := range opened.Files {
		if isBundleData(name) && !policy.ForTests(name) {
			text, _ := opened.Read(name) // the policy has loaded, so the file can be read
			findings = append(findings, misreadings(opened.Path(name), text)...)
		}
	}
	for _, name := range opened.BrokenLinks {
		findings = append(findings, inFile(opened.Path(name), 1, codeStrayFile,
			"this link leads nowhere, so no rule behind it is loaded", "correct the link, or remove it").warning())
	}
	return findings
}

// misreadings takes JSON as the YAML that it nearly always is.
func misreadings(file string, text []byte) []Finding {
	documents, _ := datafile.Documents(text)
	var findings []Finding
	for i, document := range documents {
		if i > 0 && document.Tag != "!!null" {
			findings = append(findings, inFile(file, document.Line, codeData, "a second YAML document is ignored", "remove the --- and merge the two"))
		}
		findings = appendMisreadings(findings, file, document)
	}
	return findings
}

func appendMisreadings(findings []Finding, file string, node *yaml.Node) []Finding {
	if isMisreadNumber(node) {
		var value any
		_ = node.Decode(&value) // it has been resolved as a number
		findings = append(findings, inFile(file, node.Line, codeData, fmt.Sprintf("%s is read as the number %v", node.Value, value), "put it in quotes"))
	}
	lines := map[string]int{}
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 && child.Kind == yaml.ScalarNode && child.Tag != "!!merge" {
			if first := lines[child.Value]; first != 0 {
				findings = append(findings, inFile(file, child.Line, codeData,
					fmt.Sprintf("the key %q is repeated, which drops its value on line %d", child.Value, first), "merge the two"))
			}
			lines[child.Value] = child.Line
		}
		findings = appendMisreadings(findings, file, child)
	}
	return findings
}

// isMisreadNumber catches digits that are an id and not an amount: a leading zero makes them octal
// or is dropped, and too many of them are rounded.
func isMisreadNumber(node *yaml.Node) bool {
	digits := len(node.Value) > 1 && strings.Trim(node.Value, "0123456789") == ""
	return digits && (node.Tag == "!!int" && node.Value[0] == '0' || node.Tag == "!!float")
}
