package facts

// Target is what a command is aimed at. It never holds a credential.
type Target struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	Host string `json:"host"`
	// Source says where it was learnt from.
	Source string `json:"source"`
}

// Package is one package from a registry.
type Package struct {
	Ecosystem string `json:"ecosystem"`
	Name      string `json:"name"`
	Version   string `json:"version"`
	Registry  string `json:"registry"`
	Command   int    `json:"command"`
}
