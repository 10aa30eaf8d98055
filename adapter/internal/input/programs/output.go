package programs

// Output names what a program prints. Scripts build their paths and commands from such output,
// and secrets travel in it.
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
	Reshaped       Output = "reshaped" // what it reads, in another form
	Summary        Output = "summary"  // only counts or digests of what it reads
)

const outputNames = "nothing echoed operands entries program-path working-dir temporary-name parent-dir base-name " +
	"absolute-path user-name repository-root reshaped summary"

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
