package programs

import "strings"

// commandVariables are environment variables whose value some program runs as a command line.
const commandVariables = "EDITOR VISUAL PAGER MANPAGER BROWSER FCEDIT SUDO_EDITOR SUDO_ASKPASS SSH_ASKPASS " +
	"GIT_EDITOR GIT_SEQUENCE_EDITOR GIT_PAGER GIT_SSH GIT_SSH_COMMAND GIT_ASKPASS GIT_EXTERNAL_DIFF GIT_PROXY_COMMAND " +
	"GH_EDITOR GH_PAGER GH_BROWSER HGEDITOR SVN_EDITOR KUBE_EDITOR KUBECTL_EXTERNAL_DIFF AWS_PAGER PSQL_PAGER PSQL_EDITOR " +
	"SYSTEMD_PAGER SYSTEMD_EDITOR BAT_PAGER LESSOPEN LESSCLOSE RSYNC_RSH RSYNC_CONNECT_PROG CVS_RSH PROMPT_COMMAND"

// commandSettings are the keys of git -c, ssh -o and their kind whose value is a command line.
// A key of three parts has * for its middle.
const commandSettings = "core.pager core.editor core.sshcommand core.fsmonitor core.askpass core.gitproxy " +
	"core.alternaterefscommand sequence.editor diff.external diff.*.command diff.*.textconv difftool.*.cmd " +
	"merge.*.driver mergetool.*.cmd filter.*.clean filter.*.smudge filter.*.process gpg.program gpg.*.program " +
	"interactive.difffilter uploadpack.packobjectshook remote.*.uploadpack remote.*.receivepack " +
	"proxycommand localcommand knownhostscommand remotecommand exec"

// VariableCommand returns the command line that an environment variable makes programs run, or "".
func VariableCommand(name, value string) string {
	if !hasWord(commandVariables, name, ' ') {
		return ""
	}
	return strings.TrimLeft(value, "|")
}

// SettingCommand returns the command line that a Setting makes the program run, or "".
func SettingCommand(setting string) string {
	end := strings.IndexAny(setting, "= \t")
	if end < 0 {
		return ""
	}
	key, value := strings.ToLower(setting[:end]), strings.TrimLeft(setting[end:], "= \t")
	if first, last := strings.Index(key, "."), strings.LastIndex(key, "."); first != last {
		key = key[:first] + ".*" + key[last:]
	}
	line, escaped := strings.CutPrefix(value, "!")
	switch {
	case value == "none" || value == "false" || value == "true":
		return ""
	case escaped, hasWord(commandSettings, key, ' '), strings.HasPrefix(key, "pager."):
		return line
	case strings.HasPrefix(key, "alias."):
		return "git " + value
	}
	return ""
}
