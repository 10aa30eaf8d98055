// Package version names this build.
package version

import "runtime/debug"

// release is set by the linker in a release build.
var release string

// Own is regohook's version, or "devel" for a build from a checkout.
func Own() string {
	if release != "" {
		return release
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" && build.Main.Version != "(devel)" {
		return build.Main.Version
	}
	return "devel"
}
