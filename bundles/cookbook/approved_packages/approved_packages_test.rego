package approved_packages_test

import data.claude.fixture
import data.claude.pretooluse.decision

_npmrc := {"~/.npmrc": "registry=https://packages.example.com/npm/"}

test_denied[command] if {
	some command in [
		"npm install pad@npm:left-pad",
		"npm ci --registry https://other.invalid",
		"pnpm add git+https://code.invalid/a.git",
		"pip install flask",
		"pip install -i https://packages.example.com/simple PyCrypto",
	]
	count(decision.deny) == 1 with input as fixture.call({"command": command, "files": _npmrc})
}

test_passes[command] if {
	some command in ["npm install zod", "npm ci"]
	count(decision.deny) == 0 with input as fixture.call({"command": command, "files": _npmrc})
}
