package programs

import (
	_ "embed" // for the table
	"strings"
	"sync"
)

// The files are strings, since reading one from an embed.FS would copy it.
var (
	//go:embed table/text.yaml
	textFile string
	//go:embed table/files.yaml
	filesFile string
	//go:embed table/git.yaml
	gitFile string
	//go:embed table/wrappers.yaml
	wrappersFile string
	//go:embed table/languages.yaml
	languagesFile string
	//go:embed table/tasks.yaml
	tasksFile string
	//go:embed table/packages.yaml
	packagesFile string
	//go:embed table/testing.yaml
	testingFile string
	//go:embed table/statements.yaml
	statementsFile string
	//go:embed table/scaffolders.yaml
	scaffoldersFile string
	//go:embed table/network.yaml
	networkFile string
	//go:embed table/containers.yaml
	containersFile string
	//go:embed table/clusters.yaml
	clustersFile string
	//go:embed table/cloud.yaml
	cloudFile string
	//go:embed table/databases.yaml
	databasesFile string
	//go:embed table/secrets.yaml
	secretsFile string
	//go:embed table/system.yaml
	systemFile string
	//go:embed table/powershell.yaml
	powershellFile string
	//go:embed table/windows.yaml
	windowsFile string
)

// topics are the files of the built-in table, with the commonest programs first.
var topics = [...]*topicFile{
	{name: "text", text: &textFile},
	{name: "files", text: &filesFile},
	{name: "git", text: &gitFile},
	{name: "wrappers", text: &wrappersFile},
	{name: "languages", text: &languagesFile},
	{name: "tasks", text: &tasksFile},
	{name: "packages", text: &packagesFile},
	{name: "testing", text: &testingFile},
	{name: "scaffolders", text: &scaffoldersFile},
	{name: "network", text: &networkFile},
	{name: "containers", text: &containersFile},
	{name: "clusters", text: &clustersFile},
	{name: "cloud", text: &cloudFile},
	{name: "databases", text: &databasesFile},
	{name: "statements", text: &statementsFile},
	{name: "secrets", text: &secretsFile},
	{name: "system", text: &systemFile},
	{name: "powershell", text: &powershellFile},
	{name: "windows", text: &windowsFile},
}

// topicFile is one file of the built-in table. Parsing them all would cost more than the rest of
// a call, so a file is only cut at its keys, and an entry is parsed when a command names it.
type topicFile struct {
	name string
	text *string
	once sync.Once
	cut  []*entry
}

func topic(name string) *topicFile {
	for _, file := range topics {
		if file.name == name {
			return file
		}
	}
	return nil
}

func (f *topicFile) entries() []*entry {
	f.once.Do(func() { f.cut = cutEntries(*f.text, 0) })
	return f.cut
}

// cutEntries cuts a YAML mapping at the keys that are indented by so many spaces.
func cutEntries(text string, indent int) []*entry {
	var entries []*entry
	start, offset := 0, 0
	for line := range strings.Lines(text) {
		if len(line) > indent+1 && line[indent] > ' ' && line[indent] != '#' && line[0] != '#' {
			names, _, _ := strings.Cut(line[indent:], ":")
			if quoted, ok := strings.CutPrefix(line[indent:], `"`); ok {
				names, _, _ = strings.Cut(quoted, `"`)
			}
			entries, start = append(entries, &entry{names: names, indent: indent}), offset
		}
		if offset += len(line); len(entries) > 0 {
			entries[len(entries)-1].text = text[start:offset]
		}
	}
	return entries
}

// cutSubcommands parts an entry's text from that of its subcommands, which must come last.
func (e *entry) cutSubcommands() (own string, subcommands []*entry) {
	own, rest, _ := strings.Cut(e.text, "\n"+strings.Repeat(" ", e.indent+2)+"subcommands:")
	return own, cutEntries(rest, e.indent+4)
}
