package programs

// Output names what a program prints, where that follows from its arguments. Scripts build
// their paths and commands from such output.
type Output string

// The outputs of the table. docs/programs.md explains each.
const (
	NoOutput       Output = "nothing"
	Echoed         Output = "echoed"
	Operands       Output = "operands"
	Entries        Output = "entries"
	ProgramPath    Output = "program-path"
	WorkingDir     Output = "working-dir"
	TemporaryName  Output = "temporary-name"
	ParentDir      Output = "parent-dir"
	BaseName       Output = "base-name"
	AbsolutePath   Output = "absolute-path"
	UserName       Output = "user-name"
	RepositoryRoot Output = "repository-root"
)

const outputNames = "nothing echoed operands entries program-path working-dir temporary-name parent-dir base-name " +
	"absolute-path user-name repository-root"

// outputPhrase gives an output to the commands that say a phrase.
type outputPhrase struct {
	text   string
	output Output
}

// Output returns what the table says that a call prints, or "". show is as for Effects.
func (c *Call) Output(show func(string) string) Output {
	for _, l := range c.levels {
		for _, p := range l.outputs {
			if p.text == "" || c.speech(show).says(p.text, l.start) {
				return p.output
			}
		}
	}
	return ""
}
