package facts

// The values of File.Access.
const (
	Read          = "read"
	Write         = "write"
	Delete        = "delete"
	Mode          = "mode"
	List          = "list"
	UnknownAccess = "unknown"
)

// The values of File.Zone.
const (
	ZoneProject = "project"
	ZoneTemp    = "temp"
	ZoneHome    = "home"
	ZoneSystem  = "system"
	ZoneUnknown = "unknown"
)

// The values of Gap.Kind.
const (
	GapUnseenCode     = "unseen_code"
	GapScript         = "script"
	GapUnknownProgram = "unknown_program"
	GapUnknownWord    = "unknown_word"
	GapSyntax         = "syntax"
	GapHidden         = "hidden"
	GapUnsupported    = "unsupported"
	GapLimit          = "limit"
)

// New returns the facts of a call that does nothing.
func New() Facts {
	return Facts{
		Version:        Version,
		Homes:          []string{},
		TempDirs:       []string{},
		OwnPaths:       []string{},
		Git:            Git{Remotes: map[string]string{}},
		Programs:       []string{},
		Commands:       []Command{},
		Files:          []File{},
		URLs:           []URL{},
		Code:           []Code{},
		ClaudeSettings: ClaudeSettings{Hooks: map[string][]string{}, Env: []string{}},
		Complete:       true,
		Gaps:           []Gap{},
	}
}

// AddGap records something that could not be known, which makes the facts incomplete.
func (f *Facts) AddGap(gap Gap) {
	if gap.From == nil {
		gap.From = []string{}
	}
	f.Gaps = append(f.Gaps, gap)
	f.Complete = false
}
