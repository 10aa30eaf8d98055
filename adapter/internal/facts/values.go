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
	stated := Facts{Version: Version, UID: NoUID, Agent: Agent{Name: DefaultAgent}, Complete: true}
	Fill(&stated)
	return stated
}

// AddGap records something that could not be known, which makes the facts incomplete.
func (f *Facts) AddGap(gap Gap) {
	f.Gaps = append(f.Gaps, gap)
	f.Complete = false
}
