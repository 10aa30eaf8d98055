package lint

import (
	"context"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/author/folder"
	"github.com/regohook/regohook/adapter/internal/decide/review"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

func policySettings(ctx context.Context, opened folder.Folder, loaded *policy.Policy, now time.Time) []Finding {
	var findings []Finding
	for _, found := range review.Problems(ctx, loaded, now) {
		file, line := placeInData(opened, append(settingsPath(), found.Keys...))
		findings = append(findings, inFile(file, line, codeSettings, found.Message, found.Fix))
	}
	return findings
}

// placeInData finds the data file, and the line in it, that comes nearest to a path in data.
func placeInData(opened folder.Folder, keys []string) (string, int) {
	file, line, deepest := opened.Dir, 1, 0
	for _, name := range opened.Files {
		folders := strings.Split(name, "/")
		folders = folders[:len(folders)-1]
		if !isBundleData(path.Base(name)) || len(folders) > len(keys) || !slices.Equal(folders, keys[:len(folders)]) {
			continue
		}
		if row, depth := lineOf(opened.Path(name), keys[len(folders):]); len(folders)+depth > deepest {
			file, line, deepest = opened.Path(name), row, len(folders)+depth
		}
	}
	return file, line
}

// lineOf follows keys into a YAML or JSON file as far as they go, and says how far that was.
func lineOf(file string, keys []string) (line, depth int) {
	var document yaml.Node
	if text, err := os.ReadFile(file); err != nil || yaml.Unmarshal(text, &document) != nil || len(document.Content) == 0 {
		return 1, 0
	}
	node := document.Content[0]
	for line = node.Line; depth < len(keys); depth++ {
		children := map[string][2]*yaml.Node{}
		for i, child := range node.Content {
			if node.Kind == yaml.SequenceNode {
				children[strconv.Itoa(i)] = [2]*yaml.Node{child, child}
			} else if i%2 == 1 {
				children[node.Content[i-1].Value] = [2]*yaml.Node{node.Content[i-1], child}
			}
		}
		member, ok := children[keys[depth]]
		if !ok {
			break
		}
		line, node = member[0].Line, member[1]
	}
	return line, depth
}
