package facts

// Target is what a command is aimed at. It never holds a credential.
type Target struct {
	// Kind is "kubernetes", "terraform", "aws", "google", "azure", "database", "ssh", "deploy" or "git",
	// or "" when no target is known.
	Kind string `json:"kind"`
	// Name is that of the context, workspace, profile, project, database, machine, environment or remote.
	Name string `json:"name"`
	// Host is the server, or "" when that is not known for sure.
	Host string `json:"host"`
	// Source is "argument", "command" (an earlier one of the call), "default", a variable as "$NAME", or a file's path.
	Source string `json:"source"`
	// Details holds whatever else names the place, such as "namespace".
	Details map[string]string `json:"details"`
	// URLs are all the addresses that a push goes to.
	URLs []string `json:"urls"`
}

// Package is one package from a registry.
type Package struct {
	// Ecosystem is "npm", "pypi", "go", "cargo" or "gem".
	Ecosystem string `json:"ecosystem"`
	Name      string `json:"name"`
	// Version is the version, range or tag as it was given.
	Version string `json:"version"`
	// Registry is a URL, or "" for the tool's own default.
	Registry string `json:"registry"`
	Command  int    `json:"command"`
}
