package claude.rules.secrets.commands_test

import data.claude.fired_test as fired

test_print[command] if {
	some command in [
		"gh auth token",
		"kubectl get secret db -o yaml",
		"git credential fill",
		"echo $ANTHROPIC_API_KEY",
		"printenv GITHUB_TOKEN",
		"env | grep -i secret",
		`T=$(gh auth token); echo "$T"`,
	]
	"secrets.print" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"kubectl get secrets",
		"gh auth status",
		`echo "${API_KEY:+set} ${#GH_TOKEN} $TOKEN_COUNT"`,
		`echo "$GH_TOKEN" | docker login -u dev --password-stdin`,
		"gh auth token | docker login -u dev --password-stdin",
		"GH_TOKEN=$(gh auth token) npm test",
		"env | grep -c TOKEN",
		"printenv GH_TOKEN >/dev/null && echo set",
	]
	fired.bash(command) == set()
}
